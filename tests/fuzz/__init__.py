"""Fuzzes every reader: `PYTHONPATH=tests python -m fuzz --help`."""

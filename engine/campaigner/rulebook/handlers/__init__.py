"""What each effect does. `running.py` puts them together."""

"""What each effect does. `performing.py` puts them together."""

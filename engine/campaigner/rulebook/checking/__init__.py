"""Finds a rulebook's mistakes before play, each with its line and what would work."""

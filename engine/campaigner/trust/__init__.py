"""Dice that can be checked, and secrets that keep in a public repository."""

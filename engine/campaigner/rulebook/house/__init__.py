"""House rules: a rulebook that adds to a game written in Python."""

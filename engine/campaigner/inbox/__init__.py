"""Finds in git the orders and the edits of the settings that have yet to be folded."""

"""Bots play whole campaigns: in memory for `simulate`, and through files and commits for `demo`."""

"""Run an umpired wargame campaign out of a git repository."""

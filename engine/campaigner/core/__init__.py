"""The rules of the record, as pure functions: no files, clock, network or git, and no game by name."""

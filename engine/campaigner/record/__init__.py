"""A campaign on disk: its settings, its order files, git, and the state files."""

"""The games that there are to choose from, their set-ups, and the files that a choice comes to."""

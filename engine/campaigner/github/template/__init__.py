"""A template repository, and the Start workflow that makes a campaign of a copy of it."""

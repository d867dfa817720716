"""What each command does to a campaign. `cli` reads their arguments and prints their results."""

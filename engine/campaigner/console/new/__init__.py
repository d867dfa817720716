"""Starting a campaign: its game, its map, its players and its pace."""

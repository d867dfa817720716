"""Who holds the seats: bots, and factions that leave or join."""

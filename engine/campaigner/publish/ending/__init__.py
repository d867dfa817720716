"""What a club keeps of a campaign: its book, and an animated map of the whole war."""

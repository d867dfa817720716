"""The Italian Lotto: as a source of dice, and as draws that a game's rules read."""

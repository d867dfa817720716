"""What every kind of map needs: its ground, its provinces' shapes, and their links."""

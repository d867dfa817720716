"""A drawn map as a PNG, or many as a GIF."""

"""Draws what never changes on a map, once, into its chart."""

"""Shapes, projections and graphs, on shapely and numpy."""

"""Draws a position on a chart, at every build. Nothing here needs a geometry library."""

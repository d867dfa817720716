"""Reads each kind of map into a `Survey`. Start at `anchors`, `grid`, `links`, `outlines` or `picture`."""

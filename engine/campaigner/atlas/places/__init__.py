"""The places file: its model and its checks. Nothing here needs a geometry library."""

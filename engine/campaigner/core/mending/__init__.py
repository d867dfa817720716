"""Mends a mistake by a new step, `rewind` or `overturn`. The steps before it stay as they were written."""

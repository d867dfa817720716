"""Reads YAML as people really type it: parse with lines, tidy, then validate against the schema."""

"""Bytes to typed values, as people really type them: parse with lines, tidy, then validate."""

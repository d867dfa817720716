"""Reads YAML as people really type it: parse with lines, tidy, then validate against the schema."""

from campaigner.record.reading.document import Document, read

__all__ = ["Document", "read"]

"""The public site, made from the record's views and events alone. See docs/site.md."""

"""Bringing files in: decoding, recognising formats, and accounting for every record."""

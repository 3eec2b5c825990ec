"""The chess coaches."""

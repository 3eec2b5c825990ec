"""The terminal face. It draws events; it never computes."""

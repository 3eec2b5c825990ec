"""The sports. Each is one `Sport` object, and none imports another."""

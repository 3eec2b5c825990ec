"""The web face: an HTTP and WebSocket API, and the page that uses it."""

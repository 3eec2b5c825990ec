"""The routes under `/api/`. Each module has one subject."""

"""The games that were imported."""

"""Judging a game or a position. These modules find facts; `wording` turns them into sentences."""

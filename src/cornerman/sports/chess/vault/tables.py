"""The chess tables. A change here needs a revision in `migrations/`."""

from sqlalchemy import Column, ForeignKey, MetaData, String, Table, Text

from cornerman.store.tables import imports

metadata = MetaData()

games = Table(
    "chess_games",
    metadata,
    Column("id", String, primary_key=True),
    Column("white", String, nullable=False),
    Column("black", String, nullable=False),
    Column("result", String, nullable=False),
    Column("played", String, nullable=False, index=True),  # `when_played`
    Column("moves", Text, nullable=False),  # SAN, separated by spaces
    Column("pgn", Text, nullable=False),
)

game_imports = Table(
    "chess_game_imports",
    metadata,
    Column("game_id", String, ForeignKey(games.c.id, ondelete="CASCADE"), primary_key=True),
    Column("import_id", String, ForeignKey(imports.c.id, ondelete="CASCADE"), primary_key=True),
)

"""Games, and the imports that brought them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "chess_games",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("white", sa.String, nullable=False),
        sa.Column("black", sa.String, nullable=False),
        sa.Column("result", sa.String, nullable=False),
        sa.Column("played", sa.String, nullable=False, index=True),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("pgn", sa.Text, nullable=False),
    )

    game = sa.ForeignKey("chess_games.id", ondelete="CASCADE")
    source = sa.ForeignKey("imports.id", ondelete="CASCADE")
    op.create_table(
        "chess_game_imports",
        sa.Column("game_id", sa.String, game, primary_key=True),
        sa.Column("import_id", sa.String, source, primary_key=True),
    )

"""Chats with their events, runs, open questions, memory and files; and imports."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _chat_id(*, primary_key: bool = False) -> sa.Column[str]:
    chat = sa.ForeignKey("chats.id", ondelete="CASCADE")
    return sa.Column("chat_id", sa.String, chat, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "chats",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("title_words", sa.String, nullable=False),
        sa.Column("sport", sa.String),
        sa.Column("language", sa.String),
        sa.Column("last_seq", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "events",
        _chat_id(primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("run_id", sa.String, nullable=False),
        sa.Column("event_type", sa.String, nullable=False),
        sa.Column("words", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("events_of_a_run", "events", ["chat_id", "run_id", "seq"])
    is_final = sa.text("event_type = 'final'")
    op.create_index(
        "one_final_event_a_run",
        "events",
        ["run_id"],
        unique=True,
        sqlite_where=is_final,
        postgresql_where=is_final,
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.String, primary_key=True),
        _chat_id(),
        sa.Column("turn_id", sa.String, nullable=False),
        sa.Column("client_id", sa.String),
        sa.Column("first_seq", sa.Integer, nullable=False),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("lease_until", sa.DateTime, index=True),
        sa.Column("stop_requested", sa.Boolean, nullable=False),
        sa.UniqueConstraint("chat_id", "client_id", name="one_run_a_message"),
    )
    op.create_index("runs_in_order", "runs", ["chat_id", "first_seq"])
    op.create_table(
        "questions",
        sa.Column("id", sa.String, primary_key=True),
        _chat_id(),
        sa.Column("asked_at", sa.DateTime, nullable=False),
        sa.Column("continuation", sa.Text, nullable=False),
    )
    op.create_table(
        "chat_memory",
        _chat_id(primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "attachments",
        sa.Column("id", sa.String, primary_key=True),
        _chat_id(),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("media_type", sa.String, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
    )
    op.create_table(
        "imports",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("importer", sa.String, nullable=False),
        sa.Column("completed_at", sa.DateTime),
    )

"""The core tables. A change here needs a revision in `migrations/`."""

from datetime import UTC, datetime

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    text,
)


class UtcTime(TypeDecorator[datetime]):
    """Stored as UTC and read back zone-aware, which SQLite does not do by itself."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def _chat_id(*, primary_key: bool = False) -> Column[str]:
    chat = ForeignKey("chats.id", ondelete="CASCADE")
    return Column("chat_id", String, chat, primary_key=primary_key, nullable=False)


metadata = MetaData()

chats = Table(
    "chats",
    metadata,
    Column("id", String, primary_key=True),
    Column("title", String, nullable=False),
    Column("title_words", String, nullable=False),
    Column("sport", String),
    Column("language", String),
    Column("last_seq", Integer, nullable=False),
    Column("updated_at", UtcTime, nullable=False),
)

events = Table(
    "events",
    metadata,
    _chat_id(primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("run_id", String, nullable=False),
    Column("event_type", String, nullable=False),
    Column("words", Text, nullable=False),  # What a search of the chats looks through.
    Column("body", Text, nullable=False),
    Index("events_of_a_run", "chat_id", "run_id", "seq"),
    Index(
        "one_final_event_a_run",
        "run_id",
        unique=True,
        sqlite_where=text("event_type = 'final'"),
        postgresql_where=text("event_type = 'final'"),
    ),
)

runs = Table(
    "runs",
    metadata,
    Column("id", String, primary_key=True),
    _chat_id(),
    Column("turn_id", String, nullable=False),
    Column("client_id", String),
    Column("first_seq", Integer, nullable=False),
    Column("owner", String, nullable=False),
    Column("lease_until", UtcTime, index=True),  # Null once the run has its final event.
    Column("stop_requested", Boolean, nullable=False),
    UniqueConstraint("chat_id", "client_id", name="one_run_a_message"),
    Index("runs_in_order", "chat_id", "first_seq"),
)

questions = Table(
    "questions",
    metadata,
    Column("id", String, primary_key=True),
    _chat_id(),
    Column("asked_at", UtcTime, nullable=False),
    Column("continuation", Text, nullable=False),
)

chat_memory = Table(
    "chat_memory",
    metadata,
    _chat_id(primary_key=True),
    Column("key", String, primary_key=True),
    Column("value", Text, nullable=False),
)

attachments = Table(
    "attachments",
    metadata,
    Column("id", String, primary_key=True),
    _chat_id(),
    Column("name", String, nullable=False),
    Column("media_type", String, nullable=False),
    Column("size", Integer, nullable=False),
)

imports = Table(
    "imports",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("importer", String, nullable=False),
    Column("completed_at", UtcTime),  # Null while running, which hides its records.
)

"""The SQLite database, shared safely with other processes."""

import asyncio
import contextvars
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self, TypeVar

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event
from sqlalchemy.exc import DatabaseError, IntegrityError

from cornerman.errors import CornermanError
from cornerman.language import _
from cornerman.store.migrate import CORE, Branch, outdated, upgrade
from cornerman.store.tables import metadata

T = TypeVar("T")

DATABASE_FILE = "cornerman.db"

BUSY_SECONDS = 30
"""How long to wait for another process's write. Ours take milliseconds."""

READERS = 4


class Database:
    """Runs each piece of work as one transaction, off the event loop.

    Writes take the lock before they read (`BEGIN IMMEDIATE`), because SQLite fails a read that
    turns into a write at once, whatever the busy timeout. Within a process they run one at a time,
    in the order they were asked for. Keep them short: parse outside them.
    """

    def __init__(self, path: Path, writer: Engine, reader: Engine) -> None:
        self.path = path
        self._writer = writer
        self._reader = reader
        self._write_thread = ThreadPoolExecutor(1, "database-write")
        self._read_threads = (
            self._write_thread if reader is writer else ThreadPoolExecutor(READERS, "database-read")
        )

    @classmethod
    def open(cls, home: Path, branches: Sequence[Branch] = ()) -> Self:
        path = home / DATABASE_FILE
        url = URL.create("sqlite", database=str(path))
        writer = create_engine(url, connect_args={"timeout": BUSY_SECONDS})
        reader = create_engine(url, connect_args={"timeout": BUSY_SECONDS})
        _configure(writer, "BEGIN IMMEDIATE", "foreign_keys = ON")
        _configure(reader, "BEGIN", "query_only = ON")
        database = cls(path, writer, reader)

        try:
            with storage_errors(path):
                home.mkdir(mode=0o700, parents=True, exist_ok=True)
                database._migrate([CORE, *branches])
        except BaseException:
            database.close()
            raise
        return database

    @classmethod
    def in_memory(cls) -> Self:
        """The core tables, on one connection that nothing else can see."""
        engine = create_engine(
            "sqlite://", poolclass=StaticPool, connect_args={"check_same_thread": False}
        )
        _configure(engine, "BEGIN", "foreign_keys = ON")
        metadata.create_all(engine)
        return cls(Path(":memory:"), engine, engine)

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._transact(self._reader, self._read_threads, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await self._transact(self._writer, self._write_thread, work)

    async def damage(self) -> str | None:
        """The first fault that SQLite finds in the file, if any."""
        verdict = await self.read(lambda db: db.exec_driver_sql("PRAGMA quick_check(1)").scalar())
        return None if verdict == "ok" else str(verdict)

    def close(self) -> None:
        self._write_thread.shutdown()
        self._read_threads.shutdown()
        self._reader.dispose()
        self._writer.dispose()

    async def _transact(
        self, engine: Engine, threads: Executor, work: Callable[[Connection], T]
    ) -> T:
        def transact() -> T:
            with storage_errors(self.path), engine.begin() as connection:
                return work(connection)

        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(threads, contextvars.copy_context().run, transact)

    def _migrate(self, branches: Sequence[Branch]) -> None:
        with FileLock(self.path.with_suffix(".lock")):
            # Look before writing anything, the journal mode included: it may be a newer format.
            with self._reader.begin() as connection:
                behind = outdated(connection, branches)

            with closing(sqlite3.connect(self.path, timeout=BUSY_SECONDS)) as raw:
                raw.execute("PRAGMA journal_mode = WAL")

            for branch in behind:
                with self._writer.begin() as connection:
                    upgrade(connection, branch)


@contextmanager
def storage_errors(path: Path) -> Iterator[None]:
    """Turn a full disk, a damaged file or a missing permission into a sentence."""
    try:
        yield
    except IntegrityError:
        raise
    except (OSError, sqlite3.DatabaseError, DatabaseError) as error:
        reason = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
        raise CornermanError(
            "storage_failed",
            _("I could not use {path}: {reason}.", path=path, reason=reason),
            next_step=_("Check the free space and the permissions of that folder."),
            context={"path": str(path)},
        ) from error


def _configure(engine: Engine, begin: str, pragma: str) -> None:
    @event.listens_for(engine, "connect")
    def configure(raw: sqlite3.Connection, _record: object) -> None:
        raw.isolation_level = None  # The driver must not open transactions of its own.
        raw.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def open_transaction(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

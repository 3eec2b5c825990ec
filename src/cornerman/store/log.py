"""The event log. An event is stored first, and reaches readers only from the store."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

from sqlalchemy import Connection, insert, select, update

from cornerman.errors import CornermanError
from cornerman.language import _
from cornerman.store.chats import no_such_chat
from cornerman.store.clock import Clock
from cornerman.store.database import Database
from cornerman.store.tables import chats, events, runs
from cornerman.stream import AgentEvent, EventType, Outcome, new_id

LEASE = timedelta(seconds=15)
"""A run whose owner has been silent this long is taken for dead."""

POLL_SECONDS = 0.2
"""How soon a reader sees another process's events. Our own wake it at once."""

PAGE = 500
"""The most events that a reader holds at a time, however far behind it is."""


@dataclass(frozen=True)
class Run:
    """The work done for one of the user's messages."""

    id: str
    chat_id: str
    turn_id: str

    def stamp(self, event: AgentEvent) -> AgentEvent:
        return event.stamped(run_id=self.id, chat_id=self.chat_id, turn_id=self.turn_id)


_RUN_COLUMNS = (runs.c.id, runs.c.chat_id, runs.c.turn_id)


class EventLog:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._owner = new_id()
        self._news: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        self._abandoned: dict[str | None, BaseException] = {}

    async def begin(self, run: Run, message: Sequence[AgentEvent], client_id: str | None) -> Run:
        """Store the user's message and lease its run. A resend gets the earlier run back."""

        def begin(db: Connection) -> Run:
            if earlier := _sent_as(db, run.chat_id, client_id):
                return earlier

            first_seq = _append(db, run, message, self._clock())
            db.execute(
                insert(runs).values(
                    **vars(run),
                    client_id=client_id,
                    first_seq=first_seq,
                    owner=self._owner,
                    lease_until=self._clock() + LEASE,
                )
            )
            return run

        begun = await self._database.write(begin)
        self._announce(run.chat_id)
        return begun

    async def sent_as(self, chat_id: str, client_id: str | None) -> Run | None:
        return await self._database.read(lambda db: _sent_as(db, chat_id, client_id))

    async def append(self, run: Run, batch: Sequence[AgentEvent]) -> None:
        """Store events, all or none. Nothing can follow a run's final event."""

        def append(db: Connection) -> None:
            if db.scalar(select(runs.c.lease_until).filter_by(id=run.id)) is None:
                raise CornermanError("run_closed", _("That answer has already ended."))
            _append(db, run, batch, self._clock())

        await self._database.write(append)
        self._announce(run.chat_id)

    async def read(
        self, chat_id: str, after: int = 0, *, run_id: str | None = None, limit: int | None = None
    ) -> list[AgentEvent]:
        query = select(events.c.body).filter_by(chat_id=chat_id).where(events.c.seq > after)
        if run_id:
            query = query.filter_by(run_id=run_id)
        query = query.order_by(events.c.seq).limit(limit)

        return await self._database.read(
            lambda db: [AgentEvent.model_validate_json(body) for body in db.scalars(query)]
        )

    async def follow(
        self, chat_id: str, after: int = 0, *, run_id: str | None = None
    ) -> AsyncGenerator[AgentEvent]:
        """Every event past `after`, as it is stored: for ever, or to the end of one run."""
        while True:
            news = self._news.setdefault(chat_id, asyncio.Event())
            page = await self.read(chat_id, after, run_id=run_id, limit=PAGE)

            for event in page:
                yield event
                after = event.seq
                if run_id and event.event_type is EventType.FINAL:
                    return

            if not page:
                if run_id in self._abandoned:
                    raise self._abandoned.pop(run_id)
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await news.wait()

    def abandon(self, run: Run, cause: BaseException) -> None:
        """Tell a run's reader that its final event could not be stored, as on a full disk."""
        self._abandoned[run.id] = cause
        self._announce(run.chat_id)

    async def renew(self, run_ids: Sequence[str]) -> None:
        statement = (
            update(runs)
            .where(runs.c.id.in_(run_ids), runs.c.lease_until.is_not(None))
            .values(lease_until=self._clock() + LEASE)
        )
        await self._database.write(lambda db: db.execute(statement))

    async def close_expired(self) -> None:
        """Fail the runs of processes that died. A live process keeps its leases fresh."""
        query = select(*_RUN_COLUMNS).where(runs.c.lease_until < self._clock())

        def close(db: Connection) -> list[Run]:
            expired = [Run(*row) for row in db.execute(query).all()]
            for run in expired:
                _append(db, run, [AgentEvent.final(Outcome.FAILED)], self._clock())
            return expired

        if await self._database.read(lambda db: db.execute(query).first()):
            for run in await self._database.write(close):
                self._announce(run.chat_id)

    def _announce(self, chat_id: str) -> None:
        if news := self._news.pop(chat_id, None):
            news.set()


def _sent_as(db: Connection, chat_id: str, client_id: str | None) -> Run | None:
    if client_id is None:
        return None
    row = db.execute(select(*_RUN_COLUMNS).filter_by(chat_id=chat_id, client_id=client_id)).first()
    return Run(*row) if row else None


def _append(db: Connection, run: Run, batch: Sequence[AgentEvent], now: datetime) -> int:
    """Number the events under the chat's row lock, store them, and return the first `seq`."""
    last_seq: int | None = db.scalar(
        update(chats)
        .filter_by(id=run.chat_id)
        .values(last_seq=chats.c.last_seq + len(batch), updated_at=now)
        .returning(chats.c.last_seq)
    )
    if last_seq is None:
        raise no_such_chat(run.chat_id)

    first_seq = last_seq - len(batch) + 1
    rows = [
        {
            "chat_id": run.chat_id,
            "seq": seq,
            "run_id": run.id,
            "event_type": event.event_type,
            "body": run.stamp(event).stamped(seq=seq, timestamp=now).model_dump_json(),
        }
        for seq, event in enumerate(batch, first_seq)
    ]
    db.execute(insert(events), rows)

    if batch[-1].event_type is EventType.FINAL:
        db.execute(update(runs).filter_by(id=run.id).values(lease_until=None))
    return first_seq

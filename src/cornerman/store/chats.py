"""Chats, and what each remembers between turns."""

from datetime import datetime
from typing import TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection, delete, insert, select, update

from cornerman.errors import CornermanError
from cornerman.language import _
from cornerman.language.catalogues import Language
from cornerman.store.clock import Clock
from cornerman.store.database import Database
from cornerman.store.tables import chat_memory, chats
from cornerman.stream import new_id

Model = TypeVar("Model", bound=BaseModel)


class Chat(BaseModel, frozen=True):
    id: str
    title: str = ""
    sport: str | None = None
    """The sport that the chat is pinned to. None leaves it open to all."""
    language: Language | None = None
    """The language of the last message that had one."""
    last_seq: int = 0
    updated_at: datetime


class Chats:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def create(self, *, sport: str | None = None) -> Chat:
        chat = Chat(id=new_id(), sport=sport, updated_at=self._clock())
        await self._database.write(lambda db: db.execute(insert(chats).values(chat.model_dump())))
        return chat

    async def get(self, chat_id: str) -> Chat:
        query = select(chats).where(chats.c.id == chat_id)
        row = await self._database.read(lambda db: db.execute(query).mappings().first())
        if row is None:
            raise no_such_chat(chat_id)
        return Chat.model_validate(row)

    async def recent(self) -> list[Chat]:
        query = select(chats).order_by(chats.c.updated_at.desc())
        rows = await self._database.read(lambda db: db.execute(query).mappings().all())
        return [Chat.model_validate(row) for row in rows]

    async def change(self, chat_id: str, **fields: str | None) -> None:
        statement = update(chats).where(chats.c.id == chat_id).values(fields)
        await self._database.write(lambda db: db.execute(statement))

    async def recall(self, chat_id: str, key: str, model: type[Model]) -> Model | None:
        query = select(chat_memory.c.value).filter_by(chat_id=chat_id, key=key)
        value = await self._database.read(lambda db: db.scalar(query))
        return None if value is None else model.model_validate_json(value)

    async def remember(self, chat_id: str, key: str, value: BaseModel) -> None:
        body = value.model_dump_json()

        def replace(db: Connection) -> None:
            db.execute(delete(chat_memory).filter_by(chat_id=chat_id, key=key))
            db.execute(insert(chat_memory).values(chat_id=chat_id, key=key, value=body))

        await self._database.write(replace)


def no_such_chat(chat_id: str) -> CornermanError:
    return CornermanError(
        "not_found", _("No chat has the id “{id}”.", id=chat_id), context={"chat": chat_id}
    )

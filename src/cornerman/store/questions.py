"""Questions that wait for an answer, each with what is needed to go on."""

from collections.abc import Collection

from pydantic import BaseModel
from sqlalchemy import delete, insert, select

from cornerman.store.chats import Model
from cornerman.store.clock import Clock
from cornerman.store.database import Database
from cornerman.store.tables import questions


class OpenQuestions:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def add(self, chat_id: str, question_id: str, continuation: BaseModel) -> None:
        statement = insert(questions).values(
            id=question_id,
            chat_id=chat_id,
            asked_at=self._clock(),
            continuation=continuation.model_dump_json(),
        )
        await self._database.write(lambda db: db.execute(statement))

    async def newest_first(self, chat_id: str, model: type[Model]) -> list[Model]:
        query = (
            select(questions.c.continuation)
            .filter_by(chat_id=chat_id)
            .order_by(questions.c.asked_at.desc())
        )
        bodies = await self._database.read(lambda db: db.scalars(query).all())
        return [model.model_validate_json(body) for body in bodies]

    async def ids(self, chat_id: str) -> list[str]:
        query = select(questions.c.id).filter_by(chat_id=chat_id)
        return await self._database.read(lambda db: list(db.scalars(query)))

    async def close(self, question_ids: Collection[str]) -> bool:
        """False if one was closed already: of two answers to a question, only one gets True."""
        if not question_ids:
            return True

        statement = delete(questions).where(questions.c.id.in_(question_ids))
        closed = await self._database.write(lambda db: db.execute(statement).rowcount)
        return closed == len(question_ids)

"""What routes ask FastAPI for."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from cornerman.app import AsyncCornerman
from cornerman.web.temporary import TemporaryChats


async def _app(connection: HTTPConnection) -> AsyncCornerman:
    app: AsyncCornerman = connection.app.state.cornerman
    return app


async def _temporary(connection: HTTPConnection) -> TemporaryChats:
    chats: TemporaryChats = connection.app.state.temporary
    return chats


App = Annotated[AsyncCornerman, Depends(_app)]
Temporary = Annotated[TemporaryChats, Depends(_temporary)]

"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from importlib.metadata import version

from fastapi import APIRouter, Depends, FastAPI
from fastapi.security import HTTPBearer
from starlette.types import ASGIApp

from cornerman.app import AsyncCornerman
from cornerman.web.access import Access
from cornerman.web.failures import Failure, explain_failures
from cornerman.web.guard import Guard
from cornerman.web.page import add_page
from cornerman.web.routes import chats, files, setup, sockets
from cornerman.web.routes.tools import tools_router
from cornerman.web.temporary import TemporaryChats


def create_api(app: AsyncCornerman, access: Access) -> ASGIApp:
    """Serve it on the event loop that `app` was opened on."""
    temporary = TemporaryChats(app)

    @asynccontextmanager
    async def lifespan(_api: FastAPI) -> AsyncIterator[None]:
        async with aclosing(temporary):
            yield

    # FastAPI's own documentation pages load from a CDN, so only the schema is served.
    api = FastAPI(
        title="Cornerman",
        version=version("cornerman"),
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    api.state.cornerman, api.state.temporary = app, temporary
    explain_failures(api)

    # `Guard` checks the token. This only tells the schema about it.
    http = APIRouter(
        dependencies=[Depends(HTTPBearer(auto_error=False))], responses={"4XX": {"model": Failure}}
    )
    for router in (chats.router, files.router, setup.router, tools_router(app.tools)):
        http.include_router(router)

    api.include_router(http, prefix="/api")
    api.include_router(sockets.router, prefix="/api")
    add_page(api, app, access)

    return Guard(api, app, access)

import asyncio
from contextlib import asynccontextmanager

import pytest

from cornerman.tools import ExecutionContext

pytestmark = pytest.mark.anyio


class Loader:
    def __init__(self):
        self.calls = 0
        self.release = asyncio.Event()

    async def __call__(self):
        self.calls += 1
        await self.release.wait()
        return f"load {self.calls}"


async def test_two_coaches_asking_at_once_share_one_load(context):
    loader = Loader()
    both = asyncio.gather(*(context.for_plan().load("session", loader) for _ in range(2)))
    loader.release.set()

    assert await both == ["load 1", "load 1"]


async def test_the_next_run_loads_afresh(context):
    loader = Loader()
    loader.release.set()
    await context.load("session", loader)

    next_run = ExecutionContext(context.home, context.services)

    assert await next_run.load("session", loader) == "load 2"


async def test_one_coach_giving_up_leaves_the_load_to_the_other(context):
    loader = Loader()
    quitter, stayer = (asyncio.create_task(context.load("session", loader)) for _ in range(2))
    await asyncio.sleep(0)

    quitter.cancel()
    loader.release.set()

    assert await stayer == "load 1"


async def test_a_service_is_opened_once_and_closed_with_the_app(context):
    history = []

    @asynccontextmanager
    async def engine(home):
        history.append("opened")
        yield "engine"
        history.append("closed")

    assert await asyncio.gather(*(context.services.get(engine) for _ in range(2))) == ["engine"] * 2
    await context.services.aclose()
    assert history == ["opened", "closed"]

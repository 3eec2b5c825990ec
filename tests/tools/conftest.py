from contextlib import aclosing, closing

import pytest

from cornerman.settings import Settings
from cornerman.store.home import Home
from cornerman.tools import ExecutionContext, Services


@pytest.fixture
async def context():
    with closing(Home(Settings.load())) as home:
        async with aclosing(ExecutionContext(home, Services(home))) as context:
            yield context

import os
import shutil
from pathlib import Path

import pytest

CORPUS = os.environ.get("CORNERMAN_CORPUS")


def missing(reason):
    """Skip on a user's machine; fail in CI, which installs everything."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets its own data folder, and none of the developer's settings."""
    for name in [name for name in os.environ if name.startswith("CORNERMAN_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("CORNERMAN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("CORNERMAN_LANGUAGE", "en")
    return tmp_path / "home"


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def corpus():
    if not CORPUS:
        missing("set CORNERMAN_CORPUS to the folder of real test files")
    return Path(CORPUS)


@pytest.fixture(scope="session")
def stockfish():
    found = shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")
    if not found:
        missing("install Stockfish to run the engine tests")
    return Path(found)

"""Tries each source in turn, and keeps the first binary that works."""

import asyncio
import shutil
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from pathlib import Path

from cornerman.errors import CornermanError
from cornerman.language import _
from cornerman.sports.chess.engine.advice import how_to_install
from cornerman.sports.chess.engine.child import ChildFailed
from cornerman.sports.chess.engine.install import apt, release
from cornerman.sports.chess.engine.install.archive import Archive, FetchFailed
from cornerman.sports.chess.engine.locate import own_install
from cornerman.sports.chess.engine.progress import Progress, silent
from cornerman.sports.chess.engine.uci import Engine

Source = Callable[[Path, Progress], Awaitable[Archive]]
"""Downloads into the scratch folder that it is given."""

SOURCES: dict[str, Source] = {"apt": apt.fetch, "release": release.fetch}

# The lock is polled because a blocking wait could not be cancelled.
LOCK_POLL_SECONDS = 0.1

SCRATCH_PREFIX = "partial-"


async def install_stockfish(home: Path, progress: Progress = silent) -> Path:
    """Return a working Stockfish in `home`, fetching one if need be, or raise `engine_unavailable`.

    The binary gets its name only after it has searched, so an interrupted install leaves nothing
    that looks like an engine. Of several processes, one installs and the others wait for it.
    """
    binary = own_install(home)
    causes: dict[str, str] = {}

    try:
        async with _alone_in(binary.parent, progress):
            if await _works(binary):
                return binary

            for name, source in SOURCES.items():
                try:
                    await _install_from(source, binary, progress)
                except (FetchFailed, ChildFailed) as failure:
                    causes[name] = str(failure)
                else:
                    return binary
    except OSError as error:
        causes["disk"] = str(error)
        message = _("I could not save Stockfish in {folder}.", folder=binary.parent)
    else:
        message = _("I could not download a Stockfish that runs on this computer.")

    raise CornermanError(
        "engine_unavailable", message, next_step=how_to_install(), context={"causes": causes}
    )


async def _install_from(source: Source, binary: Path, progress: Progress) -> None:
    with _scratch_in(binary.parent) as scratch:
        archive = await source(scratch, progress)

        progress(_("Checking that Stockfish runs on this computer…"), None, None)
        candidate = scratch / binary.name
        await asyncio.to_thread(archive.extract_binary, candidate)
        await _prove(candidate)

        candidate.replace(binary)


async def _works(binary: Path) -> bool:
    try:
        await _prove(binary)
    except ChildFailed:
        return False
    return True


async def _prove(binary: Path) -> None:
    async with aclosing(Engine(binary)) as engine:
        await engine.prove()


@asynccontextmanager
async def _alone_in(folder: Path, progress: Progress) -> AsyncIterator[None]:
    """Hold the folder's lock. The system frees it if its holder is killed."""
    from filelock import FileLock, Timeout

    lock = FileLock(folder / "install.lock")
    await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)

    announced = False
    while not lock.is_locked:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            if not announced:
                progress(_("Waiting for another install of Stockfish to finish…"), None, None)
                announced = True
            await asyncio.sleep(LOCK_POLL_SECONDS)

    try:
        yield
    finally:
        lock.release()


@contextmanager
def _scratch_in(folder: Path) -> Iterator[Path]:
    """A new folder on the binary's own disk. Under the lock, any other is a killed install's."""
    for leftover in folder.glob(f"{SCRATCH_PREFIX}*"):
        shutil.rmtree(leftover, ignore_errors=True)

    scratch = Path(tempfile.mkdtemp(prefix=SCRATCH_PREFIX, dir=folder))
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)

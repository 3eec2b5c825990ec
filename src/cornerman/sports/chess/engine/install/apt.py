"""Debian's and Ubuntu's own package, fetched without root and without touching the system."""

import asyncio
import shutil
from contextlib import aclosing, suppress
from pathlib import Path
from typing import IO

from cornerman.language import _
from cornerman.sports.chess.engine.child import Child, ChildFailed
from cornerman.sports.chess.engine.install.archive import Archive, FetchFailed
from cornerman.sports.chess.engine.progress import Progress

# The lists and the package are some tens of megabytes each: this allows for 1 Mbit/s. apt itself
# gives up much sooner on a connection that has stalled.
STEP_SECONDS = 600

# An update's hooks maintain the system's own caches, and ours is none of their business.
NO_HOOKS = """\
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
"""


async def fetch(scratch: Path, progress: Progress) -> Archive:
    """Download the package from the system's sources, whose signatures apt checks."""
    if not (shutil.which("apt-get") and shutil.which("dpkg-deb")):
        raise FetchFailed("apt is not on this system")

    apt_get = _private_apt(scratch)

    progress(_("Looking for Stockfish in this system's packages…"), None, None)
    # One broken source fails the update, yet the others may still have the package.
    with suppress(ChildFailed):
        await _run([*apt_get, "update"], scratch)

    progress(_("Downloading Stockfish…"), None, None)
    await _run([*apt_get, "download", "stockfish"], scratch)

    contents = scratch / "package.tar"
    with contents.open("wb") as tar:
        await _run(["dpkg-deb", "--fsys-tarfile", str(_package_in(scratch))], scratch, tar)

    return Archive(contents, "usr/games/stockfish")


def _private_apt(scratch: Path) -> list[str]:
    """The start of an `apt-get` command that writes only inside `scratch`."""
    lists, cache, config = scratch / "lists", scratch / "cache", scratch / "apt.conf"
    (lists / "partial").mkdir(parents=True)
    (cache / "archives" / "partial").mkdir(parents=True)
    config.write_text(NO_HOOKS)

    return [
        "apt-get",
        "--quiet",
        f"--config-file={config}",
        f"--option=Dir::State::Lists={lists}",
        f"--option=Dir::Cache={cache}",
        "--option=Debug::NoLocking=1",
        "--option=Acquire::Languages=none",
    ]


def _package_in(scratch: Path) -> Path:
    package = next(scratch.glob("stockfish_*.deb"), None)
    if package is None:
        raise FetchFailed("apt downloaded no package")
    return package


async def _run(command: list[str], folder: Path, stdout: IO[bytes] | None = None) -> None:
    child = Child(command, folder=folder, stdout=stdout)
    try:
        async with aclosing(child), asyncio.timeout(STEP_SECONDS):
            await child.finish()
    except TimeoutError:
        raise FetchFailed(f"{command[0]} took over {STEP_SECONDS} s") from None

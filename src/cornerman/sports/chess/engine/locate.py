"""Where Stockfish is, if it is on this machine."""

import os
import platform
import shutil
from collections.abc import Iterator
from pathlib import Path

from cornerman.errors import CornermanError
from cornerman.language import _

# Where package managers put it. Many of these are off the PATH, above all for a program that was
# not started from a shell.
UNIX_FOLDERS = (
    "/usr/games",
    "/usr/local/games",
    "/usr/local/bin",
    "/usr/bin",
    "/opt/homebrew/bin",
    "/opt/local/bin",
    "/home/linuxbrew/.linuxbrew/bin",
    "~/.local/bin",
)

# Each is an environment variable, and a pattern under the folder that it names.
WINDOWS_PLACES = (
    ("PROGRAMFILES", "Stockfish/**/stockfish*.exe"),
    ("LOCALAPPDATA", "Programs/Stockfish/**/stockfish*.exe"),
    ("LOCALAPPDATA", "Microsoft/WinGet/Links/stockfish*.exe"),
    ("USERPROFILE", "scoop/shims/stockfish.exe"),
    ("PROGRAMDATA", "chocolatey/bin/stockfish*.exe"),
)


def find_stockfish(configured: Path | None, home: Path) -> Path | None:
    """The setting, or else the first on the PATH, in `home` or in the usual folders.

    A setting that names no program raises `engine_unavailable`. Another engine would give other
    figures, so it never stands in for the one that was asked for.
    """
    if configured is not None:
        return _from_setting(configured)

    return next((path.absolute() for path in _candidates(home) if _is_program(path)), None)


def own_install(home: Path) -> Path:
    """Where `install_stockfish` puts the binary."""
    name = "stockfish.exe" if platform.system() == "Windows" else "stockfish"
    return home.absolute() / "engines" / name


def _from_setting(configured: Path) -> Path:
    path = _expanded(configured)
    if len(path.parts) == 1 and (on_path := shutil.which(str(path))):
        path = Path(on_path)
    if _is_program(path):
        return path.absolute()

    if os.access(path, os.F_OK):
        message = _("Stockfish is set to {path}, which is not an executable file.", path=configured)
    else:
        message = _("Stockfish is set to {path}, which was not found.", path=configured)

    raise CornermanError(
        "engine_unavailable",
        message,
        next_step=_(
            "Set CORNERMAN_STOCKFISH to the path of a Stockfish binary, or remove the setting "
            "and I will find one."
        ),
        context={"path": str(configured)},
    )


def _candidates(home: Path) -> Iterator[Path]:
    if on_path := shutil.which("stockfish"):
        yield Path(on_path)

    yield own_install(home)

    if platform.system() == "Windows":
        for variable, pattern in WINDOWS_PLACES:
            if root := os.environ.get(variable):
                yield from sorted(Path(root).glob(pattern))
    else:
        for folder in UNIX_FOLDERS:
            yield _expanded(Path(folder, "stockfish"))


def _expanded(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        # A user with no home folder is just one more missing file.
        return path


def _is_program(path: Path) -> bool:
    return os.access(path, os.X_OK) and path.is_file()

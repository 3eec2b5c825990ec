"""What to tell someone who has to install Stockfish themselves."""

import platform
import shutil

from cornerman.language import _

DOWNLOAD_PAGE = "https://stockfishchess.org/download/"


def how_to_install() -> str:
    """One sentence for this platform."""
    if command := _install_command():
        return _(
            "Install Stockfish with `{command}`, or set CORNERMAN_STOCKFISH to the path of a "
            "Stockfish binary.",
            command=command,
        )

    return _(
        "Download Stockfish from {url} and set CORNERMAN_STOCKFISH to the path of its binary.",
        url=DOWNLOAD_PAGE,
    )


def _install_command() -> str | None:
    if platform.system() == "Darwin":
        return "brew install stockfish"
    if shutil.which("apt-get"):
        return "sudo apt install stockfish"
    if shutil.which("dnf"):
        return "sudo dnf install stockfish"
    return None

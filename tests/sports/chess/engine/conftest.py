import asyncio
import hashlib
import io
import os
import platform
import shlex
import shutil
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from cornerman.sports.chess.engine import Engines, locate, uci
from cornerman.sports.chess.engine.install import release

# Long enough for a busy machine. A passing test never waits this long.
PATIENCE_SECONDS = 30


@pytest.fixture(autouse=True)
def path_folder(tmp_path, monkeypatch, stockfish):
    """A machine with no Stockfish, no apt and no official build, until a test gives it one."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for name in ("sleep", "yes", "cat", "tee", "mkfifo", "cp", "rm", "tar"):
        (folder / name).symlink_to(shutil.which(name))

    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(locate, "UNIX_FOLDERS", ())
    monkeypatch.setattr(release, "BUILDS", {})
    return folder


class Programs:
    """Writes shell scripts that note each time they are started."""

    def __init__(self, folder, stockfish):
        self.folder = folder
        self.run_stockfish = f"exec {shlex.quote(str(stockfish))}"
        self._log = folder / "started"
        self._log.touch()

    def text(self, body=None):
        return f"#!/bin/sh\necho $$ >> '{self._log}'\n{body or self.run_stockfish}\n"

    def write(self, body=None, at="engine"):
        path = self.folder / at
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.text(body))
        path.chmod(0o755)
        return path

    def sleeper(self):
        """Script text that waits on a child of its own, which is noted too."""
        return f"sleep 600 & echo $! >> '{self._log}'; wait"

    @property
    def started(self):
        return [int(pid) for pid in self._log.read_text().split()]

    @property
    def alive(self):
        return [pid for pid in self.started if _is_alive(pid)]


def _is_alive(pid):
    try:
        os.kill(pid, 0)
        # In a container nobody may reap an orphan, which then stays on as a zombie.
        return not Path("/proc").exists() or ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except (ProcessLookupError, FileNotFoundError):
        return False


@pytest.fixture
def programs(tmp_path, stockfish):
    return Programs(tmp_path, stockfish)


@pytest.fixture
def eventually():
    async def wait_for(condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():  # noqa: ASYNC110 (another process cannot set an event)
                await asyncio.sleep(0.01)

    return wait_for


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(uci, "ANSWER_SECONDS", 0.2)


@pytest.fixture
async def pool(home):
    pools = []

    def make(binary, size=1):
        pools.append(Engines(binary, home, size))
        return pools[-1]

    yield make
    for engines in pools:
        await engines.aclose()


class ReleaseServer(ThreadingHTTPServer):
    """Stands in for the release page, with its redirect to where the files are."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), ReleaseHandler)
        self.body = None
        self.downloads = 0
        self.flowing = threading.Event()
        self.flowing.set()

    def publish(self, body, asset="stockfish-test.tar.gz"):
        self.body = body
        here = (platform.system().lower(), platform.machine().lower())
        release.BUILDS[here] = release.Build(asset, len(body), hashlib.sha256(body).hexdigest())

    def publish_tar(self, files, links=()):
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            for name, target in links:
                link = tarfile.TarInfo(name)
                link.type, link.linkname = tarfile.SYMTYPE, str(target)
                archive.addfile(link)

            for name, text in files.items():
                member = tarfile.TarInfo(name)
                member.size = len(text.encode())
                archive.addfile(member, io.BytesIO(text.encode()))

        self.publish(packed.getvalue())

    def handle_error(self, request, client_address):
        """Clients hang up on purpose."""


class ReleaseHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith("/release/"):
            self.send_response(302)
            self.send_header("Location", "/file")
            self.end_headers()
        elif self.server.body is None:
            self.send_error(404)
        else:
            self.server.downloads += 1
            self.send_response(200)
            self.end_headers()
            self.server.flowing.wait(PATIENCE_SECONDS)
            self.wfile.write(self.server.body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch, programs):
    with ReleaseServer() as server:
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setattr(
            release, "RELEASE_URL", f"http://127.0.0.1:{server.server_port}/release"
        )
        server.publish_tar({"stockfish/stockfish-test": programs.text()})

        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.flowing.set()
        server.shutdown()

"""The Stockfish project's own release, pinned to one version."""

import hashlib
import platform
from pathlib import Path
from typing import NamedTuple

from cornerman.language import _
from cornerman.sports.chess.engine.install.archive import Archive, FetchFailed
from cornerman.sports.chess.engine.progress import Progress

RELEASE_URL = "https://github.com/official-stockfish/Stockfish/releases/download/sf_19"

# How long the server may stay silent. The download as a whole may take as long as it needs.
STALL_SECONDS = 30

# About eighty progress reports for a whole download.
CHUNK_BYTES = 2**20


class Build(NamedTuple):
    """One file of the release."""

    asset: str
    size: int
    sha256: str

    @property
    def binary(self) -> str:
        return self.asset.removesuffix(".tar.gz").replace(".zip", ".exe")


_MACOS = Build(
    "stockfish-macos-universal.tar.gz",
    82_323_876,
    "a1f0e3bcc5a6927a11fe6fc8e54a779754645f3c2bae2cf13420fd1957adaa77",
)

# By system and processor, as `platform` names them. A universal build holds the code for every
# generation of its processor, down to the plainest, and picks among them when it starts.
BUILDS = {
    ("darwin", "arm64"): _MACOS,
    ("darwin", "x86_64"): _MACOS,
    ("linux", "aarch64"): Build(
        "stockfish-linux-arm64-universal.tar.gz",
        80_181_250,
        "fe26cfd1d9db4c8af3d21e24d9ff34cacb31c1f940085a7583da11796f2bac01",
    ),
    ("linux", "x86_64"): Build(
        "stockfish-linux-x86-64-universal.tar.gz",
        81_388_977,
        "9defc0d4e55d49c65a6d042f3e571a39fcea499ade6dbe741b53b8c65e03611f",
    ),
    ("windows", "amd64"): Build(
        "stockfish-windows-x86-64-universal.zip",
        81_431_614,
        "3c8bf1f9ea66a09350a40df4f632288285ac206d99f33ab5842c408fc30b48a7",
    ),
    ("windows", "arm64"): Build(
        "stockfish-windows-arm64-universal.zip",
        80_190_536,
        "8372ad3f0d7276deb2c70f801f541ec7db463219fc6d9c7592864e542aa4f401",
    ),
}


async def fetch(scratch: Path, progress: Progress) -> Archive:
    """Download this platform's build, and refuse it unless its checksum is the pinned one."""
    system, processor = platform.system().lower(), platform.machine().lower()
    build = BUILDS.get((system, processor))
    if build is None:
        raise FetchFailed(f"no official build for {system} on {processor}")

    path = scratch / build.asset
    if await _download(build, path, progress) != build.sha256:
        raise FetchFailed(f"{build.asset} does not match its checksum")

    return Archive(path, build.binary)


async def _download(build: Build, path: Path, progress: Progress) -> str:
    """Save the build at `path`, and return the SHA-256 of what came."""
    import httpx

    sentence = _("Downloading Stockfish…")
    progress(sentence, 0, build.size)

    try:
        client = httpx.AsyncClient(follow_redirects=True, timeout=STALL_SECONDS)
    except (ImportError, ValueError, OSError, httpx.InvalidURL) as error:
        raise FetchFailed(f"unusable proxy or certificate settings: {error}") from error

    digest = hashlib.sha256()
    try:
        async with client, client.stream("GET", f"{RELEASE_URL}/{build.asset}") as response:
            if not response.is_success:
                raise FetchFailed(f"HTTP {response.status_code} for {build.asset}")

            with path.open("wb") as file:
                async for chunk in response.aiter_bytes(CHUNK_BYTES):
                    if file.tell() + len(chunk) > build.size:
                        raise FetchFailed(f"{build.asset} is larger than it should be")

                    file.write(chunk)
                    digest.update(chunk)
                    progress(sentence, file.tell(), build.size)
    except httpx.HTTPError as error:
        raise FetchFailed(repr(error)) from error

    return digest.hexdigest()

"""Takes the binary out of a download, and nothing else."""

import os
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO


class FetchFailed(Exception):
    """A source gave no binary. The text is for diagnosis."""


@dataclass(frozen=True, slots=True)
class Archive:
    """A zip or tar file on disk."""

    path: Path

    binary: str
    """How the binary's path inside the archive ends."""

    def extract_binary(self, destination: Path) -> None:
        """Copy the binary's bytes. Names in the archive are only compared, and links skipped."""
        open_binary = self._zip_member if self.path.suffix == ".zip" else self._tar_member

        try:
            with open_binary() as source, destination.open("wb") as target:
                shutil.copyfileobj(source, target)

                # Without this a power cut could leave the final name on an empty file.
                target.flush()
                os.fsync(target.fileno())
        except (tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError) as error:
            raise FetchFailed(f"{self.path.name} is damaged: {error}") from error

        destination.chmod(0o755)

    @contextmanager
    def _zip_member(self) -> Iterator[IO[bytes]]:
        with zipfile.ZipFile(self.path) as archive:
            for member in archive.infolist():
                if not member.is_dir() and self._is_binary(member.filename):
                    with archive.open(member) as source:
                        yield source
                    return

        raise self._missing()

    @contextmanager
    def _tar_member(self) -> Iterator[IO[bytes]]:
        with tarfile.open(self.path) as archive:
            for member in archive:
                wanted = member.isfile() and self._is_binary(member.name)
                if wanted and (source := archive.extractfile(member)):
                    yield source
                    return

        raise self._missing()

    def _is_binary(self, name: str) -> bool:
        return PurePosixPath(name).match(self.binary)

    def _missing(self) -> FetchFailed:
        return FetchFailed(f"{self.path.name} holds no {self.binary}")

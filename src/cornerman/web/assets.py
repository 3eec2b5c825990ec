"""The page's files, served from memory: there are dozens, all small, and all wanted at once."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

# Not from `mimetypes`, which on Windows trusts the registry. Browsers refuse a mistyped module.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


@dataclass(frozen=True)
class Asset:
    url: str
    body: bytes
    media_type: str
    etag: str

    async def respond(self, request: Request) -> Response:
        headers = {"ETag": self.etag}
        if request.headers.get("if-none-match") == self.etag:
            return Response(status_code=304, headers=headers)
        return Response(self.body, media_type=self.media_type, headers=headers)

    def route(self) -> Route:
        return Route(self.url, self.respond)


def read_assets(folders: Mapping[str, Path]) -> Iterator[Asset]:
    """Every file in each folder, under the URL that is its key."""
    for url, folder in folders.items():
        for path in sorted(each for each in folder.rglob("*") if each.is_file()):
            body = path.read_bytes()
            yield Asset(
                url=f"{url}/{path.relative_to(folder).as_posix()}",
                body=body,
                media_type=_TYPES.get(path.suffix, "text/plain"),
                etag=f'"{hashlib.sha256(body).hexdigest()[:16]}"',
            )

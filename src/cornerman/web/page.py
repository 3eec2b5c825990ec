"""Serving the page. It holds no data of the user's, so only the API behind it needs the token."""

import base64
import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from cornerman.app import AsyncCornerman
from cornerman.errors import CornermanError
from cornerman.language import _
from cornerman.web.access import Access
from cornerman.web.assets import Asset, read_assets
from cornerman.web.routes.setup import sport_folder

STATIC = Path(__file__).with_name("static")

LOADED_WHEN_NEEDED = ("highlight.js", "marked.js", "dompurify.js")

LOGIN_SECONDS = 400 * 24 * 3600
"""The longest that browsers keep a cookie."""


def add_page(api: FastAPI, app: AsyncCornerman, access: Access) -> None:
    if not (STATIC / "vendor").is_dir():
        raise CornermanError(
            "page_not_built",
            _("The web page's libraries are missing."),
            next_step=_("Reinstall Cornerman: uv sync --reinstall-package cornerman"),
        )

    folders = {sport_folder(sport): sport.static for sport in app.sports if sport.static}
    assets = list(read_assets({"/static": STATIC} | folders))

    page = (STATIC / "index.html").read_text(encoding="utf-8")
    page = page.replace("</head>", f"{_links(folders, assets)}</head>")
    headers = {"Content-Security-Policy": _policy(page)}

    @api.get("/", include_in_schema=False)
    async def index(token: str | None = None) -> Response:
        if token is None:
            return HTMLResponse(page, headers=headers)

        # Redirected, so that the token does not stay in the address bar.
        response = RedirectResponse("/", status_code=303)
        if access.is_token(token):
            response.set_cookie(
                access.cookie_name, token, max_age=LOGIN_SECONDS, httponly=True, samesite="strict"
            )
        return response

    api.router.routes.extend(asset.route() for asset in assets)


def _links(sport_folders: Iterable[str], assets: Iterable[Asset]) -> str:
    """The sports' styles, and every module, which would else be found one import at a time."""
    styles = [f'<link rel="stylesheet" href="{url}/style.css" />' for url in sport_folders]
    modules = [
        f'<link rel="modulepreload" href="{asset.url}" />'
        for asset in assets
        if asset.url.endswith(".js") and not asset.url.endswith(LOADED_WHEN_NEEDED)
    ]
    return "\n".join(styles + modules)


def _policy(page: str) -> str:
    """Nothing from another host, and nothing inline but the import map, allowed by its hash."""
    [import_map] = re.findall(r'<script type="importmap">(.*?)</script>', page, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode()

    return "; ".join(
        [
            "default-src 'none'",
            f"script-src 'self' 'sha256-{digest}'",
            "style-src 'self'",
            "img-src 'self' data:",
            "media-src 'self'",
            "connect-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors 'none'",
        ]
    )

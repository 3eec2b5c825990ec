"""Who may come in: the token, and the names that the server answers to."""

import hashlib
import os
import secrets
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from cornerman.store.database import storage_errors

TOKEN_FILE = "web-token"


@dataclass(frozen=True)
class Access:
    token: str
    host: str = "127.0.0.1"
    """The address that the server listens on."""

    @property
    def cookie_name(self) -> str:
        """Browsers share cookies across ports, so two homes need two names."""
        return f"cornerman_{hashlib.sha256(self.token.encode()).hexdigest()[:8]}"

    @property
    def is_local_only(self) -> bool:
        return _is_loopback(self.host)

    def is_token(self, offered: str | None) -> bool:
        return offered is not None and secrets.compare_digest(offered.encode(), self.token.encode())

    def answers_to(self, host_header: str) -> bool:
        """A strange name may be another site's, pointed at this machine. A number cannot be."""
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
        except ValueError:
            return False

        if _is_loopback(name) or name == self.host.lower():
            return True
        return not self.is_local_only and _is_address(name)


def load_token(home: Path) -> str:
    """Made once and kept, so that a login survives restarts. Deleting it logs everyone out."""
    path = home / TOKEN_FILE

    with storage_errors(path):
        if path.exists() and (token := path.read_text().strip()):
            return token

        token = secrets.token_urlsafe(24)
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
            file.write(token)
        return token


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _is_loopback(name: str) -> bool:
    return name == "localhost" or (_is_address(name) and ip_address(name).is_loopback)

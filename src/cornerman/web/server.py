"""Listening on a port, and saying where."""

import asyncio
import errno
import socket
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from ipaddress import ip_address

import ifaddr
import uvicorn

from cornerman.app import AsyncCornerman
from cornerman.errors import CornermanError
from cornerman.language import _
from cornerman.web.access import Access, load_token
from cornerman.web.api import create_api

EVERY_ADDRESS = ("0.0.0.0", "::")

SHUTDOWN_SECONDS = 2
"""How long a slow request or download may hold up Ctrl-C."""

CLIENT_FRAME_BYTES = 1024
"""Clients send nothing over a socket, so there is no reason to accept much."""


@dataclass(frozen=True)
class Links:
    local: str
    network: list[str]
    """For other devices, likeliest first. Empty when the server is on loopback."""


class _Uvicorn(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Left to the caller. uvicorn would raise a signal again, in the midst of our clean-up."""
        return nullcontext()


class Server:
    """Binds at once, so that a busy port is an error before anything is printed."""

    def __init__(self, app: AsyncCornerman, host: str, port: int) -> None:
        self._access = Access(load_token(app.settings.home), host)
        config = uvicorn.Config(
            create_api(app, self._access),
            log_config=None,
            access_log=False,  # The sign-in link holds the token.
            server_header=False,
            proxy_headers=False,
            ws_max_size=CLIENT_FRAME_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        self._uvicorn = _Uvicorn(config)
        self._socket = _listen(host, port)
        self.port: int = self._socket.getsockname()[1]

    def links(self) -> Links:
        host = self._access.host
        if host in EVERY_ADDRESS:
            own = "127.0.0.1" if host == "0.0.0.0" else "::1"
            return Links(self._link(own), [self._link(each) for each in _network_addresses()])

        link = self._link(host)
        return Links(link, [] if self._access.is_local_only else [link])

    async def serve(self) -> None:
        """Until it is cancelled or `stop` is called. Either way it shuts down in good order."""
        with self._socket:
            serving = asyncio.create_task(self._uvicorn.serve([self._socket]))
            try:
                await asyncio.shield(serving)
            finally:
                self.stop()
                await serving

    def stop(self) -> None:
        self._uvicorn.should_exit = True

    def _link(self, host: str) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"http://{name}:{self.port}/?token={self._access.token}"


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CornermanError(
                "port_busy",
                _(
                    "Port {port} is in use, perhaps by a Cornerman that is already running.",
                    port=port,
                ),
                next_step=_("Stop that program, or choose another port with --port."),
                context={"port": port},
            ) from error

        message = _("I could not listen on {host}: {reason}.", host=host, reason=error.strerror)
        raise CornermanError("cannot_listen", message, context={"host": host}) from error

    # Inherited by each connection. Without it, a small frame can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _network_addresses() -> list[str]:
    """This machine's IPv4 addresses, those that home routers hand out first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = [ip for ip in found if isinstance(ip, str) and not ip_address(ip).is_loopback]
    return sorted(usable, key=lambda ip: not ip.startswith("192.168."))

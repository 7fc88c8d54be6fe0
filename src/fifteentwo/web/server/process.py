"""Running the site: the database, the port, and one process or several."""

import errno
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn
from starlette.types import ASGIApp
from uvicorn.config import LOGGING_CONFIG
from uvicorn.supervisors import Multiprocess

from fifteentwo.storage.database.connect import describe, exclusive, parse_url, sqlite_file

from ..app import create_app
from ..http.guard import LARGEST_BODY
from .addresses import EVERYWHERE, network_host, origin
from .config import Config
from .desktop import on_a_desktop, open_when_ready
from .errors import SetupError
from .heads import BoundedHttp
from .preparing import prepare
from .qr_code import show_qr_code
from .websocket import DirectSocket

DRAIN_SECONDS = 12
BACKLOG = 4096
UNREAD_MILLISECONDS = 60_000
"""A connection whose reader takes nothing for this long is cut."""
MOST_FILES_ON_MACOS = 10_240
"""macOS says that there is no limit, but may refuse any figure above this, its OPEN_MAX."""


def _names_no_page(record: logging.LogRecord) -> bool:
    """uvicorn logs each stream's address, even with its access log off."""
    return '"WebSocket %s"' not in str(record.msg)


_LOGGING = {
    **LOGGING_CONFIG,
    "root": {"handlers": ["default"], "level": "WARNING"},
    "loggers": {**LOGGING_CONFIG["loggers"], "uvicorn.error": {"filters": [_names_no_page]}},
}


def serve(config: Config, announce: Callable[[str], object]) -> None:
    """Serve until SIGTERM or Ctrl-C. `announce` is told where, once the port is open."""
    url = parse_url(config.database)
    if sqlite_file(url) and config.workers > 1:
        raise SetupError("SQLite serves one process: for more workers, use PostgreSQL")
    with _bind(config.host, config.port) as listener, exclusive(url):
        config = config.model_copy(update={"port": listener.getsockname()[1]})
        prepare(config, url)
        _allow_many_connections()
        # uvicorn finishes the requests in hand and then raises the signal again, which would
        # otherwise end the process with a status of failure.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        options = _uvicorn_options(config)
        listener.listen(BACKLOG)
        announce(_welcome(config, describe(url)))
        if address := _for_others(config):
            show_qr_code(address)
        if config.browser and on_a_desktop():
            open_when_ready(_here(config), config.port, config.public_url)
        with suppress(KeyboardInterrupt):
            if config.workers > 1:
                Multiprocess(options, [listener]).run()
            else:
                uvicorn.Server(options).run([listener])


def _uvicorn_options(config: Config) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_create_worker if config.workers > 1 else create_app, config),
        factory=True,
        workers=config.workers,
        backlog=BACKLOG,
        proxy_headers=bool(config.trusted_proxy),
        forwarded_allow_ips=config.trusted_proxy,
        server_header=False,
        log_config=_LOGGING,
        log_level=config.log_level,
        access_log=False,  # Addresses hold private matches' ids and shared games' keys.
        http=BoundedHttp,
        ws=DirectSocket,
        ws_max_size=LARGEST_BODY,
        ws_per_message_deflate=False,  # It would more than double a stream's memory.
        timeout_keep_alive=75,  # Longer than proxies keep theirs, and than most turns.
        timeout_graceful_shutdown=DRAIN_SECONDS,
        timeout_worker_healthcheck=60,
    )


def _create_worker(config: Config) -> ASGIApp:
    threading.Thread(target=_follow_parent, daemon=True).start()
    return create_app(config)


def _follow_parent() -> None:
    """A worker whose parent was killed would hold the port against the site's next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
        time.sleep(2 * DRAIN_SECONDS)
        os._exit(1)  # Nobody is left to kill a worker that does not stop.


def _bind(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address[:2], family=family, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        raise SetupError(_why_not_listening(host, port, error)) from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MILLISECONDS)
    return listener


def _why_not_listening(host: str, port: int, error: OSError | UnicodeError) -> str:
    if isinstance(error, socket.gaierror | UnicodeError):
        return f"cannot listen on {host} port {port}: there is no such host"
    match error.errno:
        case errno.EADDRINUSE:
            return f"port {port} is already in use: choose another with --port"
        # Windows says this of a port that another program has to itself, or that Hyper-V reserves.
        case errno.EACCES:
            return f"port {port} is reserved or in use: choose another with --port"
        case errno.EADDRNOTAVAIL:
            return f"{host} is not one of this computer's addresses: try --host 0.0.0.0"
    return f"cannot listen on {host} port {port}: {error.strerror}"


def _allow_many_connections() -> None:
    """Each stream is an open file, and the usual limit is 1,024, or 256 on macOS."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(now, MOST_FILES_ON_MACOS) if most == resource.RLIM_INFINITY else most
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _here(config: Config) -> str:
    return "127.0.0.1" if config.host in EVERYWHERE else config.host


def _for_others(config: Config) -> str | None:
    host = network_host(config.host)
    return config.public_url or (host and origin(host, config.port))


def _welcome(config: Config, database: str) -> str:
    here = _here(config)
    lines = [f"{config.name} is at {origin(here, config.port)}"]
    if config.public_url:
        lines.append(f"Others reach it at {config.public_url}")
    elif (host := network_host(config.host)) and host != here:
        lines.append(f"Others on your network reach it at {origin(host, config.port)}")
    lines += [f"Games are kept in {database}", "Ctrl-C stops the site."]
    return "\n".join(lines)

"""Threads that run queries for the event loop, and that can be got back from a query that hangs."""

import asyncio
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, event

from .connect import open_engine, sqlite_file

T = TypeVar("T")

PATIENCE_SECONDS = 10

# PostgreSQL enforces these itself, so they hold even if this process is the one that has stalled.
_POSTGRES_LIMITS = """
    SET lock_timeout = '2s';
    SET statement_timeout = '8s';
    SET idle_in_transaction_session_timeout = '5s';
"""


class Lane:
    def __init__(self, url: URL, threads: int, transactions: bool) -> None:
        """Without `transactions`, each statement is committed as it runs."""
        self._engine = open_engine(url, writes=transactions, connections=threads)
        self._threads = ThreadPoolExecutor(threads, "database")
        self._running: dict[object, Any] = {}
        """The driver's connection for each query that is being run."""
        if not sqlite_file(url):
            event.listen(self._engine, "connect", _set_limits)

    async def run(self, query: Callable[[Connection], T]) -> T:
        """Raises `TimeoutError` if there is no answer in time, and stops waiting for one."""
        ticket = object()  # The same query may be running in another thread.

        def run() -> T:
            try:
                with self._engine.begin() as connection:
                    self._running[ticket] = connection.connection.driver_connection
                    return query(connection)
            finally:
                self._running.pop(ticket, None)

        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._threads, run)
        except TimeoutError:
            if hung := self._running.get(ticket):
                _cut(hung)
            raise

    def close(self) -> None:
        """Nobody is waiting for a query that is still running, so it is cut short."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for driver in list(self._running.values()):
            _cut(driver)
        self._engine.dispose()


def _set_limits(driver: Any, _: object) -> None:
    driver.execute(_POSTGRES_LIMITS)
    driver.commit()


def _cut(driver: Any) -> None:
    """Make the thread that is waiting on a connection fail at once."""
    with suppress(Exception):  # The query may have just ended, and its connection been closed.
        if hasattr(driver, "interrupt"):
            driver.interrupt()
        else:
            # A server that is frozen answers no request to cancel, so the line itself is closed.
            with socket.socket(fileno=socket.dup(driver.fileno())) as line:
                line.shutdown(socket.SHUT_RDWR)

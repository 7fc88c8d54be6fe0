"""The sending half of a WebSocket, which never makes a match wait for its reader."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from fifteentwo.storage.queries.users import User

MOST_UNSENT = 100
"""Messages, beyond what the network has buffered."""
COME_BACK = 1012


class Outbox:
    __slots__ = ("_close_code", "_sending", "_socket", "_unsent", "token", "user")

    def __init__(self, socket: WebSocket) -> None:
        self.user: User | None = None
        self.token: str | None = None
        self._socket = socket
        self._unsent: list[str] = []  # Not a deque, which takes ten times the memory when empty.
        self._sending: asyncio.Task[None] | None = None
        self._close_code: int | None = None

    @property
    def dropped(self) -> bool:
        return self._close_code is not None

    def send(self, message: str) -> None:
        if len(self._unsent) >= MOST_UNSENT:
            self._unsent.clear()
            self.drop()
        elif not self.dropped:
            self._unsent.append(message)
            self._start()

    def drop(self, code: int = COME_BACK) -> None:
        if not self.dropped:
            self._close_code = code
            self._start()

    async def flush(self) -> None:
        if self._sending:
            await self._sending

    def _start(self) -> None:
        if not self._sending:
            self._sending = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        # Starlette and uvicorn raise RuntimeError for a socket that has already closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._unsent:
                await self._socket.send_text(self._unsent.pop(0))
            if self._close_code:
                await self._socket.close(self._close_code)
        self._sending = None

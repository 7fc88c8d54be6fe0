"""uvicorn's WebSocket, with a direct way in and out for the site's streams.

Through ASGI, each message that is sent needs a task, and each that arrives wakes a dozen nested
coroutines and stops and restarts the socket. docs/architecture.md has what going round that saves.
The handshake, the framing, the pings and the closing are all still uvicorn's.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

EXTENSION = "fifteentwo.direct"
"""Where a stream's handler takes its `DirectSocket` from, among the ASGI scope's extensions."""
MOST_UNSENT = 100
"""How many messages may wait for a reader, beyond what the network holds for them."""
COME_BACK = 1012

log = logging.getLogger(__name__)


class DirectSocket(WebSocketsSansIOProtocol):
    _answer: Callable[[bytes], Awaitable[None]] | None = None
    _answering = False
    _unsent = 0
    close_code: int | None = None
    """Set once the site has decided to close the stream."""

    def handle_connect(self, event: Request) -> None:
        self._unread: list[bytes] = []
        super().handle_connect(event)
        if not self.close_sent:
            extensions: dict[str, Any] = self.scope["extensions"]
            extensions[EXTENSION] = self

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser refers back to its connection, which would stay until a full collection.
        self.conn.parser.close()

    def push(self, message: bytes) -> None:
        """Send JSON as a text message. This never waits, and cuts off a reader who falls behind."""
        if not self.close_code:
            if not _to_write:
                self.loop.call_soon(_write_all)
            _to_write.append((self, message))

    def write(self, message: bytes) -> None:
        if self.conn.state is not OPEN or self.transport.is_closing():
            return
        self._unsent = 0 if self.writable.is_set() else self._unsent + 1
        if self._unsent > MOST_UNSENT:
            self.transport.abort()
        else:
            self.conn.send_text(message)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def hang_up(self, code: int = COME_BACK) -> None:
        """Make `listen` return, so that the handler closes the stream with this code."""
        if not self.close_code:
            self.close_code = code
            self.queue.put_nowait({"type": "websocket.disconnect", "code": code})

    async def listen(self, answer: Callable[[bytes], Awaitable[None]]) -> None:
        """Give `answer` each message in turn, until either side hangs up."""
        # The handshake is over, and its headers are a quarter of what a stream holds in memory.
        self.request.headers.clear()
        self.scope["headers"].clear()  # type: ignore[attr-defined]
        del self.response
        self._answer = answer
        self._answer_unread()
        try:
            await self.receive()
        finally:
            self._answer = None

    def send_receive_event_to_app(self) -> None:
        message, self.frames = b"".join(self.frames), []
        if self.close_code or self.close_sent:
            return
        if self._unread and not self.read_paused:
            # The reader is sending faster than it is answered, so the network must hold the rest.
            self.read_paused = True
            self.transport.pause_reading()
        self._unread.append(message)
        self._answer_unread()

    def _answer_unread(self) -> None:
        if self._answer and self._unread and not self._answering:
            self._answering = True
            # uvicorn waits for these tasks when it shuts down, so a move in hand is finished.
            self.tasks.add(self.loop.create_task(self._answer_all()))

    async def _answer_all(self) -> None:
        try:
            while self._answer and self._unread and not self.close_code:
                await self._answer(self._unread.pop(0))
                if self._unread:
                    await asyncio.sleep(0)  # One reader's backlog must not hold up the others.
        except Exception:
            log.exception("A stream's message could not be answered")
            self.hang_up(1011)
        finally:
            self._answering = False
            self.tasks.discard(asyncio.current_task())
            if self.read_paused and not self.transport.is_closing():
                self.read_paused = False
                self.transport.resume_reading()


_to_write: list[tuple[DirectSocket, bytes]] = []


def _write_all() -> None:
    """Write together all that one commit's moves have pushed.

    A write leaves the processor's caches cold, so doing them between moves slows the moves.
    """
    waiting, _to_write[:] = _to_write[:], []
    for direct, message in waiting:
        direct.write(message)

"""What each departure from the usual way of doing things is worth, by taking it away."""

import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from fifteentwo.web.server.websocket import DirectSocket

from .trials import Contender, Workload, compare

_WITHOUT = "import fifteentwo.cli, fifteentwo.web.app as app; {}; fifteentwo.cli.main()"


class AsgiSocket(DirectSocket):
    """Sends and receives by uvicorn's ASGI calls, though still without Starlette's wrappers."""

    send_receive_event_to_app = WebSocketsSansIOProtocol.send_receive_event_to_app

    def push(self, message: bytes) -> None:
        self.loop.create_task(self._send_text(message.decode()))

    async def _send_text(self, text: str) -> None:
        with suppress(OSError, RuntimeError):  # The reader has gone.
            await self.send({"type": "websocket.send", "text": text})

    async def listen(self, answer: Callable[[bytes], Awaitable[None]]) -> None:
        while (message := await self.receive())["type"] == "websocket.receive":
            await answer((message.get("text") or "").encode())


def without(name: str, via: str, change: str) -> Contender:
    return Contender(f"without {name}", via, [sys.executable, "-c", _WITHOUT.format(change)])


if __name__ == "__main__":
    no_shortcut = without("shortcut.py", "http", "app.Shortcut = lambda inner: inner")
    no_garbage = without("garbage.py", "browser", "app.collect_regularly = lambda _: None")
    no_websocket = without(
        "websocket.py",
        "browser",
        "from fifteentwo.web.server import process; from benchmarks.side_doors import AsgiSocket;"
        " process.DirectSocket = AsgiSocket",
    )
    flat_out = Workload("sqlite", 200, pause=0, seconds=6)
    print("200 games, flat out")
    compare([Contender("as it is, by HTTP", "http"), no_shortcut], flat_out, rounds=5)
    streams = [Contender("as it is", "browser"), no_websocket, no_garbage]
    compare(streams, flat_out, rounds=5)
    print("5,000 games, a move every 4 s")
    crowded = Workload("sqlite", 5000, pause=4, seconds=20)
    compare(streams, crowded, rounds=1)

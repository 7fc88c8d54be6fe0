"""What every question for the coach goes through."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import Request

from fifteentwo.refusals import Refusal
from fifteentwo.site.engine_pool import Asker

from .visit import Visit


@asynccontextmanager
async def asking(visit: Visit) -> AsyncIterator[Asker]:
    """Say who is asking, count the question, and break off the work if they hang up."""
    request = visit.connection
    assert isinstance(request, Request)
    if visit.user:
        asker = Asker(visit.address, visit.user.id)
    else:
        asker = Asker(visit.address, None, request.client.port if request.client else 0)
    visit.throttle.question(asker)

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        patience.reschedule(0)

    try:
        async with asyncio.timeout(None) as patience:
            watcher = asyncio.create_task(watch())
            try:
                yield asker
            finally:
                watcher.cancel()
    except TimeoutError:
        if patience.expired():
            raise Refusal("hung_up") from None
        raise

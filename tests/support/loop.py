import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import wraps


def run_async(test):
    """Run an async test in a thread, as Playwright may be using this thread's event loop."""

    @wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(**fixtures)).result()

    return run

"""What one of the engine's processes does before it takes any job."""

import multiprocessing
import os
import threading


def settle_in() -> None:
    """Give way to the site's own process, and end when that ends, even if it is killed."""
    if hasattr(os, "nice"):
        # Any lower a priority, and other work on a busy host would starve the engine.
        os.nice(5)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


def load_engine() -> None:
    from fifteentwo.engine.analysis import warm_up

    warm_up()

"""A fault to plant in a forked site. The backup's process imports this, so it is kept light."""

import os
import time

from fifteentwo.site import backups
from fifteentwo.storage.database import daily


def stall_backups():
    """Each backup stops for good halfway, and leaves its process's id in the draft."""
    backups.back_up_today = _back_up_halfway


def _back_up_halfway(*arguments):
    def stall(_, draft):
        draft.write_text(str(os.getpid()))
        time.sleep(600)

    daily.back_up = stall
    daily.back_up_today(*arguments)

"""How each keep pegs when its play is searched, for points, against the general picture."""

import numpy as np

from ..core.counting import UNSEEN, note_unseen
from ..core.hands import FIRST_KEEP, RANKS_OF
from ..core.jit import new_struct
from ..core.position import OPENING
from ..core.tables import PEGS, TARGET, Tables
from ..search.endings import clear_stops, follow
from ..search.opponent import infer_range
from ..search.pictures import GENERAL
from ..search.walk import start_search
from ..search.work import SEARCH_WORK, TOTALS, set_picture

_SAMPLE_BELOW = 1 / 5000


def fit_eye_outcomes(tables: Tables, role: int) -> None:
    work, unseen = new_struct(SEARCH_WORK), new_struct(UNSEEN)
    work["role"], work["lanes"], work["lane_chance"] = role, 1, 1
    work["need"] = work["their_need"] = work["their_need_in"] = TARGET
    net = np.subtract.outer(np.arange(PEGS), np.arange(TOTALS))
    work["prospects"][0] = net
    set_picture(work, GENERAL)
    for keep, ranks in enumerate(RANKS_OF[FIRST_KEEP:]):
        cards = 4 * np.array(ranks) + np.arange(4)
        note_unseen(tables, unseen, cards, 1 - role)
        infer_range(tables, work, unseen, cards[:0], OPENING, -1)
        start_search(work, _SAMPLE_BELOW)
        clear_stops(work)
        follow(tables, work, OPENING, FIRST_KEEP + keep, 0, 0, 0, 0, 1)
        stops = work["stop_pegs"][0]
        tables["eye_pegging"][role, keep] = (stops * net).sum()
        chances = np.column_stack([stops[:, : PEGS - 1], stops[:, PEGS - 1 :].sum(axis=1)])
        tables["eye_outcomes"][role, keep] = np.rint(255 * np.sqrt(chances))

"""What an account chooses for itself: who may challenge it, fewer trips, and holidays."""

from collections.abc import Callable, Collection, Mapping

from typing_extensions import TypedDict

from fifteentwo.match.times import DAY, iso
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.queries import preferences as stored
from fifteentwo.storage.queries.preferences import Holiday
from fifteentwo.storage.queries.users import User, lock_players

from .. import wall_clock
from ..accounts import require_account
from ..live import Matches

HOLIDAY_DAYS = 30
"""The days allowed in the year up to today. A part of a day counts as a whole one."""
YEAR = 365 * DAY


class PreferencesView(TypedDict):
    auto_play: bool
    friends_only: bool
    hide_online: bool
    holiday_until: str | None
    holiday_days_left: int


class Preferences:
    def __init__(
        self, database: Database, matches: Matches, changed: Callable[[Collection[str]], None]
    ) -> None:
        self._database = database
        self._matches = matches
        self._changed = changed

    async def of(self, user: User) -> PreferencesView:
        switches = await self._database.read(stored.switches_of, user.id)
        holidays, now = await self._database.read(stored.holidays_of, user.id), wall_clock.now()
        current = _current(holidays, now)
        return {
            "auto_play": switches.auto_play,
            "friends_only": switches.friends_only,
            "hide_online": switches.hide_online,
            "holiday_until": iso(current.ends_at) if current else None,
            "holiday_days_left": _days_left(holidays, now),
        }

    async def switch(self, user: User, switches: Mapping[str, bool]) -> None:
        require_account(user, "change these settings")
        if switches:
            await self._database.write(stored.switch, user.id, switches, wall_clock.now())
            self._changed([user.id])

    async def set_holiday(self, user: User, days: int) -> None:
        """Be away for so many days from the holiday's start, or with 0 come back now."""
        require_account(user, "take a holiday")
        await self._database.write(_set_holiday, user.id, days, wall_clock.now())
        self._changed([user.id])
        await self._matches.follow_holiday(user.id)


def _set_holiday(transaction: Transaction, player_id: str, days: int, now: int) -> None:
    lock_players(transaction, [player_id])
    holidays = stored.holidays_of(transaction, player_id)
    current = _current(holidays, now)
    left = _days_left([one for one in holidays if one != current], now)
    if days > left:
        raise Refusal("holiday_too_long", left=left, most=HOLIDAY_DAYS)
    if current or days:
        began_at = current.began_at if current else now
        ends_at = max(now, began_at + days * DAY)
        stored.set_holiday(transaction, player_id, Holiday(began_at, ends_at), now)


def _current(holidays: list[Holiday], now: int) -> Holiday | None:
    return holidays[-1] if holidays and holidays[-1].ends_at > now else None


def _days_left(holidays: list[Holiday], now: int) -> int:
    taken = [one.ends_at - one.began_at for one in holidays if one.began_at > now - YEAR]
    return HOLIDAY_DAYS - sum(-(-length // DAY) for length in taken)

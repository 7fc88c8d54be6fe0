"""One press: sit down with whoever has waited longest for such a match, or wait in the lobby."""

from contextlib import suppress
from math import inf

from fifteentwo.match.challenges import keep_for_people
from fifteentwo.match.draft import Draft
from fifteentwo.match.settings import Settings, stored_settings
from fifteentwo.match.views import MatchView
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.queries import pairing as stored
from fifteentwo.storage.queries.users import User

from ..accounts import require_account
from ..live import Matches
from ..receipts import Receipt
from .online import is_here

OFFERS_READ = 500
ENOUGH_SECONDS = 60
"""Nobody is given shorter turns than they asked for, except that this will do in a fast match."""
_MUST_AGREE = ("rules", "rated", "best_of", "fast")
_FAULTS_OF_AN_OFFER = (
    *("seat_taken", "offer_gone", "no_such_match"),
    *("cannot_sit_together", "too_many_seat_changes"),
)
"""After one of these refusals the next offer is tried."""


class _SomeoneCameError(Exception):
    """Somebody was listed just before the caller would have been."""


class Pairing:
    def __init__(self, database: Database, matches: Matches) -> None:
        self._database = database
        self._matches = matches

    async def pair(self, user: User, settings: Settings, receipt: Receipt) -> MatchView:
        if require_account(user, "be paired").bot:
            raise Refusal("bots_not_paired")
        if not settings.listed:
            raise Refusal("pairing_is_public")
        tried: set[str] = set()

        def check(transaction: Transaction, draft: Draft) -> None:
            stored.take_turn(transaction)
            if _suitable(transaction, user, settings, {*tried, draft.match.id}):
                raise _SomeoneCameError

        while True:
            offers = await self._database.read(_suitable, user, settings, tried)
            for offer in offers:
                try:
                    room = await self._matches.join(user, offer.id, None, receipt)
                except Refusal as refusal:
                    if refusal.code not in _FAULTS_OF_AN_OFFER:
                        raise
                    tried.add(offer.id)
                    continue
                for own in (one for one in offers if one.host_id == user.id and one != offer):
                    with suppress(Refusal):  # Someone may have just joined it.
                        await self._matches.cancel(user, own.id)
                return room.view(user)
            try:
                return await self._matches.create(user, settings, receipt, keep_for_people, check)
            except _SomeoneCameError:
                continue


def _suitable(
    transaction: Transaction, user: User, wanted: Settings, but: set[str]
) -> list[stored.Offer]:
    """The oldest first, and the caller's own last, so that pressing again leads back to it."""

    def suits(offer: stored.Offer) -> bool:
        theirs = stored_settings(offer.settings)
        alike = all(getattr(theirs, name) == getattr(wanted, name) for name in _MUST_AGREE)
        here = offer.host_id == user.id or is_here(max(offer.listed_at, offer.host_seen_at or 0))
        asked_for = wanted.turn_seconds or inf
        long_enough = (theirs.turn_seconds or inf) >= (
            min(asked_for, ENOUGH_SECONDS) if wanted.fast else asked_for
        )
        return alike and long_enough and (here or not wanted.fast)

    offers = stored.offers_for(transaction, user.id, wanted.variant, but, OFFERS_READ)
    return sorted(filter(suits, offers), key=lambda one: (one.host_id == user.id, one.listed_at))

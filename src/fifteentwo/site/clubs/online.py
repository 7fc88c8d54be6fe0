"""Making the matches of competitions that are played online, and taking in their results.

The matches that are made, the endings that are read and the competition that knows of both are
committed together, so each happens exactly once, whichever process does it and wherever it dies.
"""

import asyncio
from functools import partial

from fifteentwo.clubs import online, running
from fifteentwo.clubs.competition import Pairing
from fifteentwo.clubs.online import Ending
from fifteentwo.match import log
from fifteentwo.match.draft import Draft
from fifteentwo.match.events import CountedEvent, GameEndedEvent
from fifteentwo.match.ids import new_id
from fifteentwo.match.settings import Settings
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.queries import club_matches, competitions, members
from fifteentwo.storage.queries.members import FineHand

from .. import wall_clock
from ..background import attempt
from ..chance import CHANCE
from ..live import Rooms
from .access import Opened, load_competition
from .changes import Changes, to_row

FINE_HAND = 28
AT_ONCE = 50
"""Matches made in one transaction, which holds up every move on SQLite while it lasts."""


class OnlineGames:
    def __init__(self, database: Database, rooms: Rooms, changes: Changes) -> None:
        self._database = database
        self._rooms = rooms
        self._changes = changes

    async def tend_due(self) -> None:
        for competition_id in await self._database.read(competitions.due, wall_clock.now()):
            async with self._changes.lock(competition_id):
                await attempt(partial(self._tend, competition_id))

    async def _tend(self, competition_id: str) -> None:
        """If another process gets there first, whatever is left to do stays due."""
        opened = await self._database.read(load_competition, competition_id, None)
        ended = await self._database.read(club_matches.unread, competition_id)
        competition, now = opened.competition, wall_clock.now()
        endings, hands = {}, []
        for match_id in ended:
            endings[match_id], fine = await self._read(opened, match_id)
            hands += fine

        def take_endings() -> None:
            for match_id, ending in endings.items():
                online.take_ending(competition, match_id, ending, now)
            running.follow_through(competition, "", now)

        await asyncio.to_thread(take_endings)
        ready, due_at = online.due(competition, opened.players, now)
        drafts = [_new_match(opened, pairing, now) for pairing in ready[:AT_ONCE]]
        row = to_row(opened.row, competition, now)._replace(
            due_at=now if ready[AT_ONCE:] else due_at
        )

        def store(transaction: Transaction) -> bool:
            if replaced := competitions.replace(transaction, row):
                club_matches.mark_read(transaction, ended)
                club_matches.add(
                    transaction, [draft.match.id for draft in drafts], row.club_id, row.id
                )
                members.add_hands(transaction, hands)
            return replaced

        await self._rooms.create_if(drafts, store)

    async def _read(self, opened: Opened, match_id: str) -> tuple[Ending, list[FineHand]]:
        try:
            room = await self._rooms.get(match_id)
        except Refusal:  # Everyone who played in it has deleted their account.
            return Ending(None), []
        match, events = room.match, [each.public for each in await self._rooms.told_since(room, 0)]
        sides = match.settings.form.sides
        absent = {sides[seat] for seat in match.no_shows}
        ending = Ending(
            None if match.winner is None else sides[match.winner],
            (match.scores[0], match.scores[1]),
            any(event.skunk for event in events if isinstance(event, GameEndedEvent)),
            (0 in absent, 1 in absent),
        )
        places = {user.id: member for member, user in opened.players.items()}
        fine = [
            (match.people[event.seat], event.total)
            for event in events
            if isinstance(event, CountedEvent) and event.total >= FINE_HAND
        ]
        day = str(wall_clock.today())
        return ending, [
            FineHand(new_id(CHANCE), opened.row.club_id, places[person.id], total, day)
            for person, total in fine
            if person and person.id in places
        ]


def _new_match(opened: Opened, pairing: Pairing, now: int) -> Draft:
    """One game. Seats alternate between the two sides."""
    plan = opened.competition.plan
    sides = [opened.competition.entrants[one].members for one in pairing.entrants]
    people = tuple(
        opened.players[member]
        for round_the_table in zip(*sides, strict=True)
        for member in round_the_table
    )
    settings = Settings(
        variant="partners" if people[2:] else "standard",
        target=plan.target,
        turn_seconds=plan.turn_seconds,
        private=not opened.part.club.public,
    )
    draft = Draft.new_match(settings, people, now, CHANCE)
    draft.add(log.ReserveAction("competition"))
    draft.seconds_to_come = plan.wait_seconds
    pairing.match = draft.match.id
    return draft

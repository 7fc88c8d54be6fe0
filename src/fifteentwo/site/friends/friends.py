"""Friends, blocks, and what one player may know of another."""

from typing import Literal

from typing_extensions import TypedDict

from fifteentwo.match.times import iso
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import results, ties, users
from fifteentwo.storage.queries.users import User

from .. import wall_clock
from ..accounts import Accounts, name_key, require_account
from ..history import GAMES_TALLIED, PAGE, Account, Lists, RatingView
from .challenges import Challenges
from .online import is_here

MOST_FRIENDS = 500
"""A player's own unanswered requests count towards this."""
MOST_BLOCKED = 1000

Standing = Literal["friend", "asked", "asking", "blocked"]
"""`asked` is someone whom the caller has asked, and `asking` someone who has asked the caller."""


class Friend(Account):
    online: bool
    won: int
    lost: int


class Circle(TypedDict):
    friends: list[Friend]
    asking: list[Account]
    asked: list[Account]
    blocked: list[Account]


class PlayerProfile(Friend):
    """`won` and `lost` are the caller's games against them. Only a friend is told of `online`."""

    joined: str
    rating: RatingView | None
    standing: Standing | None


class Friends:
    def __init__(
        self, database: Database, accounts: Accounts, lists: Lists, challenges: Challenges
    ) -> None:
        self._database = database
        self._accounts = accounts
        self._lists = lists
        self._challenges = challenges

    async def circle(self, user: User, most_requests: int | None = PAGE) -> Circle:
        """Friends who are here come first."""
        own = await self._database.read(ties.own_ties, user.id)
        asking = await self._database.read(ties.requests_to, user.id, most_requests)
        records = await self._records(user)
        friends = [_friend(tie, records) for tie in own if tie.friends]
        return {
            "friends": sorted(friends, key=lambda friend: not friend["online"]),
            "asking": [{"name": name, "bot": bot} for name, bot in asking],
            "asked": [_account(tie) for tie in own if _standing(tie) == "asked"],
            "blocked": [_account(tie) for tie in own if _standing(tie) == "blocked"],
        }

    async def profile(self, user: User | None, name: str) -> PlayerProfile:
        other = await self._accounts.named(name)
        account = await self._database.read(users.find_account, name_key(name))
        found = await self._database.read(ties.ties_with, user.id if user else "", [other.id])
        if not (account and found):
            raise Refusal("not_found")
        return {
            **_friend(found[0], await self._records(user) if user else {}),
            "joined": iso(account.created_at),
            "rating": (await self._lists.profile(other))["rating"],
            "standing": _standing(found[0]),
        }

    async def befriend(self, user: User, name: str) -> None:
        """Ask, or accept. Someone who has blocked the caller is never shown the request."""
        other, now = await self._other(user, name), wall_clock.now()
        if not await self._database.write(ties.say, user.id, other.id, "friend", MOST_FRIENDS, now):
            raise Refusal("too_many_friends", most=MOST_FRIENDS)

    async def block(self, user: User, name: str) -> None:
        other, now = await self._other(user, name), wall_clock.now()
        if not await self._database.write(ties.say, user.id, other.id, "block", MOST_BLOCKED, now):
            raise Refusal("too_many_blocks", most=MOST_BLOCKED)
        await self._challenges.end_between(user, other)

    async def unsay(self, user: User, name: str, kind: ties.TieKind) -> None:
        await self._database.write(ties.unsay, user.id, (await self._other(user, name)).id, kind)

    async def _other(self, user: User, name: str) -> User:
        require_account(user, "keep a list of friends")
        if (other := await self._accounts.named(name)).id == user.id:
            raise Refusal("that_is_you")
        return other

    async def _records(self, user: User) -> dict[str | None, results.Rivalry]:
        rivalries = await self._database.read(results.head_to_head, user.id, GAMES_TALLIED)
        return {rivalry.opponent_id: rivalry for rivalry in rivalries}


def _account(tie: ties.Tie) -> Account:
    return {"name": tie.name, "bot": tie.bot}


def _friend(tie: ties.Tie, records: dict[str | None, results.Rivalry]) -> Friend:
    won, lost = (records[tie.id].won, records[tie.id].lost) if tie.id in records else (0, 0)
    online = tie.friends and is_here(tie.seen_at)
    return {**_account(tie), "online": online, "won": won, "lost": lost}


def _standing(tie: ties.Tie) -> Standing | None:
    if tie.mine == "block":
        return "blocked"
    if tie.mine:
        return "friend" if tie.friends else "asked"
    return "asking" if tie.theirs == "friend" else None

"""What requests may hold."""

from typing import Annotated

from fastapi import Path, Query
from pydantic import BaseModel, ConfigDict, Field

from fifteentwo.match.answers import Answer
from fifteentwo.match.settings import Settings
from fifteentwo.match.terms import LevelName
from fifteentwo.rules import Card
from fifteentwo.rules.cards import codes
from fifteentwo.site.accounts import LONGEST_CHAT, LONGEST_PASSWORD
from fifteentwo.site.history import CURSOR
from fifteentwo.site.hosting import LONGEST_REASON

LONGEST_ENTROPY = 1024

After = Annotated[int, Query(ge=0, le=2**31, description="The last event already seen.")]
Page = Annotated[int, Query(ge=1, le=10_000)]
GameNumber = Annotated[int, Path(ge=0, le=1000, description="Counted from 1.")]
Before = Annotated[str | None, Query(pattern=CURSOR)]
PlayerName = Annotated[str, Query(max_length=1000)]
ShareKey = Annotated[str | None, Query(max_length=100, description="From a shared link.")]

# These limits are loose. The exact ones are checked later, where a refusal can be worded plainly.
_Name = Annotated[str, Field(max_length=1000, examples=["Ann"])]
_Password = Annotated[str, Field(max_length=4 * LONGEST_PASSWORD)]
_BASE64 = "^[A-Za-z0-9_-]*=*$"
_Card = Annotated[str, Field(max_length=100, examples=["5H"])]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewGuest(Body):
    name: _Name | None = None


class NewName(Body):
    name: _Name


class Credentials(Body):
    name: _Name
    password: _Password


class NewAccount(Credentials):
    join_code: str = Field(
        "", max_length=1000, description="For a site that is closed to strangers."
    )


class NewPassword(Body):
    password: _Password
    new_password: _Password


class Deletion(Body):
    password: _Password = ""


class NewMatch(Settings):
    challenge: list[_Name] | None = Field(
        default=None, min_length=1, max_length=10, description="Only these accounts may join."
    )

    def settings(self) -> Settings:
        return Settings.model_validate(self.model_dump(exclude={"challenge"}))


class Named(Body):
    name: _Name


class Switches(Body):
    """One that is left out stays as it is."""

    auto_play: bool = False
    friends_only: bool = False
    hide_online: bool = False


class HolidayLength(Body):
    days: int = Field(ge=0, le=10_000, description="From its start. 0 ends a holiday.")


class Password(Body):
    password: _Password


class NewAddress(Password):
    address: str = Field(max_length=400, examples=["ann@example.org"])


class LinkKey(Body):
    key: str = Field(max_length=200)


class Reset(LinkKey):
    new_password: _Password


class Endpoint(Body):
    endpoint: str = Field(max_length=2000, pattern="^[!-~]*$")


class PushKeys(Body):
    p256dh: str = Field(max_length=200, pattern=_BASE64)
    auth: str = Field(max_length=200, pattern=_BASE64)


class Subscription(Endpoint):
    """As a browser's `PushSubscription.toJSON()` gives it."""

    model_config = ConfigDict(extra="ignore")

    keys: PushKeys


class NewReport(Named):
    reason: str = Field(max_length=LONGEST_REASON)
    match: str | None = Field(default=None, max_length=100, description="Its chat goes too.")


class Ban(Named):
    banned: bool = True


class Renaming(Named):
    new_name: _Name


class Seen(Body):
    seq: int = Field(ge=0, le=2**31 - 1)


class Away(Body):
    away: bool


class EarlyCut(Body):
    commitment: str = Field(max_length=100)
    entropy: str = Field(max_length=LONGEST_ENTROPY)


class Chat(Body):
    text: str = Field(max_length=LONGEST_CHAT)
    key: str | None = Field(default=None, max_length=100)


class SeatChoice(Body):
    seat: int | None = None


class Rematch(Body):
    accept: bool = True


class PlayOnFrom(Body):
    step: int = Field(ge=0, le=10**6, description="A decision's, as the review gives it.")
    cpu: LevelName = "medium"


class MoveRequest(Body):
    """The prompt's id, and the one field that answers its type."""

    prompt: int
    entropy: str | None = Field(default=None, max_length=LONGEST_ENTROPY)
    cards: list[_Card] | None = Field(default=None, max_length=6)
    card: _Card | None = None
    points: int | None = None

    def answer(self) -> Answer:
        cards = self.cards and codes(sorted(map(Card, self.cards)))
        return Answer(self.prompt, self.entropy, cards, self.card, self.points)

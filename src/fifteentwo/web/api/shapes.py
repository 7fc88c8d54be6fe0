"""What requests may hold, and how answers are sent."""

from typing import Annotated, Any

from fastapi import Path, Query
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json
from starlette.responses import JSONResponse
from typing_extensions import TypedDict

from fifteentwo.matches.accounts import LONGEST_PASSWORD
from fifteentwo.matches.events import Json
from fifteentwo.matches.names import LONGEST_CHAT
from fifteentwo.rules import Card
from fifteentwo.rules.cards import codes

LONGEST_ENTROPY = 1024

After = Annotated[int, Query(ge=0, le=2**31, description="The last event already seen.")]
Page = Annotated[int, Query(ge=1, le=10_000)]
GameNumber = Annotated[int, Path(ge=0, le=1000, description="Counted from 1.")]
ShareKey = Annotated[str | None, Query(max_length=100, description="From a shared link.")]

# Generous here, so that the exact rule is checked where it can be put in a player's words.
_Name = Annotated[str, Field(max_length=1000, examples=["Ann"])]
_Password = Annotated[str, Field(max_length=4 * LONGEST_PASSWORD)]
_Card = Annotated[str, Field(max_length=100, examples=["5H"])]


class Answer(JSONResponse):
    def render(self, content: Any) -> bytes:
        return to_json(content)


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewGuest(Body):
    name: _Name | None = None


class NewName(Body):
    name: _Name


class Credentials(Body):
    name: _Name
    password: _Password


class NewPassword(Body):
    password: _Password
    new_password: _Password


class Deletion(Body):
    password: _Password = ""


class Chat(Body):
    text: str = Field(max_length=LONGEST_CHAT)
    key: str | None = Field(default=None, max_length=100)


class Rematch(Body):
    accept: bool = True


class Move(Body):
    """The prompt's id, and the one field that answers its type."""

    prompt: int
    entropy: str | None = Field(default=None, max_length=LONGEST_ENTROPY)
    cards: list[_Card] | None = Field(default=None, max_length=6)
    card: _Card | None = None
    points: int | None = None

    def answer(self) -> Json:
        """As it is stored, so that a repeat is recognised."""
        answer = self.model_dump(exclude={"prompt"}, exclude_none=True)
        if self.cards:
            answer["cards"] = codes(sorted(map(Card, self.cards)))
        return answer


class NewToken(TypedDict):
    token: str


class Events(TypedDict):
    events: list[Json]


class OpenMatch(TypedDict):
    id: str
    host: str
    rating: int | None
    provisional: bool
    settings: Json
    created: str


class LobbyPage(TypedDict):
    matches: list[OpenMatch]
    next: int | None

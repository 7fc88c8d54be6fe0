"""What a director chooses for a competition."""

from datetime import datetime, timedelta
from typing import Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from fifteentwo.zones import Zone

Format = Literal["night", "league", "knockout", "tournament"]

MOST_GAMES = 36
LONGEST_TITLE = 80


class Choices(BaseModel):
    """The fields of a plan, each checked alone. `Plan` also checks that they go together."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    name: str = Field(max_length=1000, examples=["Tuesday night"])
    format: Format = "night"
    games: int = Field(
        default=9, ge=1, le=MOST_GAMES, description="In a night. A tournament's default is 12."
    )
    meetings: int = Field(default=1, ge=1, le=4, description="Of each two entrants in a league.")
    best_of: Literal[1, 3, 5, 7] = Field(default=1, description="A tournament's default is 3.")
    qualifiers: int | None = Field(default=None, ge=2, description="By default, the top quarter.")
    seeding: Literal["listed", "random"] = "listed"
    target: Literal[121, 61] = 121
    bye: Literal["win", "half", "nothing"] = "win"
    missed: Literal["half", "nothing"] = "nothing"
    first_deal: Literal["cut", "first_named"] = "cut"
    paper: bool = Field(default=False, description="No draw is made: the cards say who met.")
    online: bool = False
    turn_seconds: int = Field(default=120, ge=10, le=3 * 86_400)
    wait_seconds: int = Field(
        default=600, ge=10, le=14 * 86_400, description="For a player to come to an online game."
    )
    starts: datetime | None = Field(default=None, strict=False)
    zone: Zone = "UTC"
    days_apart: int = Field(default=7, ge=1, le=62, description="A league's rounds.")
    place: str = Field(default="", max_length=1000)

    @field_validator("starts")
    @classmethod
    def _is_in_living_memory(cls, starts: datetime | None) -> datetime | None:
        if starts and not 1971 <= starts.year <= 2200:
            raise ValueError("give a year from 1971 to 2200")
        return starts


class Plan(Choices):
    @model_validator(mode="before")
    @classmethod
    def _defaults_of_a_tournament(cls, given: Any) -> Any:
        tournament = isinstance(given, dict) and given.get("format") == "tournament"
        return {"games": 12, "best_of": 3} | given if tournament else given

    @model_validator(mode="after")
    def _choices_agree(self) -> Self:
        if self.paper and self.online:
            raise ValueError("the setting paper cannot go with online")
        if self.paper and self.format not in ("night", "tournament"):
            raise ValueError(f'the setting paper cannot go with format "{self.format}"')
        if self.best_of > 1 and not self.has_bracket:
            raise ValueError(f'the setting best_of cannot go with format "{self.format}"')
        return self

    @property
    def has_bracket(self) -> bool:
        return self.format in ("knockout", "tournament")

    @property
    def has_cards(self) -> bool:
        """Whether everyone plays a set number of games, as a scorecard has them."""
        return self.format in ("night", "tournament")

    def time_of(self, index: int) -> datetime | None:
        """When that round is due. Only a league dates any but its first."""
        if not self.starts or (index and self.format != "league"):
            return None
        zone = ZoneInfo(self.zone)
        first = (
            self.starts.astimezone(zone) if self.starts.tzinfo else self.starts.replace(tzinfo=zone)
        )
        # Adding days to a time in a zone keeps its hour when the clocks change.
        return first + timedelta(days=self.days_apart * index)

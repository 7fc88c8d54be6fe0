"""What the host chooses for a match."""

from functools import cached_property, lru_cache
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from fifteentwo.engine.objectives import Objective
from fifteentwo.rules.house import STANDARD, Counting, Rules

from .terms import LevelName
from .times import DAY, HOUR, SECOND


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    opponent: Literal["human", "cpu"] = "human"
    cpu: LevelName = "medium"
    turn_seconds: int | None = Field(
        default=300, ge=10, le=3 * DAY // SECOND, description="Defaults to null against the CPU."
    )
    log: Literal["basic", "detailed"] = "basic"
    private: bool = False
    rated: bool = False
    best_of: Literal[1, 3, 5, 7] = 1
    target: Literal[121, 61] = 121
    counting: Counting = "auto"
    crib_flush: Literal[5, 4] = 5
    next_dealer: Literal["loser", "alternate"] = "loser"
    skunks_count_double: bool = False

    @field_validator("best_of", mode="before")
    @classmethod
    def _true_is_not_one(cls, given: Any) -> Any:
        # Python holds True equal to 1, so as it stands it would pass for a best of one.
        return str(given) if isinstance(given, bool) else given

    @model_validator(mode="before")
    @classmethod
    def _no_clock_against_the_cpu(cls, given: Any) -> Any:
        solo = isinstance(given, dict) and given.get("opponent") == "cpu"
        return {"turn_seconds": None, **given} if solo else given

    @model_validator(mode="after")
    def _rated_is_standard(self) -> Self:
        if self.rated and self.opponent == "cpu":
            raise ValueError("a rated match is between two people")
        if self.rated and (self.rules != STANDARD or self.skunks_count_double):
            raise ValueError("a rated match is played by the standard rules")
        return self

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.target, self.counting, self.crib_flush)

    @property
    def objective(self) -> Objective:
        """What Master and the coach play for."""
        return "skunks" if self.skunks_count_double else "win"

    @cached_property
    def as_json(self) -> str:
        return self.model_dump_json()

    @cached_property
    def games_needed(self) -> int:
        """How many games win the match."""
        return self.best_of // 2 + 1

    @cached_property
    def fast(self) -> bool:
        """Whether its turns are so short that the players must stay at the table."""
        return self.turn_seconds is not None and self.turn_seconds * SECOND < HOUR

    @property
    def listed(self) -> bool:
        """Whether it is offered in the lobby."""
        return self.opponent == "human" and not self.private


@lru_cache(maxsize=1024)
def stored_settings(text: str) -> Settings:
    """Settings from their JSON. Matches with the same settings share one object, to save memory."""
    return Settings.model_validate_json(text)

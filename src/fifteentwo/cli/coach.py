"""The `score`, `discard` and `review` commands."""

import json
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Context, Option

from fifteentwo.engine import coach
from fifteentwo.engine.coach.answers import Decision, DiscardAnalysis, Review, ReviewSeat
from fifteentwo.engine.objectives import check_objective
from fifteentwo.rules import CribbageError, Record, Rules, load_record
from fifteentwo.rules.cards import SUIT_SYMBOLS
from fifteentwo.rules.errors import quote

from .output import say, table

AsJson = Annotated[bool, Option("--json", help="Answer in JSON.")]
CribFlush = Annotated[int, Option(help="Cards needed for a flush in the crib: 5 or 4.")]
PlayingFor = Annotated[
    str, Option(metavar="win|skunks", help="With skunks, a skunk is worth 3 and a plain win 2.")
]

_LUCK: dict[Literal["first_deal", "deals", "starters", "unseen_cards"], str] = {
    "first_deal": "Dealing first",
    "deals": "Cards dealt",
    "starters": "Starters",
    "unseen_cards": "What the other held",
}


def score(
    cards: Annotated[
        list[str], Argument(help="Five cards, the starter last or named: 3 4 4 5 with an 8 cut.")
    ],
    crib: Annotated[bool, Option("--crib", help="Count them as a crib.")] = False,
    crib_flush: CribFlush = 5,
    as_json: AsJson = False,
) -> None:
    """Count a hand or a crib."""
    count = coach.count_hand(" ".join(cards), crib, Rules(crib_flush=crib_flush))
    if as_json:
        print(json.dumps(count))
        return
    rows = [
        (item["kind"].capitalize(), _faces(item["cards"]), str(item["points"]))
        for item in count["items"]
    ]
    say(
        count["understood"],
        "",
        *table("<<>", [*rows, ("Total", "", str(count["total"]))]),
        "",
        count["call"],
        *count["notes"],
    )


def discard(
    context: Context,
    cards: Annotated[
        list[str], Argument(help="Six cards, and perhaps the score and whose crib it is.")
    ],
    dealer: Annotated[bool, Option("--dealer", help="It is your crib.")] = False,
    pone: Annotated[bool, Option("--pone", help="It is their crib.")] = False,
    score: Annotated[
        str, Option(metavar="MINE-THEIRS", help="A star marks the dealer: 108*-97.")
    ] = "0-0",
    target: Annotated[int, Option(help="121 or 61.")] = 121,
    crib_flush: CribFlush = 5,
    objective: PlayingFor = "win",
    as_json: AsJson = False,
) -> None:
    """Rank the 15 discards by their chance of winning the game, or with skunks counted."""
    from fifteentwo.rules.positions import RoleNeededError, read_discard

    if dealer and pone:
        raise CribbageError("give --dealer or --pone, not both")
    # The flag's default must not contradict a score that is typed along with the cards.
    if (source := context.get_parameter_source("score")) and source.name == "DEFAULT":
        score = ""
    role, rules = dealer if dealer or pone else None, Rules(target, crib_flush=crib_flush)
    # The position is checked first, so that a typing error is reported before the engine loads.
    try:
        read_discard(" ".join(cards), role, score, rules)
    except RoleNeededError:
        raise CribbageError("say whose crib it is: give --dealer or --pone") from None
    answer = coach.analyse_discard(" ".join(cards), role, score, rules, check_objective(objective))
    if as_json:
        print(json.dumps(answer))
        return
    whose = "Your crib" if answer["dealer"] else "Their crib"
    skunks = _skunk_column(answer)
    rows = [
        (
            _faces(option["discard"]),
            _faces(option["keep"]),
            *(f"{option['hand']:.1f}", f"{option['crib']:.1f}", f"{option['pegging']:+.1f}"),
            f"{option['win']:.1%}",
            *(f"{option[kind]:.1%}" for kind in skunks),
            option["grade"],
        )
        for option in answer["options"]
    ]
    heading = ("Throw", "Keep", "Hand", whose, "Pegging", "Win", *map(str.title, skunks), "")
    best = answer["options"][0]
    say(
        answer["understood"],
        "",
        *table(f"<<>>>>{'>' * len(skunks)}<", [heading, *rows]),
        "",
        *_wrapped(f"Throw {_faces(best['discard'])}. {best['reason']}"),
        *answer["notes"],
    )


def _skunk_column(answer: DiscardAnalysis) -> list[Literal["skunk", "skunked"]]:
    """The likelier kind of skunk, if it bears on the choice. Both would not fit in 80 columns."""
    best, *others = answer["options"]
    kind: Literal["skunk", "skunked"] = "skunk" if best["skunk"] > best["skunked"] else "skunked"
    told = any("skunk" in option["findings"] for option in (best, *others))
    return [kind] if told or answer["objective"] == "skunks" else []


def review(
    file: Annotated[Path, Argument(help="A game record.")],
    objective: PlayingFor = "win",
    as_json: AsJson = False,
) -> None:
    """Grade every decision of a game, and split its result into luck and skill."""
    from fifteentwo.rules import replay

    record = load_record(file)
    # The record is replayed first, so that a fault in it is reported before the engine loads.
    list(replay(record))
    aim = check_objective(objective)
    answer = coach.review_game(record, aim)
    if as_json:
        print(json.dumps(answer))
        return
    names = _names(record)
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, record.scores, strict=True))
    say(f"{scores}. {_result(record, names)}.")
    if not record.deals:
        say("No cards were dealt, so there is nothing to review.")
        return
    if aim == "skunks":
        say("Skunks count: in each loss, a skunk is worth a quarter of a win.")
    for name, seat in zip(names, answer["seats"], strict=True):
        say("", f"Costliest mistakes by {name}:{_instead_of_mistakes(seat)}")
        for decision in (answer["decisions"][at] for at in seat["costliest"]):
            say(
                f"  Deal {decision['deal']}, {decision['kind']}: {_move(decision['chosen'])} "
                f"instead of {_move(decision['best'])} cost {decision['loss']:.1%}",
                *_wrapped(decision["reason"], "    "),
            )
    if answer["decisions"]:
        say("", *_decision_table(answer["decisions"], names))
    say("", *_split_table(answer, names))


def _result(record: Record, names: list[str]) -> str:
    if record.winner is None:
        return "Both players left, so nobody won"
    if record.ending == "played":
        return f"{names[record.winner]} won"
    return f"{names[1 - record.winner]} {record.ending}, so {names[record.winner]} won"


def _instead_of_mistakes(seat: ReviewSeat) -> str:
    if seat["costliest"]:
        return ""
    tally = seat["tally"]
    chose = tally["discard"]["decisions"] + tally["play"]["decisions"] + tally["count"]["decisions"]
    return " none worth a mention" if chose else " none, as they made no choices"


def _names(record: Record) -> list[str]:
    names = [quote(player.name, 24)[1:-1] for player in record.players]
    return names if names[0] != names[1] else [f"{name} ({n})" for n, name in enumerate(names)]


def _decision_table(decisions: list[Decision], names: list[str]) -> list[str]:
    rows = [
        (
            *(str(decision["deal"]), names[decision["seat"]], decision["kind"]),
            _move(decision["chosen"]),
            _move(decision["best"]) if decision["grade"] != "best" else "",
            f"{decision['win']:.1%}",
            f"{decision['loss']:.1%}" if decision["loss"] else "",
            "made by the clock" if decision["timed_out"] else decision["grade"],
        )
        for decision in decisions
    ]
    heading = ("Deal", "Player", "Move", "Chosen", "Best", "Win", "Loss", "Grade")
    return table("><<<<>><", [heading, *rows])


def _split_table(answer: Review, names: list[str]) -> list[str]:
    splits = [seat["split"] for seat in answer["seats"]]
    parts = {
        f"Luck: {label.lower()}": [s["luck"][key] for s in splits] for key, label in _LUCK.items()
    }
    parts["Skill: own mistakes"] = [split["skill"]["own"] for split in splits]
    parts["Skill: the other's mistakes"] = [split["skill"]["opponent"] for split in splits]
    if any(decision["timed_out"] for decision in answer["decisions"]):
        parts["The clock: own moves"] = [split["skill"]["own_clock"] for split in splits]
        parts["The clock: the other's moves"] = [s["skill"]["opponent_clock"] for s in splits]
    if answer["ending"] != "played":
        parts["Stopping early"] = [split["stopped"] for split in splits]
    return table(
        "<>>",
        [
            ("Winning chance", *names),
            ("Before the game", "50.0%", "50.0%"),
            *((label, *(f"{part:+z.1%}" for part in pair)) for label, pair in parts.items()),
            ("Result", *(f"{split['outcome']:.1%}" for split in splits)),
        ],
    )


def _move(move: int | list[str]) -> str:
    return str(move) if isinstance(move, int) else _faces(move)


def _faces(codes: Iterable[str]) -> str:
    return " ".join(code[0].replace("T", "10") + SUIT_SYMBOLS.get(code[1:], "") for code in codes)


def _wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, 80, initial_indent=indent, subsequent_indent=indent)

"""The `score` and `discard` commands."""

import json
from typing import Annotated, Literal

from typer import Argument, Context, Option

from fifteentwo.engine import coach
from fifteentwo.engine.coach.answers import DiscardAnalysis
from fifteentwo.engine.objectives import check_objective
from fifteentwo.rules import CribbageError, Rules

from .options import AsJson, CribFlush, PlayingFor, VariantOption, read_variant, was_given
from .output import faces, say, table, wrapped


def score(
    cards: Annotated[list[str], Argument(help="The hand and then the starter, as in 3 4 4 5 8.")],
    crib: Annotated[bool, Option("--crib", help="Count them as a crib.")] = False,
    crib_flush: CribFlush = 5,
    variant: VariantOption = "standard",
    as_json: AsJson = False,
) -> None:
    """Count a hand or a crib. A hand is four cards, or three in five_card."""
    rules = Rules(crib_flush=crib_flush, variant=read_variant(variant))
    count = coach.count_hand(" ".join(cards), crib, rules)
    if as_json:
        print(json.dumps(count))
        return
    rows = [
        (item["kind"].capitalize(), faces(item["cards"]), str(item["points"]))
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
    cards: Annotated[list[str], Argument(help="Six cards, as in 5H 5C 6D JS 9C KD.")],
    dealer: Annotated[bool, Option("--dealer", help="It is your crib.")] = False,
    pone: Annotated[bool, Option("--pone", help="It is their crib.")] = False,
    score: Annotated[
        str, Option(metavar="MINE-THEIRS", help="The score. A star marks the dealer: 108*-97.")
    ] = "0-0",
    target: Annotated[int, Option(help="The score that wins: 121 or 61.")] = 121,
    crib_flush: CribFlush = 5,
    objective: PlayingFor = "win",
    as_json: AsJson = False,
) -> None:
    """Rank the 15 ways to discard from six cards, and say why the best is best."""
    from fifteentwo.rules.positions import RoleNeededError, read_discard

    if dealer and pone:
        raise CribbageError("give --dealer or --pone, not both")
    # The flag's default must not contradict a score that is typed along with the cards.
    if not was_given(context, "score"):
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
            faces(option["discard"]),
            faces(option["keep"]),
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
        *wrapped(f"Throw {faces(best['discard'])}. {best['reason']}"),
        *answer["notes"],
    )


def _skunk_column(answer: DiscardAnalysis) -> list[Literal["skunk", "skunked"]]:
    """The likelier kind of skunk, if it bears on the choice. Both would not fit in 80 columns."""
    best, *others = answer["options"]
    kind: Literal["skunk", "skunked"] = "skunk" if best["skunk"] > best["skunked"] else "skunked"
    told = any("skunk" in option["findings"] for option in (best, *others))
    return [kind] if told or answer["objective"] == "skunks" else []

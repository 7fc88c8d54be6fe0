"""The `review` command."""

import json
from collections.abc import Sequence
from typing import Literal, cast

from fifteentwo.engine import coach
from fifteentwo.engine.coach.answers import Decision, Review
from fifteentwo.engine.coach.points.answers import PointsDecision, PointsReview
from fifteentwo.engine.objectives import check_objective
from fifteentwo.rules import Record, load_record
from fifteentwo.rules.errors import quote

from .options import AsJson, PlayingFor, RecordFile
from .output import faces, say, table, wrapped

_KINDS: tuple[Literal["discard", "play", "count"], ...] = ("discard", "play", "count")
_Labels = dict[Literal["first_deal", "deals", "starters", "unseen_cards"], str]
_FROM_A_SCORE: _Labels = {"first_deal": "The score at the start"}
_LUCK: _Labels = {
    "first_deal": "Dealing first",
    "deals": "Cards dealt",
    "starters": "Starters",
    "unseen_cards": "What the other held",
}


def review(
    file: RecordFile,
    objective: PlayingFor = "win",
    as_json: AsJson = False,
) -> None:
    """Grade every decision of a game, and split a standard game's result into luck and skill."""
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
    if "measure" in answer:
        _say_in_points(cast(PointsReview, answer), names)
    else:
        _say_in_chances(answer, names, _LUCK | _FROM_A_SCORE if record.start else _LUCK)


def _say_in_chances(answer: Review, names: list[str], luck: _Labels) -> None:
    if answer["objective"] == "skunks":
        say("Skunks count: in each loss, a skunk is worth a quarter of a win.")
    for seat, name in enumerate(names):
        _say_mistakes(name, seat, answer["seats"][seat]["costliest"], answer["decisions"])
    if answer["decisions"]:
        say("", *_decision_table(answer["decisions"], names))
    say("", *_split_table(answer, names, luck))


def _say_in_points(answer: PointsReview, names: list[str]) -> None:
    say(*wrapped(answer["note"]))
    for seat, name in enumerate(names):
        _say_mistakes(name, seat, answer["seats"][seat]["costliest"], answer["decisions"])
    rows = [
        (name, *(f"{seat[kind]['loss']:.1f}" for kind in _KINDS))
        for name, seat in zip(names, answer["seats"], strict=True)
    ]
    say("", *table("<>>>", [("Points given up", "Discards", "Play", "Counts"), *rows]))


def _say_mistakes(
    name: str, seat: int, costliest: list[int], decisions: Sequence[Decision | PointsDecision]
) -> None:
    chose = any(each["seat"] == seat and not each["timed_out"] for each in decisions)
    none = " none worth a mention" if chose else " none, as they made no choices"
    say("", f"Costliest mistakes by {name}:{'' if costliest else none}")
    for decision in (decisions[at] for at in costliest):
        loss = decision["loss"]
        cost = f"{loss:.1f} points" if "measure" in decision else f"{loss:.1%}"
        say(
            f"  Deal {decision['deal']}, {decision['kind']}: {_move(decision['chosen'])} "
            f"instead of {_move(decision['best'])} cost {cost}",
            *wrapped(decision["reason"], "    "),
        )


def _result(record: Record, names: list[str]) -> str:
    form = record.rules.form
    if record.winner is None:
        return f"{'Both' if form.seats == 2 else 'All the'} players left, so nobody won"
    won = " and ".join(name for at, name in enumerate(names) if form.together(at, record.winner))
    if record.ending == "played":
        return f"{won} won"
    quitter = names[form.left_of(record.winner)] if form.seats == 2 else "The last player"
    return f"{quitter} {record.ending}, so {won} won"


def _names(record: Record) -> list[str]:
    names = [quote(player.name, 24)[1:-1] for player in record.players]
    return (
        names
        if len(set(names)) == len(names)
        else [f"{name} ({n})" for n, name in enumerate(names)]
    )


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


def _split_table(answer: Review, names: list[str], luck: _Labels) -> list[str]:
    splits = [seat["split"] for seat in answer["seats"]]
    parts = {
        f"Luck: {label.lower()}": [s["luck"][key] for s in splits] for key, label in luck.items()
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
    return str(move) if isinstance(move, int) else faces(move)

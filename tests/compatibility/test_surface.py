"""Changes are planted in what this version offers, to see which of them the comparison reports."""

import copy
import json
from dataclasses import field, make_dataclass
from pathlib import Path
from typing import Annotated

import pytest
import typer
from typer import Option

import fifteentwo
from fifteentwo import Rules
from fifteentwo.cli import app
from tests.compatibility import surface


def test_stored_data_may_gain_fields_and_nothing_else():
    was = {"a": [1, {"b": None}]}
    assert surface.missing(was, {"a": [1, {"b": None, "c": 3}], "d": 4}) == []
    assert surface.missing(was, {"a": [2, {}]}) == ["/a/0", "/a/1/b"]
    assert surface.missing(was, {"a": [True, {"b": None}]}) == ["/a/0"]


# Python


def python_faults_with(monkeypatch, name, planted):
    before = surface.python_names()
    if callable(planted):
        planted.__module__ = "fifteentwo.planted"
    monkeypatch.setattr(fifteentwo, name, planted)
    return surface.python_faults(before, surface.python_names())


@pytest.mark.parametrize(
    ("planted", "fault"),
    [
        (lambda text, need=None, strict=False: 0, None),
        (lambda text, need=None, *, strict=False: 0, None),
        (lambda text="", need=None: 0, None),
        (lambda text: 0, "need: is gone or changed"),
        (lambda text, count=None: 0, "need: is gone or changed"),
        (lambda text, need=5: 0, "need/default: is gone or changed"),
        (lambda text, need: 0, "need/default: is gone or changed"),
        (lambda text, *, need=None: 0, "need/place: is gone or changed"),
        (lambda text, strict=False, need=None: 0, "need/place: is gone or changed"),
        (lambda text, /, need=None: 0, "text/by_name: is gone or changed"),
        (lambda text, need=None, *, strict: 0, "strict: is now required"),
    ],
)
def test_a_function_may_only_gain_optional_parameters(monkeypatch, planted, fault):
    expected = [f"fifteentwo.read_cards/parameters/{fault}"] if fault else []
    assert python_faults_with(monkeypatch, "read_cards", planted) == expected


@pytest.mark.parametrize(
    ("added", "faults"),
    [
        (("face_up", bool, False), []),
        (("face_up", bool), ["fifteentwo.Play/parameters/face_up: is now required"]),
    ],
)
def test_a_class_may_only_gain_fields_with_defaults(monkeypatch, added, faults):
    planted = make_dataclass("Play", ["seat", "card", added], slots=True)
    assert python_faults_with(monkeypatch, "Play", planted) == faults


@pytest.mark.parametrize(("target", "faults"), [(121, 0), (61, 1)])
def test_default_rules_may_gain_a_field_but_not_change_one(monkeypatch, target, faults):
    before = surface.python_names()
    added = [("new_rule", bool, field(default=False))]
    rules = make_dataclass("Rules", added, bases=(Rules,), frozen=True)(target)
    monkeypatch.setattr(fifteentwo.Game.start.__func__, "__defaults__", (0, rules, (0, 0)))
    found = surface.python_faults(before, surface.python_names())
    fault = "fifteentwo.Game.start/parameters/rules/default/target: is gone or changed"
    assert found == [fault] * faults


@pytest.mark.parametrize(
    ("name", "planted", "place"),
    [
        ("CardError", type("CardError", (ValueError,), {}), "caught_as/CribbageError"),
        ("Move", fifteentwo.Discard | fifteentwo.Play | fifteentwo.Count, "includes/Muggins"),
        ("DECK", fifteentwo.DECK[::-1], "value"),
    ],
)
def test_a_name_must_keep_its_meaning(monkeypatch, name, planted, place):
    fault = f"fifteentwo.{name}/{place}: is gone or changed"
    assert python_faults_with(monkeypatch, name, planted) == [fault]


def test_a_name_may_come_but_not_go(monkeypatch):
    before = surface.python_names()
    monkeypatch.setattr(fifteentwo, "__all__", [*set(fifteentwo.__all__) - {"verify"}, "rules"])
    monkeypatch.delattr(fifteentwo.View, "legal")
    assert surface.python_faults(before, surface.python_names()) == [
        "fifteentwo.View.legal: is gone or changed",
        "fifteentwo.verify: is gone or changed",
    ]


# Commands


def with_a_new_flag(level: str, seed: int | None = None, quiet: bool = False): ...
def with_its_argument_renamed(strength: str, seed: int | None = None): ...
def without_its_flag(level: str): ...
def with_a_required_flag(level: str, name: Annotated[str, Option()], seed: int | None = None): ...
def with_a_second_argument(level: str, name: str, seed: int | None = None): ...
def with_another_type(level: int, seed: int | None = None): ...


def command_faults_with(name, planted):
    changed = typer.Typer(add_completion=False)
    changed.registered_commands = list(app.registered_commands)
    changed.command(name)(planted)
    return surface.command_faults(surface.commands(), surface.commands(changed))


@pytest.mark.parametrize(
    ("planted", "fault"),
    [
        (with_a_new_flag, None),
        (with_its_argument_renamed, None),
        (without_its_flag, "--seed: is gone"),
        (with_a_required_flag, "--name: is now required"),
        (with_a_second_argument, "argument 2: is now required"),
        (with_another_type, "argument 1: no longer takes string"),
    ],
)
def test_a_command_may_only_gain_optional_flags(planted, fault):
    expected = [f"fifteentwo/engine/{fault}"] if fault else []
    assert command_faults_with("engine", planted) == expected


def test_a_command_may_come_but_not_go_or_change_a_default():
    assert command_faults_with("shuffle", with_a_new_flag) == []
    after = surface.commands()
    del after["verify"]
    after["arena"]["properties"]["--games"] |= {"default": 10, "minimum": 2}
    assert surface.command_faults(surface.commands(), after) == [
        "fifteentwo/verify: is gone",
        "fifteentwo/arena/--games: the default is no longer 1000",
        "fifteentwo/arena/--games: minimum is stricter",
    ]


def test_a_setting_may_come_but_not_go_or_change_its_default():
    after = surface.settings()
    variables = after["properties"]
    variables["FIFTEENTWO_ADDRESS"] = variables.pop("FIFTEENTWO_HOST")
    variables["FIFTEENTWO_PORT"]["default"] = 80
    assert surface.setting_faults(surface.settings(), after) == [
        "settings/FIFTEENTWO_HOST: is gone",
        "settings/FIFTEENTWO_PORT: the default is no longer 8121",
    ]


# HTTP

RELEASED = json.loads((Path(__file__).parent / "0.1/openapi.json").read_text())
GONE = object()
TEXT, NULL = {"type": "string"}, {"type": "null"}
SETTINGS, VIEW = "components schemas Settings", "components schemas MatchView"
ME, DISCARD = "paths /api/v1/me get", "paths /api/v1/study/discard get"


def route_faults_with(place, value):
    """Set or remove what is at `place` in the released description, and compare the two."""
    changed = parent = copy.deepcopy(RELEASED)
    *steps, last = (int(step) if len(step) == 1 else step for step in place.split())
    for step in steps:
        parent = parent[step]
    if value is GONE:
        del parent[last]
    elif last == "append":
        parent.append(value)
    else:
        parent[last] = value
    return surface.route_faults(RELEASED, changed)


def prompt(kind, **fields):
    fields = {"id": {"type": "integer"}, "type": {"const": kind, **TEXT}, **fields}
    return {"type": "object", "properties": fields, "required": [*fields]}


CARDS = {"type": "array", "items": TEXT}
PROMPTS = [
    prompt("cut"),
    prompt("discard", number={"type": "integer"}),
    prompt("play", legal=CARDS),
    prompt("count", cards=CARDS, crib={"type": "boolean"}),
    prompt("muggins", cards=CARDS, claim={"type": "integer"}),
]


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths /api/v1/clubs", {"get": {"responses": {}}}),
        ("components schemas Club", {"type": "object"}),
        (f"{DISCARD} parameters append", {"name": "objective", "in": "query", "schema": TEXT}),
        (f"{DISCARD} parameters 0 required", False),
        (f"{DISCARD} parameters 0 schema maxLength", 4000),
        (f"{DISCARD} description", "Other words."),
        (f"{ME} responses 200 content application/json schema", prompt("cut")),
        (f"{SETTINGS} properties variant", TEXT),
        (f"{SETTINGS} properties opponent enum append", "local"),
        (f"{VIEW} properties games_needed", {"type": "integer"}),
        (f"{VIEW} required append", "games_needed"),
        (f"{VIEW} properties settings", {"$ref": "#/components/schemas/Settings"}),
        (f"{VIEW} properties phase anyOf 0 enum", ["discard", "play"]),
        (f"{VIEW} properties scores", {"type": "array", "prefixItems": [{"type": "integer"}] * 2}),
        ("components schemas Prompt", {"oneOf": PROMPTS}),
    ],
)
def test_the_routes_may_gain(place, value):
    assert route_faults_with(place, value) == []


def test_schemas_and_the_names_within_paths_may_be_renamed():
    text = json.dumps(RELEASED).replace('Move"', 'MoveRequest"').replace("match_id", "match")
    renamed = json.loads(text)
    assert "Move" not in renamed["components"]["schemas"]
    assert surface.route_faults(RELEASED, renamed) == []


@pytest.mark.parametrize(
    ("place", "value", "fault"),
    [
        ("paths /api/v1/me", GONE, "GET /api/v1/me: is gone"),
        (f"{ME} responses 200", GONE, "200 application/json: is gone"),
        (f"{ME} security", [{"token": []}], "needs other credentials"),
        (f"{DISCARD} parameters 1", GONE, "query role: is gone"),
        (f"{DISCARD} parameters 1 required", True, "query role: is now required"),
        (f"{DISCARD} parameters 0 schema maxLength", 20, "query cards: maxLength is stricter"),
        (f"{DISCARD} parameters 0 schema pattern", "^5", "query cards: pattern is stricter"),
        (f"{DISCARD} parameters 0 schema enum", ["5H"], "query cards: takes fewer values"),
        ("paths /api/v1/guests post requestBody required", True, "body: is now required"),
        (f"{SETTINGS} properties rated", GONE, "rated: is gone"),
        (f"{SETTINGS} required", ["target"], "target: is now required"),
        (f"{SETTINGS} properties private default", True, "the default is no longer False"),
        (f"{SETTINGS} properties best_of enum", [1, 3], "best_of: takes fewer values"),
        (f"{SETTINGS} properties turn_seconds anyOf 1", GONE, "no longer takes null"),
        (f"{SETTINGS} properties turn_seconds anyOf 0 minimum", 30, "minimum is stricter"),
        (f"{VIEW} properties held", GONE, "held: is gone"),
        (f"{VIEW} required 0", GONE, "id: may now be absent"),
        (f"{VIEW} properties seq", TEXT, "seq: may now be string"),
        (f"{VIEW} properties seq", {}, "seq: may now be anything"),
        (f"{VIEW} properties id", {"anyOf": [TEXT, NULL]}, "id: may now be null"),
        (f"{VIEW} properties starter", NULL, "starter: is now always null"),
        (f"{VIEW} properties scores items", TEXT, "scores/[]: may now be string"),
        (f"{VIEW} properties status enum 0", "waiting", "status: has lost a value"),
        ("components schemas SeatView properties guest", GONE, "players/[]/guest: is gone"),
        ("components schemas Prompt", {"oneOf": PROMPTS[1:]}, "prompt/type: has lost a value"),
    ],
)
def test_the_routes_may_not_lose_or_change(place, value, fault):
    faults = route_faults_with(place, value)
    assert faults
    assert all(each.endswith(fault) for each in faults), faults

"""What a version offers to programs, as plain data that a later version must still include."""

import inspect
from importlib import import_module

import typer

from fifteentwo.cli import app

PUBLIC = ["fifteentwo", "fifteentwo.rules.events", "fifteentwo.engine", "fifteentwo.engine.coach"]


def offered():
    """Public names with their parameters, and commands with their flags."""
    names = {}
    for module in map(import_module, PUBLIC):
        own = [
            n for n, it in vars(module).items() if getattr(it, "__module__", 0) == module.__name__
        ]
        for name in getattr(module, "__all__", own):
            thing = getattr(module, name)
            names[f"{module.__name__}.{name}"] = _parameters(thing)
            for member in vars(thing) if inspect.isclass(thing) else ():
                if not member.startswith("_"):
                    names[f"{module.__name__}.{name}.{member}"] = _parameters(
                        getattr(thing, member)
                    )
    for name, command in typer.main.get_command(app).commands.items():
        names[f"fifteentwo {name}"] = {flag: True for each in command.params for flag in each.opts}
    return names


def _parameters(thing):
    ours = str(getattr(thing, "__module__", "")).startswith("fifteentwo")
    if not (ours and callable(thing)) or (inspect.isclass(thing) and issubclass(thing, Exception)):
        return {}
    parameters = inspect.signature(thing).parameters.values()
    return {
        each.name: each.kind is each.KEYWORD_ONLY or place for place, each in enumerate(parameters)
    }


def answers(player, matches):
    """What the site tells a player about what it has stored."""
    paths = ["/me", "/me/games", "/me/matches", "/me/opponents", "/leaderboard"]
    paths += [path for match in matches for path in (match, f"{match}/events")]
    found = {path: player.get(path) for path in paths}
    for match in matches:
        del found[match]["now"]
    return found


def missing(old, new, path=""):
    """Where `new` differs from `old`, other than by having more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(f"{path}/{key}", value, new.get(key, ...)) for key, value in old.items()]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = [(f"{path}/{at}", *pair) for at, pair in enumerate(zip(old, new, strict=True))]
    else:
        return [] if old == new else [path]
    return [fault for where, was, now in pairs for fault in missing(was, now, where)]

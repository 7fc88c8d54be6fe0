"""What a version offers to programs, as plain data, and how a later version can break it.

Anything may be added, so long as a program that does not know of it is unaffected.
"""

import dataclasses
import inspect
import re
from importlib import import_module
from typing import get_args

import typer
from pydantic import TypeAdapter

from fifteentwo.cli import app
from fifteentwo.web.server.config import PREFIX, Config
from tests.compatibility.schemas import Schema, input_faults, output_faults

PUBLIC = ["fifteentwo", "fifteentwo.rules.events", "fifteentwo.engine", "fifteentwo.engine.coach"]


def missing(old, new, path=""):
    """Where the JSON data `new` differs from `old`, other than by having more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(f"{path}/{key}", value, new.get(key, ...)) for key, value in old.items()]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = [(f"{path}/{at}", *pair) for at, pair in enumerate(zip(old, new, strict=True))]
    else:
        # Python takes True to equal 1, and JSON does not.
        return [] if old == new and isinstance(old, bool) == isinstance(new, bool) else [path]
    return [fault for where, was, now in pairs for fault in missing(was, now, where)]


# Python


def python_names():
    """Each public name, and each public member of a public class, with how it is used."""
    names = {}
    for module in map(import_module, PUBLIC):
        own = [
            n for n, it in vars(module).items() if getattr(it, "__module__", 0) == module.__name__
        ]
        for name in getattr(module, "__all__", own):
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            names[path] = _describe(thing)
            for member in dir(thing) if inspect.isclass(thing) else ():
                if not member.startswith("_"):
                    names[f"{path}.{member}"] = _describe(getattr(thing, member))
    return names


def _describe(thing):
    if isinstance(thing, tuple):
        return {"value": repr(thing)}
    if members := get_args(thing):
        return {"includes": {each.__name__: {} for each in members if inspect.isclass(each)}}
    if not (callable(thing) and str(getattr(thing, "__module__", "")).startswith("fifteentwo")):
        return {"callable": callable(thing)}
    if inspect.isclass(thing) and issubclass(thing, Exception):
        return {"caught_as": {base.__name__: {} for base in thing.__mro__}}
    parameters = {}
    for place, each in enumerate(inspect.signature(thing).parameters.values()):
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            parameters[each.name] = facts = {}
            if each.kind is not each.KEYWORD_ONLY:
                facts["place"] = place
            if each.kind is not each.POSITIONAL_ONLY:
                facts["by_name"] = True
            if dataclasses.is_dataclass(each.default):
                facts["default"] = dataclasses.asdict(each.default)
            elif each.default is not each.empty:
                facts["default"] = repr(each.default)
    return {"parameters": parameters}


def python_faults(old, new):
    faults = [f"{place[1:]}: is gone or changed" for place in missing(old, new)]
    for name in old.keys() & new.keys():
        was, now = (names[name].get("parameters", {}) for names in (old, new))
        required = [each for each in now if each not in was and "default" not in now[each]]
        faults += [f"{name}/parameters/{each}: is now required" for each in required]
    return faults


# Commands


def commands(app=app):
    """Each command as a JSON Schema, whose fields are its flags and its numbered arguments."""
    found = {}
    for name, command in typer.main.get_command(app).commands.items():
        found[name] = {"type": "object", "properties": {}, "required": []}
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        for each in command.params:
            schema = TypeAdapter(each.type_descriptor.annotation).json_schema()
            facts = {"default": each.default, "minimum": each.min, "maximum": each.max}
            schema |= {key: value for key, value in facts.items() if value is not None}
            if each in arguments:
                spellings = [f"argument {arguments.index(each) + 1}"]
            else:
                spellings = [*each.opts, *each.secondary_opts]
            found[name]["properties"] |= dict.fromkeys(spellings, schema)
            found[name]["required"] += spellings[:1] * each.required
    return found


def command_faults(old, new):
    was, now = (Schema([{"type": "object", "properties": each}]) for each in (old, new))
    return list(input_faults(was, now, "fifteentwo"))


# Settings


def settings(schema=None):
    """The variables that a site reads, as a JSON Schema."""
    fields = (schema or Config.model_json_schema())["properties"]
    # The browsers' push services are theirs to change.
    fields.get("push_hosts", {}).pop("default", None)
    return {"type": "object", "properties": {PREFIX + k.upper(): v for k, v in fields.items()}}


def setting_faults(old, new):
    return list(input_faults(Schema([old]), Schema([new]), "settings"))


# HTTP


def route_faults(old, new):
    """Compare two OpenAPI descriptions."""
    faults, routes = [], _routes(new)
    for route, was in _routes(old).items():
        if (now := routes.get(route)) is None:
            faults.append(f"{route}: is gone")
            continue
        if any(way not in now["security"] for way in was["security"]):
            faults.append(f"{route}: needs other credentials")
        faults += input_faults(_request(was, old), _request(now, new), route)
        responses = _responses(now, new)
        for name, schema in _responses(was, old).items():
            if name in responses:
                faults += output_faults(schema, responses[name], f"{route} {name}")
            else:
                faults.append(f"{route} {name}: is gone")
    return faults


def _routes(document):
    """Each operation by its method and path. A caller never sees the names within a path."""
    return {
        f"{method.upper()} {re.sub(r'{.*?}', '{}', path)}": {
            "security": document.get("security", [{}]),
            "slots": re.findall(r"{(.*?)}", path),
            **operation,
        }
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def _request(operation, document):
    """All that a caller sends, as one object: the parameters, and the body in each media type."""
    fields, required = {}, []
    for each in operation.get("parameters", []):
        in_path = each["in"] == "path"
        name = f"{each['in']} {operation['slots'].index(each['name']) if in_path else each['name']}"
        fields[name] = each["schema"]
        required += [name] * each.get("required", False)
    body = operation.get("requestBody", {})
    for media, content in body.get("content", {}).items():
        fields[media] = content.get("schema", {})
    required += ["body"] * body.get("required", False)
    return Schema([{"type": "object", "properties": fields, "required": required}], document)


def _responses(operation, document):
    return {
        f"{status} {media}".strip(): Schema([content.get("schema", {})], document)
        for status, response in operation["responses"].items()
        for media, content in response.get("content", {"": {}}).items()
    }

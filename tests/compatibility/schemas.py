"""Compares two JSON Schemas by the values that they allow, however each is named or laid out."""

UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")


class Schema:
    """The values that fit any of `parts`. References in them are looked up in `document`."""

    def __init__(self, parts, document=None):
        self._document = document
        self.defaults = [part["default"] for part in parts if "default" in part]
        self.alternatives = [each for part in parts for each in self._expand(part)]

    def _expand(self, part):
        if "$ref" in part:
            target = self._document
            for key in part["$ref"].split("/")[1:]:
                target = target[key]
            return self._expand(target)
        if choices := part.get("anyOf") or part.get("oneOf"):
            return [each for choice in choices for each in self._expand(choice)]
        return [part]

    @property
    def types(self):
        """The JSON types that are allowed. A part that names none counts as "anything"."""
        return {each.get("type", "anything") for each in self.alternatives}

    def of_type(self, name):
        parts = [each for each in self.alternatives if each.get("type") == name]
        return Schema(parts, self._document)

    @property
    def values(self):
        """The values that are listed, or None if any value of the type will do."""
        lists = [[it["const"]] if "const" in it else it.get("enum") for it in self.alternatives]
        return None if None in lists else {value for values in lists for value in values}

    def keyword(self, name):
        """That keyword's value in each alternative, or None where it has none."""
        return [each.get(name) for each in self.alternatives]

    @property
    def required(self):
        """The fields that every alternative must have."""
        return set.intersection(*(set(names or ()) for names in self.keyword("required")))

    @property
    def inner(self):
        """The schema of each field by its name, of a list's items, and of a mapping's values."""
        found = {}
        for each in self.alternatives:
            for name, part in each.get("properties", {}).items():
                found.setdefault(name, []).append(part)
            if each.get("type") == "array":
                found.setdefault("[]", []).extend(each.get("prefixItems", [each.get("items", {})]))
            if isinstance(each.get("additionalProperties"), dict):
                found.setdefault("*", []).append(each["additionalProperties"])
        return {name: Schema(parts, self._document) for name, parts in found.items()}


def input_faults(old, new, place):
    """Where `new` refuses something that `old` took, or assumes something else in its absence."""
    if old.defaults and new.defaults[:1] != old.defaults[:1]:
        yield f"{place}: the default is no longer {old.defaults[0]!r}"
    if "anything" in new.types:
        return
    for name in sorted(old.types):
        wider = "number" if name == "integer" and name not in new.types else name
        if wider not in new.types:
            yield f"{place}: no longer takes {name}"
            continue
        was, now = old.of_type(name), new.of_type(wider)
        if now.values is not None and not (was.values and was.values <= now.values):
            yield f"{place}: takes fewer values"
        yield from (f"{place}: {keyword} is stricter" for keyword in _stricter(was, now))
        yield from (f"{place}/{field}: is now required" for field in now.required - was.required)
        yield from _inner_faults(was, now, place, input_faults)


def output_faults(old, new, place):
    """Where `new` no longer promises what `old` did. It may add fields and listed values."""
    if "anything" in old.types:
        return
    for name in sorted(new.types):
        wider = "number" if name == "integer" and name not in old.types else name
        if wider not in old.types:
            yield f"{place}: may now be {name}"
            continue
        was, now = old.of_type(wider), new.of_type(name)
        if was.values and now.values and not was.values <= now.values:
            yield f"{place}: has lost a value"
        for field in (was.required - now.required) & now.inner.keys():
            yield f"{place}/{field}: may now be absent"
        yield from _inner_faults(was, now, place, output_faults)
    if new.types < old.types and new.types == {"null"}:
        yield f"{place}: is now always null"


def _inner_faults(old, new, place, compare):
    now = new.inner
    for name, was in old.inner.items():
        if name in now:
            yield from compare(was, now[name], f"{place}/{name}")
        else:
            yield f"{place}/{name}: is gone"


def _stricter(old, new):
    """The keywords by which `new` refuses more than `old` did."""
    for names, sign in ((UPPER_BOUNDS, 1), (LOWER_BOUNDS, -1)):
        for name in names:
            was, now = (
                max(float("inf") if bound is None else sign * bound for bound in it.keyword(name))
                for it in (old, new)
            )
            if now < was:
                yield name
    for name in ("pattern", "format"):
        if None not in new.keyword(name) and not set(old.keyword(name)) <= set(new.keyword(name)):
            yield name
    was_closed, is_closed = (
        all(extra is False for extra in it.keyword("additionalProperties")) for it in (old, new)
    )
    if is_closed and not was_closed:
        yield "additionalProperties"

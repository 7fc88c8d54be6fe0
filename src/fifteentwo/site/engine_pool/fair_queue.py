"""A queue in which groups, and the groups within them, are served in rotation."""

import time
from collections import OrderedDict
from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)
Path = tuple[Hashable, ...]
"""The names of the groups that an item is in, widest first."""

REST_SECONDS = 0.25
"""A group that has had nothing in the queue for this long comes back as a newcomer."""


class _Group(Generic[T]):
    def __init__(self) -> None:
        self.size = 0
        self.items: list[T] = []
        self.groups: dict[Hashable, _Group[T]] = {}
        """In the order of their turns."""
        self.newcomers: dict[Hashable, None] = {}
        """Those of `groups` that have not been served yet, in the order of their coming."""
        self.served_newcomer = False

    def in_order(self) -> Iterator[T]:
        yield from self.items
        # Newcomers get only every other turn, so that a flood of them cannot shut out the rest.
        regulars = (name for name in self.groups if name not in self.newcomers)
        both = (regulars, self.newcomers) if self.served_newcomer else (self.newcomers, regulars)
        for names in both:
            for name in names:
                yield from self.groups[name].in_order()


class FairQueue(Generic[T]):
    """A group gets the same share however many items it has, and one that asks seldom goes first.

    An item keeps its place until it is removed, so it can be served several times.
    """

    def __init__(self) -> None:
        self._all: _Group[T] = _Group()
        self._paths: dict[T, Path] = {}
        self._left_at: OrderedDict[Path, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._paths)

    def __contains__(self, item: T) -> bool:
        return item in self._paths

    def __iter__(self) -> Iterator[T]:
        """The items, starting with the one that should be served next."""
        return self._all.in_order()

    def add(self, item: T, path: Path) -> None:
        rested = time.monotonic() - REST_SECONDS
        while self._left_at and next(iter(self._left_at.values())) < rested:
            self._left_at.popitem(last=False)
        self._paths[item] = path
        group = self._all
        for depth, name in enumerate(path, 1):
            if name not in group.groups:
                group.groups[name] = _Group()
                if self._left_at.pop(path[:depth], None) is None:
                    group.newcomers[name] = None
            group = group.groups[name]
            group.size += 1
        group.items.append(item)

    def served(self, item: T) -> None:
        """Send each group that this item is in to the back."""
        group = self._all
        for name in self._paths[item]:
            group.served_newcomer = name in group.newcomers
            group.newcomers.pop(name, None)
            group.groups[name] = group.groups.pop(name)
            group = group.groups[name]

    def remove(self, item: T) -> None:
        path, group = self._paths.pop(item), self._all
        for depth, name in enumerate(path, 1):
            inner = group.groups[name]
            inner.size -= 1
            if not inner.size:
                del group.groups[name]
                group.newcomers.pop(name, None)
                self._left_at[path[:depth]] = time.monotonic()
            group = inner
        group.items.remove(item)

    def one_too_many(self, path: Path, most: int) -> T | None:
        """If a group has more than `most` items, the newest of whoever has the most within it."""
        group = self._all
        for name in path:
            group = group.groups[name]
        if group.size <= most:
            return None
        while group.groups:
            # Among equals a regular gives way to a newcomer, and otherwise the last to come does.
            ranked = {
                inner: (inner.size, name not in group.newcomers, place)
                for place, (name, inner) in enumerate(group.groups.items())
            }
            group = max(ranked, key=ranked.__getitem__)
        return group.items[-1]

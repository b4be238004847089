"""What to change in one JSON value to get another. docs/api.md describes it for clients."""

from collections.abc import Callable, Iterator
from operator import ne
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Log(Generic[T]):
    """A list that grows at its end and may lose its start. Only what is sent gets described."""

    __slots__ = ("describe", "items")

    def __init__(self, items: tuple[Any, ...], describe: Callable[[Any], T]) -> None:
        self.items, self.describe = items, describe

    def __iter__(self) -> Iterator[T]:
        return map(self.describe, self.items)


class Differences:
    """First `drop` so many items from the start of each list, then `set` each value, in order."""

    __slots__ = ("drop", "set")

    def __init__(self) -> None:
        self.drop: dict[str, int] = {}
        self.set: dict[str, Any] = {}

    def of_fields(self, prefix: str, old: dict[Any, Any], new: dict[Any, Any]) -> None:
        for key, value in new.items():
            if type(value) is Log:
                self.of_log(f"{prefix}{key}", old[key], value)
            elif value != old[key]:
                self._of_value(f"{prefix}{key}", old[key], value)

    def of_log(self, path: str, old: Log[Any], new: Log[Any]) -> None:
        if old.items is new.items:
            return
        try:
            gone = old.items.index(new.items[0])
        except (ValueError, IndexError):
            gone = len(old.items)
        kept = len(old.items) - gone
        if not kept or old.items[gone:] != new.items[:kept]:
            if old.items != new.items:
                self.set[path] = new
            return
        if gone:
            self.drop[path] = gone
        for place in range(kept, len(new.items)):
            self.set[f"{path}.{place}"] = new.describe(new.items[place])

    def _of_value(self, path: str, old: Any, new: Any) -> None:
        kind = type(new) if type(old) is type(new) else None
        if kind is dict and old.keys() == new.keys():
            self.of_fields(f"{path}.", old, new)
        elif kind is list and len(old) + 1 == len(new) and old == new[:-1]:
            self.set[f"{path}.{len(old)}"] = new[-1]
        elif kind is list and (place := _only_difference(old, new)) is not None:
            self._of_value(f"{path}.{place}", old[place], new[place])
        else:
            self.set[path] = new


def _only_difference(old: list[Any], new: list[Any]) -> int | None:
    if len(old) != len(new):
        return None
    differs = list(map(ne, old, new))
    return differs.index(True) if differs.count(True) == 1 else None

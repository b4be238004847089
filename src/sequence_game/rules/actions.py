"""Actions, and the entries of a history."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from sequence_game.rules.cards import parse_card
from sequence_game.rules.errors import IllegalActionError, NotationError, quote
from sequence_game.rules.spaces import in_reading_order, parse_space

_FORMS = {
    "play": "play 2S b1",
    "dead": "dead 2S",
    "pass": "pass",
    "draw": "draw",
    "forfeit": "forfeit 2S",
    "lock": "lock b5 f5",
}
TURN_KINDS = ("play", "pass")  # A turn has exactly one of these.
# These come from the table, not from a player's hand, and are never listed as legal.
TABLE_KINDS = ("coached", "agreed", "resigned")
_MADE: dict[str, Action] = {}  # Text that is in standard notation already needs no parsing.


class Action(str):
    """An action in standard notation: a string that knows its parts.

    >>> action = Action("Play 10♥  I2")
    >>> action, action.kind, action.card, action.space
    ('play TH i2', 'play', 'TH', 'i2')

    A part that an action lacks is empty. `ends` are the two spaces that a `lock` names.
    """

    kind: str
    card: str
    space: str
    ends: tuple[str, ...]

    def __new__(cls, text: str) -> Action:
        if isinstance(text, Action):
            return text
        if isinstance(text, str) and text in _MADE:
            return _MADE[text]
        match text.split() if isinstance(text, str) else []:
            case [first, *words]:
                return _parse(first.lower(), words)
        raise NotationError(code="not-an-action", text=quote(text))


class Entry(NamedTuple):
    """One line of a history, such as `0 play 2S b1`."""

    seat: int
    action: Action

    def __str__(self) -> str:
        return f"{self.seat} {self.action}"

    @classmethod
    def parse(cls, text: str) -> Entry:
        match text.split(maxsplit=1) if isinstance(text, str) else []:
            case [seat, action] if seat.isdecimal() and len(seat) <= 3:
                return cls(int(seat), Action(action))
        raise NotationError(code="not-an-entry", text=quote(text))


@cache
def action(kind: str, card: str = "", space: str = "", ends: tuple[str, ...] = ()) -> Action:
    """An action from parts that are already in standard notation. There are a few thousand."""
    made = str.__new__(Action, " ".join(filter(None, (kind, card, space, *ends))))
    made.kind, made.card, made.space, made.ends = kind, card, space, ends
    _MADE[made] = made
    return made


def own_action(text: str) -> Action:
    """An action that a player may ask for alone, which the table's entries are not."""
    if (move := Action(text)).kind in TABLE_KINDS:
        raise IllegalActionError(code="table-decides")
    return move


def _parse(kind: str, words: list[str]) -> Action:
    match kind, words:
        case "play", [_, *_, space]:
            return action(kind, parse_card(" ".join(words[:-1])), parse_space(space))
        case (("dead" | "forfeit"), [_, *_]):
            return action(kind, parse_card(" ".join(words)))
        case "lock", [_, _]:
            return action(kind, ends=tuple(in_reading_order(map(parse_space, words))))
        case _, [] if kind in ("pass", "draw", *TABLE_KINDS):
            return action(kind)
    if kind in _FORMS or kind in TABLE_KINDS:
        typed = quote(" ".join([kind, *words]))
        raise NotationError(code="malformed-action", text=typed, example=_FORMS.get(kind, kind))
    raise NotationError(code="unknown-action", text=quote(kind))

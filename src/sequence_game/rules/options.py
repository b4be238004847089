"""The options that a table can choose."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any

from sequence_game.rules.cards import SUITS, parse_card, tidy
from sequence_game.rules.errors import RulesError, quote
from sequence_game.rules.formats.fields import plain_key
from sequence_game.rules.formats.layouts import parse_layout
from sequence_game.rules.layout import STANDARD, Layout
from sequence_game.rules.seating import HAND_SIZES, is_whole, sides_for

_RANGES = {"sequences_to_win": (1, 3), "hand_size": (3, 7), "trades_per_turn": (1, 7)}
_SET_BY_TABLE = ("sequences_to_win", "hand_size")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The printed game, unless told otherwise. `None` leaves a number to the size of the table."""

    manual_draw: bool = False
    must_trade_dead: bool = False
    sequences_to_win: int | None = None
    hand_size: int | None = None
    trades_per_turn: int = 1
    full_board_draws: bool = False
    wild_jacks: str = "CD"
    lock: str = "run"
    layout: Layout = STANDARD

    def __post_init__(self) -> None:
        for name in SWITCHES:
            if not isinstance(value := getattr(self, name), bool):
                raise RulesError(code="option-not-boolean", option=name, text=quote(value))
        for name, (low, high) in _RANGES.items():
            if (value := getattr(self, name)) is None and name in _SET_BY_TABLE:
                continue
            if not is_whole(value) or not low <= value <= high:
                raise RulesError(
                    code="option-out-of-range", option=name, least=low, most=high, text=quote(value)
                )
            object.__setattr__(self, name, int(value))
        object.__setattr__(self, "wild_jacks", _parse_suits(self.wild_jacks))
        object.__setattr__(self, "lock", _parse_lock(self.lock))
        object.__setattr__(self, "layout", parse_layout(self.layout))

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{k}={v!r}' for k, v in self.to_json().items())})"

    def is_wild(self, card: str) -> bool:
        """Whether a card is a jack that puts a chip on any open space."""
        card = parse_card(card)
        return card[0] == "J" and card[1] in self.wild_jacks

    def is_remover(self, card: str) -> bool:
        """Whether a card is a jack that takes a chip away."""
        card = parse_card(card)
        return card[0] == "J" and card[1] not in self.wild_jacks

    def at_table(self, players: int, sides: int) -> Rules:
        """These rules, with the numbers that were left to the table filled in."""
        sides_for(players, sides)
        if self.sequences_to_win and self.hand_size:
            return self
        return replace(
            self,
            sequences_to_win=self.sequences_to_win or (2 if sides == 2 else 1),
            hand_size=self.hand_size or HAND_SIZES[players],
        )

    def to_json(self) -> dict[str, Any]:
        """The options that differ from the defaults."""
        return _differences(self, _PRINTED)

    @classmethod
    def from_json(cls, options: object) -> Rules:
        if not isinstance(options, dict):
            raise RulesError(code="rules-not-an-object", text=quote(options))
        names = [field.name for field in fields(cls)]
        chosen: dict[str, Any] = {}
        for key, value in options.items():
            if (name := plain_key(key)) not in names:
                raise RulesError(code="unknown-option", text=quote(key), options=", ".join(names))
            if name in chosen:
                raise RulesError(code="option-twice", option=name)
            chosen[name] = value
        return cls(**chosen)


# The options that are either on or off.
SWITCHES = tuple(field.name for field in fields(Rules) if isinstance(field.default, bool))


def house_rules(rules: Rules, players: int, sides: int) -> dict[str, Any]:
    """As JSON, how a game's filled-in rules differ from the usual ones at its table."""
    return _differences(rules, _usual_at(players, sides))


@cache
def _usual_at(players: int, sides: int) -> Rules:
    return _PRINTED.at_table(players, sides)


def _differences(rules: Rules, usual: Rules) -> dict[str, Any]:
    return {
        name: list(value) if name == "layout" else value
        for name, value in vars(rules).items()
        if value != getattr(usual, name)
    }


def _parse_suits(text: object) -> str:
    suits = sorted(tidy(text))
    if len(suits) != 2 or len(set(suits) & set(SUITS)) != 2:
        raise RulesError(code="bad-wild-jacks", text=quote(text))
    return "".join(suits)


def _parse_lock(text: object) -> str:
    lock = tidy(text).lower()
    if lock not in ("run", "five"):
        raise RulesError(code="bad-lock", text=quote(text))
    return lock


_PRINTED = Rules()

"""The parts of a table that everyone at it may see. They are stored, and sent, as they are."""

from dataclasses import dataclass
from typing import Literal, get_args

Colour = Literal["blue", "green", "red"]
Phase = Literal["lobby", "playing", "over"]
Reaction = Literal["hello", "good_luck", "thanks", "be_right_back", "back", "good_game"]
Question = Literal["draw", "resign", "rematch"]
Automatic = Literal["bot", "timer", "forced"]
NoticeKind = Literal[
    "card_lost", "reshuffle", "timer", "stand_in", "reissued", "host", "talk", "vote", "seat"
]

COLOURS: tuple[Colour, ...] = get_args(Colour)
DRAW_SECONDS = 5
"""How long a bot lets a person take over a manual draw before it plays."""


@dataclass(frozen=True, slots=True)
class Move:
    """What an entry of the history did. Draws are left out."""

    index: int
    seat: int
    kind: str
    card: str | None
    space: str | None
    removed: int | None
    """The side whose chip was taken away."""
    sequences: int
    """How many sequences it finished."""
    automatic: Automatic | None


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that everyone is told. Each has a higher `id` than the last."""

    id: int
    kind: NoticeKind
    seat: int | None
    text: str


@dataclass(frozen=True, slots=True)
class Message:
    """A line of chat, or else a reaction. `author` is the `id` of a seat."""

    id: int
    author: str
    name: str
    text: str | None
    reaction: Reaction | None


@dataclass(frozen=True, slots=True)
class Vote:
    """An open question, which passes when every seat in `waiting` has agreed."""

    question: Question
    seat: int
    agreed: tuple[int, ...]
    waiting: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Call:
    """An accusation of table talk, waiting for the host."""

    caller: int
    accused: int


@dataclass(frozen=True, slots=True)
class Score:
    """One player's line in the scorebook."""

    id: str
    name: str
    games: int = 0
    wins: int = 0
    draws: int = 0


@dataclass(frozen=True, slots=True)
class Result:
    """A finished game. Its record is at `/api/games/{id}`."""

    id: str
    number: int
    winners: tuple[str, ...]
    """Their names; none for a draw."""

"""What the coach reports. Chances are from 0 to 1, with a drawn game shared among the sides.

Beside each field such as `reason_facts` is one such as `reason`, for the same in English. It is
empty until `analysis.in_english` fills it.
"""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from sequence_game.docstrings import describe_fields

Verdict = Literal["forced", "best", "fine", "mistake", "blunder"]
Lapse = Literal["missed_win", "missed_block", "wasted_jack"]
MistakeKind = Literal[Lapse, "missed_sequence", "missed_removal", "missed_build", "missed_trade"]
Theme = Literal["win", "sequence", "block", "remove", "fork", "build", "patience"]
Cause = Literal["skill", "luck", "even", "resignation", "drawn", "unfinished"]
TurningKind = Literal[Lapse, "mistake", "lucky_draw", "unlucky_draw"]


class _Described:
    # The server sends these as they are, and documents each field with its docstring.
    __pydantic_config__: ClassVar = {"json_schema_extra": describe_fields}


@dataclass(frozen=True)
class Fact(_Described):
    """Something that the coach has found, which any language can put into a sentence."""

    code: str
    """The id of a message in the catalogues."""
    values: dict[str, str | int] = field(hash=False)
    """Cards and spaces are in standard notation, and several are separated by spaces."""


def fact(code: str, /, **values: str | int) -> Fact:
    return Fact(code, values)


@dataclass(frozen=True)
class Suggestion(_Described):
    """An action, and what the coach makes of it."""

    action: str
    kind: str
    card: str | None
    space: str | None
    win_chance: float
    loss: float
    """How far it falls short of the best action."""
    spaces: tuple[str, ...]
    """The spaces that the reason speaks of."""
    reason_facts: tuple[Fact, ...]
    reason: str = ""


@dataclass(frozen=True)
class Threat(_Described):
    """An open space on which one more chip would give a side a sequence."""

    side: int
    space: str
    card: str
    spaces: tuple[str, ...]
    """The run or runs that it would finish, with `space` itself."""
    wins: bool
    unseen: int
    """Copies of `card` in the deck or in other hands."""
    text_facts: tuple[Fact, ...]
    text: str = ""


@dataclass(frozen=True)
class Hint(_Described):
    """Advice for one seat, from its view alone."""

    win_chance: float
    suggestions: tuple[Suggestion, ...]
    """The best few, best first; none when the seat has nothing to do."""
    tolerance: float
    """A loss up to this is within the evaluator's own error."""
    threats: tuple[Threat, ...]
    """Every side's, the most urgent first."""
    unseen: dict[str, int]
    """For each of the 52 cards, the copies in the deck or in other hands."""
    unseen_wild: int
    unseen_removers: int


@dataclass(frozen=True)
class Step(_Described):
    """What one entry of the history did."""

    index: int
    seat: int
    action: str
    kind: str
    card: str | None
    space: str | None
    removed: int | None
    """The side whose chip was taken away."""
    sequences: int
    """How many sequences it finished."""
    drawn: str | None
    """The card that the seat drew with it, which only that seat saw."""
    lost_card: int | None
    """The seat whose chance to draw it ended."""
    reshuffled: bool


@dataclass(frozen=True)
class Judgement(_Described):
    """One action against the best, from the view of the seat that took it."""

    index: int
    """Its place in the record's `actions`."""
    seat: int
    action: str
    best: str
    win_chance: float
    """After the action, and before the card that it draws."""
    loss: float
    verdict: Verdict
    """`fine` is not the best, but within the evaluator's own error of it. A lapse is never that."""
    lapse: Lapse | None
    mistake_kind: MistakeKind | None
    """For a mistake or a blunder: its lapse, or else what the best action would have done."""
    suggestions: tuple[Suggestion, ...]
    """The best few, best first."""
    comment_facts: tuple[Fact, ...]
    """How it compares with the best."""
    reason_facts: tuple[Fact, ...]
    """What the action did."""
    comment: str = ""
    reason: str = ""

    @property
    def is_error(self) -> bool:
        return self.verdict in ("mistake", "blunder")


@dataclass(frozen=True)
class Draw(_Described):
    """A card drawn, and how much better it was than the average card in the deck."""

    index: int
    seat: int
    card: str
    luck: float


@dataclass(frozen=True)
class Account(_Described):
    """One player's game, in chances of winning."""

    seat: int
    decisions: int
    """Actions that had an alternative."""
    lost: float
    """By choices: the sum of every loss, and the cost of any card not drawn in time."""
    error_rate: float
    """The mean loss of the decisions made while the game was in doubt."""
    mistakes: int
    """Blunders are counted apart."""
    blunders: int
    mistake_kinds: dict[MistakeKind, int] = field(hash=False)
    """The mistakes and blunders of each kind."""
    cards_lost: int
    deal_luck: float
    luck: float
    """Won or lost by cards, the deal included."""


@dataclass(frozen=True)
class TurningPoint(_Described):
    """The one error or card that did most for the winners."""

    index: int
    """Its place in the record's `actions`."""
    seat: int
    kind: TurningKind
    swing: float
    """What the error cost, or how far the card was from an average one."""


@dataclass(frozen=True)
class Conclusion(_Described):
    """Who won, and why."""

    winner: int | None
    cause: Cause
    """`even` is a win with no edge in either skill or luck."""
    turning_point: TurningPoint | None
    """An error after a win by skill, and a card after a win by luck, if any one stood out."""


@dataclass(frozen=True)
class Review(_Described):
    """A game, told apart into choices and luck."""

    moves: tuple[Judgement, ...]
    """One for each play."""
    other_moves: tuple[Judgement, ...]
    """Trades, locks and forfeits."""
    draws: tuple[Draw, ...]
    players: tuple[Account, ...]
    chances: tuple[tuple[float, ...], ...]
    """For each seat, its side's chance as it saw it, after 0, 1, 2... of the record's actions."""
    tolerance: float
    """A loss up to this is within the evaluator's own error, and is not called a mistake."""
    conclusion: Conclusion
    summary_facts: tuple[Fact, ...]
    """The conclusion. Each names a `seat` or a team's `colour`, if it is about anyone."""
    summary: str = ""


@dataclass(frozen=True)
class Solution(_Described):
    """How an answer to a puzzle compares with the best move."""

    correct: bool
    answer: Suggestion
    best: Suggestion
    lead: float
    """How much more often the best move won than its nearest rival, when both were played out."""
    margin: float
    """The 95% margin of `lead`."""
    rollouts: int
    """Games played out after each."""

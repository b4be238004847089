"""One game at a table, with what the table knows about it beyond the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from sequence_game.rules.game import Game

Automatic = Literal["bot", "timer", "forced"]
# Each keeps a game out of ratings.
Irregularity = Literal["helped", "reissued", "resumed", "taken_back"]


@dataclass(frozen=True, slots=True)
class Move:
    """What an entry of the history did."""

    index: int
    seat: int
    kind: str
    card: str | None
    space: str | None
    removed: int | None  # the side whose chip was taken away
    sequences: int
    automatic: Automatic | None


@dataclass(frozen=True, slots=True)
class Call:
    """An accusation of table talk, waiting for the host."""

    caller: int
    accused: int


@dataclass(slots=True)
class Deal:
    game: Game
    id: str
    number: int
    salt: str
    fingerprint: str
    cuts: list[dict[int, str]]
    acted_at: float
    clock_from: float  # when the wait for the current turn, or for forfeits, began
    paused_at: float | None = None
    recent: tuple[Move, ...] = ()  # the last round, without its draws
    call: Call | None = None
    reissued: tuple[int, ...] = ()  # seats with a new token, until their person plays a turn
    offered: tuple[int, ...] = ()  # sides whose offer of a draw failed, until their next turn
    called_on_turn: int = 0
    draw_timed_by_client: bool = False  # The player's device will say when their time is up.
    taken_back: int = 0  # how many times a move was undone
    dealt_to: Mapping[int, str] = field(default_factory=dict)  # the player each seat counts for
    played_for: tuple[int, ...] = ()  # a person's seat, for each turn that a bot or the timer took
    irregular: tuple[Irregularity, ...] = ()

    def mark(self, irregularity: Irregularity) -> None:
        self.irregular = tuple(sorted({*self.irregular, irregularity}))

    def restart_clock(self, now: float) -> None:
        """Give the turn its whole time, from now or from when a paused timer next runs."""
        self.clock_from = self.paused_at or now

    def shift_times(self, seconds: float) -> None:
        self.acted_at += seconds
        self.clock_from += seconds
        if self.paused_at is not None:
            self.paused_at += seconds

"""What is trained, in what order, and for how long."""

from dataclasses import dataclass, field

from sequence_game import Rules

Table = tuple[int, int, Rules]


@dataclass(frozen=True)
class Stage:
    """One net's training. Its learning rate falls in a straight line to nothing."""

    name: str
    parent: str | None  # The stage whose net it starts from.
    rounds: int
    rate: float
    tables: tuple[Table, ...] = field(repr=False)
    rival: str | None = None  # A shipped net that takes the other side, in place of self-play.

    @property
    def sides(self) -> int:
        return self.tables[0][1]


def _mix(sides: int, *shares: tuple[int, int]) -> tuple[Table, ...]:
    """Tables of each size in these proportions, with one game under each house rule."""
    printed = [(players, sides, Rules()) for players, share in shares for _ in range(share)]
    variants = [
        *(Rules(sequences_to_win=n) for n in (1, 2, 3) if n != 4 - sides),
        *(Rules(hand_size=n) for n in (3, 4, 5, 6, 7)),
        Rules(full_board_draws=True),
    ]
    sizes = [players for players, _ in shares]
    return (*printed, *((players, sides, rules) for players in sizes for rules in variants))


RECIPE = (
    Stage("duel", None, 4000, 8e-3, _mix(2, (2, 120))),
    Stage("teams", "duel", 2000, 5e-3, _mix(2, (4, 160), (6, 80), (8, 60), (10, 60), (12, 120))),
    Stage("three", "duel", 2000, 5e-3, _mix(3, (3, 200), (6, 80), (9, 50), (12, 50))),
)

EXPLOITER = (Stage("duel", None, 1000, 8e-3, ((2, 2, Rules()),), rival="duel"),)
"""A fresh net that meets only the shipped expert, to find out how far that can be beaten."""

"""What is remembered of a finished game, for its players and for its group."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from sequence_game.rules.game import Game
from sequence_game.tables.deal import Irregularity
from sequence_game.tables.table import Table

# If a bot or the timer makes more of a person's moves than this, the play isn't their own.
_TURNS_EXCUSED = 2


@dataclass(frozen=True, slots=True)
class Entrant:
    """Whoever had a seat: a member, a bot, or else a guest."""

    name: str = ""
    bot: str | None = None
    member: str | None = None
    stood_in: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    id: str  # the game's, unless it was entered by hand
    played_at: float
    sides: int
    winner: int | None
    seats: tuple[Entrant, ...]  # Seat n is on side n % sides.
    hints: bool = False
    irregular: tuple[Irregularity, ...] = ()
    entered_by: str | None = None  # the member who entered it by hand
    struck: bool = False

    def judged_member(self, seat: int) -> str | None:
        """The member whose own, unaided play this seat's was."""
        entrant = self.seats[seat]
        return None if entrant.stood_in or self.hints or self.irregular else entrant.member

    def with_members(self, members: Mapping[int, str]) -> "Result":
        """With a member in each of these seats. A member's name is kept in one place, not here."""
        seats = tuple(
            replace(seat, name="", member=members[n]) if n in members else seat
            for n, seat in enumerate(self.seats)
        )
        return replace(self, seats=seats)


@dataclass(frozen=True, slots=True)
class Outcome:
    """A result, and whom it counts for."""

    result: Result
    group: str | None
    players: Mapping[int, str]  # by seat


def outcome_at(table: Table) -> Outcome | None:
    """Of the game that has just ended, if it counts for anyone."""
    deal = table.deal
    if deal is None or not (table.group or deal.dealt_to):
        return None
    seats = tuple(
        Entrant(seat.name, stood_in=deal.played_for.count(number) > _TURNS_EXCUSED)
        if seat.person
        else Entrant(seat.name, seat.bot)
        for number, seat in enumerate(table.seats)
    )
    irregular = deal.irregular
    if deal.taken_back:
        irregular += ("taken_back",)
    # A seat that was reissued and came back to the same player never changed hands.
    if all(table.seats[number].player == player for number, player in deal.dealt_to.items()):
        irregular = tuple(kind for kind in irregular if kind != "reissued")
    winner = deal.game.winner
    result = Result(deal.id, table.changed_at, table.sides, winner, seats, table.hints, irregular)
    return Outcome(result, table.group, deal.dealt_to)


def result_of_record(game_id: str, finished_at: float, game: Game) -> Result:
    """For a game that was played before its player was known."""
    seats = tuple(map(Entrant, game.info["names"], game.info["bots"]))
    return Result(game_id, finished_at, game.sides, game.winner, seats)

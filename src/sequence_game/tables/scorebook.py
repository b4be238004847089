"""What is kept of a finished game."""

from dataclasses import replace
from datetime import UTC, datetime

from sequence_game.tables.parts import Result, Score
from sequence_game.tables.table import Deal, Table

_RESULTS_KEPT = 10
_PLAYERS_KEPT = 36


def enter(table: Table, deal: Deal) -> None:
    """Credit the players, and add to the record what could not be shown during the game."""
    game, book = deal.game, {score.id: score for score in table.scores}
    winners = [seat for n, seat in enumerate(table.seats) if n % table.sides == game.winner]
    for seat in table.seats:
        score = book.pop(seat.id, Score(seat.id, seat.name))
        book[seat.id] = replace(
            score,
            name=seat.name,
            games=score.games + 1,
            wins=score.wins + (seat in winners),
            draws=score.draws + (not winners),
        )
    table.scores = tuple(book.values())[-_PLAYERS_KEPT:]
    result = Result(deal.id, deal.number, tuple(seat.name for seat in winners))
    table.results = (*table.results, result)[-_RESULTS_KEPT:]
    game.info = {
        "names": [seat.name for seat in table.seats],
        "bots": [None if seat.person else seat.bot for seat in table.seats],
        "colours": list(table.colours),
        "date": datetime.fromtimestamp(table.changed_at, UTC).isoformat(timespec="seconds"),
        "salt": deal.salt,
        "fingerprint": deal.fingerprint,
    }

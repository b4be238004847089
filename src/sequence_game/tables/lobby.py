"""Setting a table up: its size, its rules, and who sits where."""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom

from sequence_game.rules.game import Game
from sequence_game.rules.options import Rules
from sequence_game.rules.seating import COLOURS, Colour, sides_for
from sequence_game.tables import chat
from sequence_game.tables.errors import ConflictError, ForbiddenError, InvalidError
from sequence_game.tables.events import TableFilled
from sequence_game.tables.seats import Caller, Seat
from sequence_game.tables.table import Table, TeamTalk
from sequence_game.tables.text import NAME_LENGTH, distinct_name, one_line
from sequence_game.tables.tokens import digest, new_code, new_token

HUMAN = "human"


def open_table(
    players: int,
    sides: int | None,
    rules: Rules,
    seats: Sequence[str] | None,
    now: float,
    attempt: str | None = None,
) -> tuple[Table, str]:
    """A new table, and its host's token."""
    sides, token = sides_for(players, sides), new_token(attempt)
    if seats is not None and len(seats) != players:
        raise InvalidError("seat-count", players=players, count=len(seats))
    empty = tuple(Seat() for _ in range(players))
    table = Table(new_code(attempt), digest(token), sides, rules, empty, COLOURS[:sides], now)
    for number, occupant in enumerate(seats or ()):
        table.put(number, _fresh_seat(table, occupant))
    return table, token


def local_table(game: Game, players: Sequence[tuple[str, str | None]], now: float) -> Table:
    """A table for a game on one computer. Each player is a name, and a bot's level or `None`."""
    table, _ = open_table(game.players, game.sides, game.rules, None, now)
    table.seats = tuple(
        Seat(name=name, bot=bot, token_hash=None if bot else table.host_hash)
        for name, bot in players
    )
    table.resumes = game
    return table


def resume(table: Table, game: Game) -> None:
    """Have the table play on from a game, instead of dealing."""
    if game.over:
        raise InvalidError("resume-game-over")
    if sum(seat.empty for seat in table.seats) > 1:
        raise InvalidError("resume-needs-one-person")
    game.info = {}
    table.resumes = game


def join(
    table: Table,
    caller: Caller,
    name: str,
    number: int | None,
    host: bool,
    token: str | None = None,
) -> tuple[int, str]:
    """Seat a person; returns the seat and its token."""
    if host:
        caller.check_host()
    if number is None:
        number = next((n for n, seat in enumerate(table.seats) if seat.empty), None)
        if number is None:
            raise ConflictError("table-full")
    elif not table.seat(number).empty:
        raise ConflictError("seat-taken")
    token = token or new_token()
    table.put(number, Seat(name=_distinct(table, name), token_hash=digest(token)))
    if host and caller.seat is None:
        table.host_link = table.host_link or digest(token)
    if host or (table.host_id is None and not table.host_token_works):
        table.host_id = table.seats[number].id
    elif not any(seat.empty for seat in table.seats):
        table.emit(TableFilled())
    return number, token


def rename(table: Table, caller: Caller, name: str) -> None:
    number = caller.seated()
    if not chat.is_open(table):  # A name such as "block c5" could coach a team-mate.
        raise ForbiddenError("rename-in-team-game")
    table.put(number, replace(table.seats[number], name=""))  # One's own name isn't taken.
    table.put(number, replace(table.seats[number], name=_distinct(table, name)))


def move_to(table: Table, caller: Caller, number: int) -> None:
    """Change to an empty seat."""
    old = caller.seated()
    _check_adjustable(table)
    if not table.seat(number).empty:
        raise ConflictError("seat-taken")
    table.put(number, table.seats[old])
    table.put(old, Seat())


def assign(table: Table, caller: Caller, number: int, occupant: str) -> None:
    """Put a bot in a seat, or clear it for a person. Whoever sat there loses it."""
    if caller.seat != number or occupant != HUMAN:
        caller.check_host()
    _check_adjustable(table)
    old = table.seat(number)
    table.put(number, Seat())
    table.put(number, _fresh_seat(table, occupant))
    if old.person:
        table.announce("player-left" if caller.seat == number else "player-removed", name=old.name)
    if old.id == table.host_id:
        table.host_id = next((seat.id for seat in table.seats if seat.person), None)


def set_bots(table: Table, caller: Caller, level: str) -> None:
    """Replace every bot of another level. A bot that stands in for a person stays."""
    for number, seat in enumerate(table.seats):
        if not seat.person and seat.bot not in (None, level):
            assign(table, caller, number, level)


def rearrange(table: Table, caller: Caller, order: Sequence[int] | None) -> None:
    """Seat people in a new order, or with none given in a random one."""
    caller.check_host()
    _check_adjustable(table)
    numbers = list(range(len(table.seats)))
    if order is None:
        order = SystemRandom().sample(numbers, len(numbers))
    if sorted(order) != numbers:
        raise InvalidError("bad-seat-order", last=numbers[-1])
    table.seats = tuple(table.seats[number] for number in order)


def resize(table: Table, caller: Caller, players: int, sides: int | None) -> None:
    """Change the size of the table. Empty seats go first, then bots, and never a person.

    With as many sides as before, people stay on theirs, unless it no longer has room.
    """
    caller.check_host()
    _check_adjustable(table)
    if sides is None and players % table.sides == 0:
        sides = table.sides
    sides = sides_for(players, sides)
    if (people := sum(seat.person for seat in table.seats)) > players:
        raise ConflictError("too-many-seated", people=people, players=players)
    if sides != table.sides:
        table.seats = _fit(table.seats, players)
        table.sides, table.colours = sides, COLOURS[:sides]
        return
    before = table.seats
    teams = [_fit(before[side::sides], players // sides) for side in range(sides)]
    table.seats = tuple(seat for row in zip(*teams, strict=True) for seat in row)
    for seat in sorted((seat for seat in before if seat not in table.seats), key=_dispensability):
        number = max(range(players), key=lambda n: _dispensability(table.seats[n]))
        if _dispensability(table.seats[number]) > _dispensability(seat):
            table.put(number, seat)
            if seat.person:
                table.announce("player-changed-sides", number)


def set_rules(table: Table, caller: Caller, rules: Rules) -> None:
    caller.check_host()
    _check_adjustable(table)
    table.rules = rules


def allow_hints(table: Table, caller: Caller, allowed: bool) -> None:
    caller.check_host()
    table.check_lobby()
    table.hints = allowed


def set_team_talk(table: Table, caller: Caller, team_talk: TeamTalk) -> None:
    caller.check_host()
    table.check_lobby()
    table.team_talk = team_talk


def set_helped(table: Table, caller: Caller, number: int, helped: bool) -> None:
    """Mark a person's seat as helped, at any time. Everyone is told, since it may ask for moves."""
    caller.check_host()
    if not (seat := table.seat(number)).person:
        raise ConflictError("no-person-in-seat")
    if seat.helped != helped:
        table.put(number, replace(seat, helped=helped))
        table.announce("help-started" if helped else "help-ended", number)
    if helped and table.phase == "playing":
        table.playing().mark("helped")


def pick_colour(table: Table, caller: Caller, side: int, colour: Colour) -> None:
    """Give a side a colour; the side that had it gets theirs in exchange."""
    if caller.seat is None or caller.seat % table.sides != side:
        caller.check_host()
    table.check_lobby()
    if side >= table.sides:
        raise InvalidError("no-such-side", last=table.sides - 1)
    if colour not in table.colours:
        raise InvalidError("red-needs-three-sides")
    swap = {colour: table.colours[side], table.colours[side]: colour}
    table.colours = tuple(swap.get(old, old) for old in table.colours)


def _fit(seats: Sequence[Seat], count: int) -> tuple[Seat, ...]:
    """So many seats, in the same order."""
    kept = sorted(seats, key=_dispensability)[:count]
    return (*(seat for seat in seats if seat in kept), *(Seat() for _ in range(count - len(kept))))


def _dispensability(seat: Seat) -> int:
    return 0 if seat.person else 1 if seat.bot else 2


def _check_adjustable(table: Table) -> None:
    table.check_lobby()
    if table.resumes:
        raise ConflictError("resumed-table-is-fixed")


def _fresh_seat(table: Table, occupant: str) -> Seat:
    if occupant == HUMAN:
        return Seat()
    return Seat(name=_distinct(table, f"{occupant.capitalize()} bot"), bot=occupant)


def _distinct(table: Table, typed: str) -> str:
    """A name that nobody else here has, so that no one can be mistaken for another."""
    return distinct_name(one_line(typed, "name", NAME_LENGTH), (s.name for s in table.seats))

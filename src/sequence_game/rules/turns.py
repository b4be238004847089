"""What each action does to a position. The action is already known to be legal."""

from collections.abc import Callable

from sequence_game.rules.actions import Action
from sequence_game.rules.board import OPEN
from sequence_game.rules.position import TURN_LIMIT, Position
from sequence_game.rules.runs import CHIPS, find_runs
from sequence_game.rules.spaces import INDEX, LINES_THROUGH

Shuffle = Callable[[list[str]], list[str]]


def carry_out(position: Position, seat: int, move: Action, shuffle: Shuffle) -> None:
    if move.card:
        position.hands[seat].remove(move.card)
        position.discards[seat].append(move.card)
    match move.kind:
        case "play":
            if position.rules.is_remover(move.card):
                position.board = position.board._with(INDEX[move.space], OPEN)
            else:
                _place(position, seat % position.sides, INDEX[move.space])
            _count_turn(position)
            _finish_play(position, seat, shuffle)
        case "lock":
            run, five = position.lock_choices()[move]
            position.board = position.board._locking(five.chips)
            position.unlocked = tuple(other for other in position.unlocked if other != run)
            _finish_play(position, seat, shuffle)
        case "pass":
            _count_turn(position)
            _move_on(position)
        case "dead":
            position.trades += 1
            _draw(position, seat, shuffle)
        case "draw":
            position.may_draw = None
            _draw(position, seat, shuffle)
        case "coached":
            team = range(seat % position.sides, position.players, position.sides)
            position.forfeits = tuple(member for member in team if position.hands[member])
        case "forfeit":
            position.forfeits = tuple(member for member in position.forfeits if member != seat)
        case "agreed":
            _end(position, None)
        case "resigned":
            _end(position, 1 - seat % 2)


def end_if_decided(position: Position) -> None:
    assert position.rules.sequences_to_win
    if (most := max(position.sequences)) >= position.rules.sequences_to_win:
        _end(position, position.sequences.index(most))
    elif position.turns_played >= TURN_LIMIT or (
        position.rules.full_board_draws and position.board.full
    ):
        _end(position, None)


def _place(position: Position, side: int, index: int) -> None:
    before, lines = position.board, LINES_THROUGH[index]
    position.board = before._with(index, CHIPS[side])
    for run in find_runs(position.board.cells, side, lines):
        if index not in run.indexes:
            continue
        counted = sum(old.sequences for old in find_runs(before.cells, side, [run.indexes]))
        position.sequences[side] += run.sequences - counted
        if position.rules.lock == "run" or not 6 <= len(run.indexes) <= 8:
            position.board = position.board._locking(run.chips)
        elif not counted:
            position.unlocked += (run,)


def _count_turn(position: Position) -> None:
    position.turns_played += 1
    position.may_draw = None  # Whoever has not drawn by now has lost that card.
    end_if_decided(position)


def _finish_play(position: Position, seat: int, shuffle: Shuffle) -> None:
    if position.turn is None or position.unlocked:
        return
    if position.rules.manual_draw:
        position.may_draw = seat
    else:
        _draw(position, seat, shuffle)
    _move_on(position)


def _move_on(position: Position) -> None:
    if position.turn is not None:
        position.turn = (position.turn + 1) % position.players
        position.trades = 0


def _draw(position: Position, seat: int, shuffle: Shuffle) -> None:
    if not position.deck:
        position.deck = shuffle([card for pile in position.discards for card in pile])
        position.discards = [[] for _ in position.discards]
    position.hands[seat].append(position.deck.pop(0))


def _end(position: Position, winner: int | None) -> None:
    # Nobody is asked to choose once the game is over, so the first five stands.
    for run in position.unlocked:
        position.board = position.board._locking(run.fives()[0].chips)
    position.turn, position.winner, position.may_draw = None, winner, None
    position.unlocked, position.forfeits = (), ()

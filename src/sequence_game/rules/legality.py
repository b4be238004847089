"""What a seat may do, and why it may not do anything else."""

from functools import cache

from sequence_game.rules.actions import TABLE_KINDS, Action, action
from sequence_game.rules.board import CORNER, OPEN
from sequence_game.rules.errors import IllegalActionError
from sequence_game.rules.layout import homes
from sequence_game.rules.position import Position
from sequence_game.rules.runs import CHIPS
from sequence_game.rules.spaces import INDEX, SPACES

Objection = IllegalActionError | None


def legal_actions(position: Position, seat: int) -> list[Action]:
    legal = [action("draw")] if seat == position.may_draw else []
    if seat not in position.forfeits and (position.forfeits or seat != position.turn):
        return legal
    cards = list(dict.fromkeys(position.hands[seat]))
    if seat in position.forfeits:
        return legal + [action("forfeit", card) for card in cards]
    if position.runs_to_lock:
        return list(position.lock_choices())
    trades = [action("dead", card) for card in _tradable(position, cards)]
    if trades and position.rules.must_trade_dead:
        return trades
    pairs, cells = homes(position.board.layout), position.board.cells
    plays: list[Action] = []
    for card in cards:
        if card in pairs:
            plays += [action("play", card, SPACES[at]) for at in pairs[card] if cells[at] == OPEN]
        else:
            plays += map(_plays_of(card).__getitem__, _jack_targets(position, seat, card))
    return trades + plays or [action("pass")]


def must_pass(position: Position, seat: int) -> bool:
    pairs, cells = homes(position.board.layout), position.board.cells
    for card in position.hands[seat]:
        if card in pairs and cells[pairs[card][0]] == OPEN:  # It nearly always ends here.
            return False
    return legal_actions(position, seat) == ["pass"]


def objection(position: Position, seat: int, move: Action) -> Objection:
    """The error that an action would be refused with, or `None` if it is allowed."""
    if position.turn is None:
        return IllegalActionError(code="game-over")
    if move.kind == "draw":
        return _check_draw(position, seat)
    if move.kind == "forfeit":
        if seat not in position.forfeits:
            return IllegalActionError(code="no-forfeit-owed")
        return _check_held(position, seat, move.card)
    if position.forfeits:
        return IllegalActionError(code="forfeits-awaited")
    if move.kind in TABLE_KINDS:
        return _check_table_entry(position, move.kind)
    if seat != position.turn:
        return IllegalActionError(code="not-your-turn")
    if position.runs_to_lock or move.kind == "lock":
        return _check_lock(position, move)
    if move.kind == "pass":
        return _check_pass(position, seat)
    if move.kind == "dead":
        return _check_held(position, seat, move.card) or _check_trade(position, move.card)
    return _check_held(position, seat, move.card) or _check_play(position, seat, move)


def _tradable(position: Position, cards: list[str]) -> list[str]:
    if position.trades >= position.rules.trades_per_turn:
        return []
    return position.board._dead_among(cards)


@cache
def _plays_of(jack: str) -> tuple[Action, ...]:
    return tuple(action("play", jack, space) for space in SPACES)


def _jack_targets(position: Position, seat: int, card: str) -> list[int]:
    board = position.board
    if position.rules.is_wild(card):
        return [index for index, cell in enumerate(board.cells) if cell == OPEN]
    rivals = CHIPS.replace(CHIPS[seat % position.sides], "")
    return [
        index
        for index, cell in enumerate(board.cells)
        if cell in rivals and SPACES[index] not in board.locked
    ]


def _check_held(position: Position, seat: int, card: str) -> Objection:
    held = card in position.hands[seat]
    return None if held else IllegalActionError(code="card-not-held", card=card)


def _check_draw(position: Position, seat: int) -> Objection:
    if seat == position.may_draw:
        return None
    if not position.rules.manual_draw:
        return IllegalActionError(code="draws-are-automatic")
    return IllegalActionError(code="no-draw-owed")


def _check_table_entry(position: Position, kind: str) -> Objection:
    if kind == "coached" and position.players == position.sides:
        return IllegalActionError(code="table-talk-needs-teams")
    if kind == "resigned" and position.sides == 3:
        return IllegalActionError(code="resigning-needs-two-sides")
    return None


def _check_lock(position: Position, move: Action) -> Objection:
    choices = position.lock_choices()
    if move in choices:
        return None
    if not choices:
        return IllegalActionError(code="nothing-to-lock")
    fives = ", ".join("-".join(choice.ends) for choice in choices)
    return IllegalActionError(code="choose-five", fives=fives)


def _check_pass(position: Position, seat: int) -> Objection:
    kinds = {legal.kind for legal in legal_actions(position, seat)}
    if "play" in kinds:
        return IllegalActionError(code="play-instead-of-passing")
    return IllegalActionError(code="trade-before-passing") if "dead" in kinds else None


def _check_trade(position: Position, card: str) -> Objection:
    if card[0] == "J":
        return IllegalActionError(code="jack-never-dead", card=card)
    if not position.board.is_dead(card):
        return IllegalActionError(code="card-not-dead", card=card)
    if position.trades >= position.rules.trades_per_turn:
        return IllegalActionError(code="no-trades-left", count=position.rules.trades_per_turn)
    return None


def _check_play(position: Position, seat: int, move: Action) -> Objection:
    board, card, space = position.board, move.card, move.space
    cell = board.cells[INDEX[space]]
    if position.rules.must_trade_dead and _tradable(position, position.hands[seat]):
        return IllegalActionError(code="trade-before-playing")
    if cell == CORNER:
        return IllegalActionError(code="space-is-a-corner", space=space)
    if position.rules.is_remover(card):
        if cell == OPEN:
            return IllegalActionError(code="no-chip-to-remove", card=card, space=space)
        if cell == CHIPS[seat % position.sides]:
            return IllegalActionError(code="own-chip", space=space)
        locked = space in board.locked
        return IllegalActionError(code="chip-locked", space=space) if locked else None
    if card[0] != "J" and board.card_at(space) != card:
        first, second = board.spaces_of(card)
        return IllegalActionError(code="wrong-space", card=card, first=first, second=second)
    return None if cell == OPEN else IllegalActionError(code="space-taken", space=space)

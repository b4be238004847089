"""Dealing, and making moves."""

from collections.abc import Set
from dataclasses import replace

from sequence_game.rules import events as referee
from sequence_game.rules.actions import TURN_KINDS, Action, own_action
from sequence_game.rules.errors import NotationError
from sequence_game.rules.game import Game
from sequence_game.tables import questions, scorebook
from sequence_game.tables.deal import Automatic, Deal, Move
from sequence_game.tables.errors import ConflictError
from sequence_game.tables.events import GameDealt
from sequence_game.tables.seats import Caller
from sequence_game.tables.table import Table
from sequence_game.tables.tokens import fingerprint, new_id


def start(table: Table, caller: Caller, present: Set[str] = frozenset()) -> None:
    caller.check_host()
    table.check_lobby()
    if empty := sum(seat.empty for seat in table.seats):
        raise ConflictError("seats-still-empty", count=empty)
    deal(table, present)


def deal(table: Table, present: Set[str]) -> None:
    """Begin a game. A stand-in from the last one stays only for someone who is still away."""
    for number, seat in enumerate(table.seats):
        if seat.person and seat.bot and seat.id in present:
            table.put(number, replace(seat, bot=None))
        elif seat.person and seat.bot:
            table.announce("stand-in-continues", number)
    game = table.resumes or Game(len(table.seats), table.sides, table.rules)
    salt, now = new_id(16), table.changed_at
    if all(seat.bot or seat.id in present for seat in table.seats):
        table.lulled = False
    if table.results:  # A late move from the last game must not land in this one.
        table.moved_in = table.version
    table.deal = Deal(
        game=game,
        id=new_id(10),
        number=table.results[-1].number + 1 if table.results else 1,
        salt=salt,
        fingerprint=fingerprint(salt, game.record()["deck"]),
        cuts=game.cuts,
        acted_at=now,
        clock_from=now,
        dealt_to={n: s.player for n, s in enumerate(table.seats) if s.player and not s.invited},
        irregular=("resumed",) if table.resumes else (),
    )
    if any(seat.helped for seat in table.seats):
        table.deal.mark("helped")
    table.resumes = table.vote = None
    table.emit(GameDealt(table.deal.id))


def act(table: Table, caller: Caller, text: str, seen: int, times_draw: bool = False) -> None:
    """A person's action, chosen while they were looking at version `seen`."""
    seat = caller.seated()
    if table.deal is None:
        raise ConflictError("game-not-started")
    if seen < table.moved_in and not _never_stale(text):
        raise ConflictError("stale-move")
    action = own_action(text)
    apply(table, table.deal, seat, action)
    if table.deal.game.may_draw == seat and action.kind in ("play", "lock"):
        table.deal.draw_timed_by_client = times_draw


def draw_time_up(table: Table, caller: Caller, seen: int) -> None:
    """A device says that its player has had their time to draw, so a bot needn't wait on."""
    deal = table.playing()
    if deal.game.may_draw != caller.seated():
        raise ConflictError("nothing-to-draw")
    if seen < table.moved_in:
        raise ConflictError("stale-move")
    deal.draw_timed_by_client = False


def apply(
    table: Table, deal: Deal, seat: int, action: Action, automatic: Automatic | None = None
) -> None:
    """Take an action, and keep the table's account of the game in step with it."""
    game = deal.game
    events = game.apply(action, seat)
    table.emit(*events)
    if move := remember(deal, len(game.history) - 1, seat, action, events, automatic):
        deal.acted_at = table.changed_at
        if not game.over:
            questions.follow_move(table, deal, move)
    if action.kind in (*TURN_KINDS, "draw"):
        deal.draw_timed_by_client = False
    if action.kind in TURN_KINDS and automatic in (None, "forced"):
        deal.reissued = tuple(other for other in deal.reissued if other != seat)
    elif action.kind in TURN_KINDS and table.seats[seat].person:
        deal.played_for += (seat,)
    if action.kind in (*TURN_KINDS, "dead"):
        table.moved_in = table.version
    for event in events:
        _follow(table, deal, event)


def _follow(table: Table, deal: Deal, event: referee.Event) -> None:
    match event:
        case referee.TurnStarted() | referee.ForfeitsOwed():
            deal.restart_clock(table.changed_at)
        case referee.CardForfeited() if not deal.game.forfeits:
            deal.restart_clock(table.changed_at)
        case referee.DeckReshuffled():
            table.announce("deck-reshuffled")
        case referee.DrawLost(seat):
            table.announce("card-lost", seat)
        case referee.GameEnded():
            table.vote = deal.call = None
            scorebook.enter(table, deal)


def remember(
    deal: Deal,
    index: int,
    seat: int,
    action: Action,
    events: list[referee.Event],
    automatic: Automatic | None,
) -> Move | None:
    """Add an action to the recent moves, unless it is a draw."""
    if action.kind == "draw":
        return None
    removed, sequences = None, 0
    for event in events:
        if isinstance(event, referee.ChipRemoved):
            removed = event.side
        elif isinstance(event, referee.SequencesMade):
            sequences += event.count
    card, space = action.card or None, action.space or None
    move = Move(index, seat, action.kind, card, space, removed, sequences, automatic)
    deal.recent = _last_round((*deal.recent, move), deal.game.players)
    return move


def _never_stale(text: str) -> bool:
    try:
        return Action(text).kind in ("draw", "forfeit")
    except NotationError:
        return False


def _last_round(moves: tuple[Move, ...], players: int) -> tuple[Move, ...]:
    """Enough moves to show every seat what has happened since its last turn."""
    turns = [place for place, move in enumerate(moves) if move.kind in TURN_KINDS]
    return moves[turns[-players] :] if len(turns) >= players else moves

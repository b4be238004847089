"""What the table does by itself: bots' moves, forced passes and timeouts.

The next one follows from the stored table alone, so any process can make it after a restart.
"""

from collections.abc import Mapping
from typing import NamedTuple

from sequence_game.rules.actions import TURN_KINDS, Action
from sequence_game.rules.game import can_only_pass
from sequence_game.tables import clock, play
from sequence_game.tables.deal import Automatic, Deal
from sequence_game.tables.errors import ConflictError
from sequence_game.tables.seats import Seat
from sequence_game.tables.table import Table

DRAW_SECONDS = 5  # how long a bot lets a person take over a manual draw before it plays
CUT_BEATS = 3  # A bot that leads waits this many delays, so that people can see the cut.
TIMER_BOT = "medium"
RECONNECT_SECONDS = 5  # After an outage, every client that is awake is back within this.
LONGEST_DRAW_SECONDS = 30  # the most that a bot waits for someone whose connection has dropped
LONGEST_TIMER_GRACE_SECONDS = 60


class AutoMove(NamedTuple):
    at: float
    seat: int
    reason: Automatic
    bot: str
    moment: tuple[str, int]  # which game, and how far into it


def next_auto_move(table: Table, bot_delay: float) -> AutoMove | None:
    deal = table.deal
    if deal is None or (turn := deal.game.turn) is None:
        return None
    game, moment = deal.game, (deal.id, len(deal.game.history))
    if game.may_draw is not None and (bot := table.seats[game.may_draw].bot):
        return AutoMove(deal.acted_at, game.may_draw, "bot", bot, moment)
    for seat in game.awaited:
        if bot := table.seats[seat].bot:
            return AutoMove(_unhurried(deal, bot_delay), seat, "bot", bot, moment)
    if can_only_pass(game, turn):
        return AutoMove(_unhurried(deal, bot_delay), turn, "forced", TIMER_BOT, moment)
    if (deadline := clock.deadline(table)) is not None:
        return AutoMove(
            max(deadline, _unhurried(deal, 0)), game.awaited[0], "timer", TIMER_BOT, moment
        )
    return None


def due_at(table: Table, move: AutoMove, down_at: float, back_at: Mapping[str, float]) -> float:
    """When the move may be made without an outage, or a dropped connection, costing anyone.

    `down_at` is when the server last couldn't take a move. `back_at` says when each seat, by its
    id, last connected; it is infinite for one that has dropped.
    """
    deal, due = table.playing(), move.at
    if move.reason == "timer" and down_at > deal.clock_from:
        again = min(table.turn_seconds or 0, LONGEST_TIMER_GRACE_SECONDS)
        due = max(due, down_at + RECONNECT_SECONDS + max(again, DRAW_SECONDS))
    if drawer := _person_drawing(table):
        since = down_at + RECONNECT_SECONDS if down_at > deal.acted_at else deal.acted_at
        limit = since + LONGEST_DRAW_SECONDS
        seen_from = limit if deal.draw_timed_by_client else max(since, back_at.get(drawer.id, 0))
        due = max(due, min(seen_from + DRAW_SECONDS, limit))
    return due


def _person_drawing(table: Table) -> Seat | None:
    """Whoever would lose a card if the next turn were played now."""
    game = table.playing().game
    if game.may_draw is None or game.forfeits or table.seats[game.may_draw].bot:
        return None
    return table.seats[game.may_draw]


def perform(table: Table, move: AutoMove, action: Action, bot_delay: float) -> None:
    """Take the action that a bot chose, unless the table changed while it was choosing."""
    current = next_auto_move(table, bot_delay)
    if current is None or current != move:
        raise ConflictError("table-moved-on")
    deal = table.playing()
    if move.reason == "timer" and action.kind in ("play", "forfeit"):
        table.announce("timer-ran-out", move.seat)
    deserted = move.reason == "timer" and action.kind == "play" and _deserted(deal)
    play.apply(table, deal, move.seat, action, move.reason)
    if deal.game.may_draw == move.seat:
        play.apply(table, deal, move.seat, Action("draw"), move.reason)
    if deserted and not deal.game.over:  # The timer mustn't finish a game that all have left.
        deal.paused_at = table.changed_at
        table.announce("timer-paused-when-idle")


def _deserted(deal: Deal) -> bool:
    """Whether a whole round has gone by without a move from any person."""
    turns = sum(made.kind in TURN_KINDS for made in deal.recent)
    return turns == deal.game.players and all(made.automatic for made in deal.recent)


def _unhurried(deal: Deal, bot_delay: float) -> float:
    """A moment that leaves people time to follow the last move, and to draw after their own."""
    wait = bot_delay if deal.recent else CUT_BEATS * bot_delay
    if deal.game.may_draw is not None and not deal.game.forfeits:
        wait = max(wait, DRAW_SECONDS)
    return deal.acted_at + wait

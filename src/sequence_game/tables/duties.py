"""What the table does by itself: bots' moves, forced passes and timeouts.

A duty follows from the stored table alone, so any process can pick it up after a restart.
"""

from typing import NamedTuple

from sequence_game.rules.actions import TURN_KINDS, Action
from sequence_game.tables import clock, play
from sequence_game.tables.errors import ConflictError
from sequence_game.tables.parts import DRAW_SECONDS, Automatic
from sequence_game.tables.table import Deal, Table

CUT_BEATS = 3  # A bot that leads waits this many delays, so that people can see the cut.
TIMER_BOT = "medium"


class Duty(NamedTuple):
    at: float
    seat: int
    reason: Automatic
    bot: str
    moment: tuple[str, int]  # which game, and how far into it


def next_duty(table: Table, bot_delay: float) -> Duty | None:
    deal = table.deal
    if deal is None or (turn := deal.game.turn) is None:
        return None
    game, moment = deal.game, (deal.id, len(deal.game.history))
    if game.may_draw is not None and (bot := table.seats[game.may_draw].bot):
        return Duty(deal.acted_at, game.may_draw, "bot", bot, moment)
    awaited = game.forfeits or (turn,)
    for seat in awaited:
        if bot := table.seats[seat].bot:
            return Duty(_unhurried(deal, bot_delay), seat, "bot", bot, moment)
    if game.legal(turn) == ["pass"]:
        return Duty(_unhurried(deal, bot_delay), turn, "forced", TIMER_BOT, moment)
    if (deadline := clock.deadline(table)) is not None:
        return Duty(max(deadline, _unhurried(deal, 0)), awaited[0], "timer", TIMER_BOT, moment)
    return None


def perform(table: Table, duty: Duty, action: Action, bot_delay: float) -> None:
    """Make the move chosen for a duty, unless the table changed while it was being chosen."""
    current = next_duty(table, bot_delay)
    if current is None or current != duty:
        raise ConflictError("The table has moved on")
    deal = table.playing()
    if duty.reason == "timer" and action.kind in ("play", "forfeit"):
        name = table.seats[duty.seat].name
        table.announce("timer", duty.seat, f"Time ran out, so a bot moved for {name}")
    deserted = duty.reason == "timer" and action.kind == "play" and _deserted(deal)
    play.apply(table, deal, duty.seat, action, duty.reason)
    if deal.game.may_draw == duty.seat:
        play.apply(table, deal, duty.seat, Action("draw"), duty.reason)
    if deserted and not deal.game.over:  # Or the family would come back to a finished game.
        deal.paused_at = table.changed_at
        table.announce("timer", None, "Nobody has played for a whole round, so the timer is paused")


def _deserted(deal: Deal) -> bool:
    """Whether a whole round has gone by without a move from any person."""
    turns = sum(move.kind in TURN_KINDS for move in deal.recent)
    return turns == deal.game.players and all(move.automatic for move in deal.recent)


def _unhurried(deal: Deal, bot_delay: float) -> float:
    """A moment that leaves people time to follow the last move, and to draw after their own."""
    wait = bot_delay if deal.recent else CUT_BEATS * bot_delay
    if deal.game.may_draw is not None and not deal.game.forfeits:
        wait = max(wait, DRAW_SECONDS)
    return deal.acted_at + wait

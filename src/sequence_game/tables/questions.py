"""How an open vote, or a call of table talk, ends without an answer."""

from dataclasses import replace

from sequence_game.tables.deal import Deal, Move
from sequence_game.tables.table import Table, Vote


def electorate(table: Table, vote: Vote) -> range:
    return table.team_of(vote.seat) if vote.question == "resign" else range(len(table.seats))


def counted(table: Table, vote: Vote) -> Vote:
    people = (seat for seat in electorate(table, vote) if table.seats[seat].bot is None)
    return replace(vote, waiting=tuple(seat for seat in people if seat not in vote.agreed))


def bots_accept_draw(table: Table) -> bool:
    """A side that only bots play for accepts a draw once the board is full, and no sooner."""
    sides = (table.seats[side :: table.sides] for side in range(table.sides))
    return table.playing().game.board.full or not any(all(s.bot for s in side) for side in sides)


def bots_object(table: Table, vote: Vote) -> bool:
    return vote.question == "draw" and not bots_accept_draw(table)


def turn_down(table: Table, vote: Vote, seat: int) -> None:
    _close(table, vote)
    code = "vote-withdrawn" if seat == vote.seat else "vote-turned-down"
    table.announce(code, seat, question=vote.question)


def lapse(table: Table, vote: Vote) -> None:
    _close(table, vote)
    table.announce("vote-lapsed", question=vote.question)


def recount(table: Table) -> None:
    """Follow a bot into a seat or out of it. Stepping away must never count as a yes."""
    if table.vote:
        table.vote = vote = counted(table, table.vote)
        if not vote.waiting or bots_object(table, vote):
            lapse(table, vote)


def close_call(table: Table, deal: Deal) -> None:
    """The turn timer waits during a call, and starts afresh after it."""
    deal.call = None
    deal.restart_clock(table.changed_at)


def follow_move(table: Table, deal: Deal, move: Move) -> None:
    """Playing on in person is a no to a vote, and a call that outlasts a round is dropped."""
    if deal.offered and move.kind in ("play", "pass"):
        deal.offered = tuple(side for side in deal.offered if side != move.seat % table.sides)
    played_on = move.kind in ("play", "pass", "dead") and not move.automatic
    had_to_play = move.seat in deal.reissued  # It couldn't agree before this move.
    if table.vote and played_on and move.seat in table.vote.waiting and not had_to_play:
        turn_down(table, table.vote, move.seat)
    recount(table)
    if (call := deal.call) and deal.game.turns_played > deal.called_on_turn + len(table.seats):
        close_call(table, deal)
        table.announce("table-talk-lapsed", call.accused)


def _close(table: Table, vote: Vote) -> None:
    table.vote = None
    if vote.question == "draw" and table.deal:
        table.deal.offered += (vote.seat % table.sides,)

"""Endings and rematches by agreement, so that no one player can throw away a shared game."""

from dataclasses import replace

from sequence_game.rules.actions import Action
from sequence_game.tables import play
from sequence_game.tables.errors import ConflictError, ForbiddenError
from sequence_game.tables.parts import Question, Vote
from sequence_game.tables.table import Caller, Table

_ENTRIES = {"draw": Action("agreed"), "resign": Action("resigned")}
_SUBJECTS = {"draw": "the offer of a draw", "resign": "resigning", "rematch": "the rematch"}


def agree(table: Table, caller: Caller, question: Question) -> None:
    """Put a question, or agree to the one that is open."""
    seat, vote = caller.seated(), table.vote
    if vote and (vote.question != question or seat not in _electorate(table, vote)):
        if seat in vote.waiting or question != "resign":
            raise ConflictError(f"There is already a vote on whether to {vote.question}")
        vote = None  # A side that wants to resign needn't wait for a question it has no say in.
    vote = vote or Vote(question, seat, (), ())
    _check_open_to_vote(table, vote)
    # Or a host could reissue a sleeping opponent's seat to themselves, and resign it.
    if question != "rematch" and seat in table.playing().reissued:
        raise ConflictError("This seat has a new link; play a turn from it first")
    table.vote = _counted(table, replace(vote, agreed=tuple(sorted({*vote.agreed, seat}))))
    if table.vote.waiting:
        return
    if question == "rematch":
        play.deal(table)
    else:
        play.apply(table, table.playing(), vote.seat, _ENTRIES[question])


def decline(table: Table, caller: Caller) -> None:
    seat, vote = caller.seated(), table.vote
    if vote is None:
        raise ConflictError("There is nothing to vote on")
    if seat not in _electorate(table, vote):
        raise ForbiddenError("That is for the other side to decide")
    table.vote = None
    verb = "withdrew" if seat == vote.seat else "turned down"
    table.announce("vote", seat, f"{table.seats[seat].name} {verb} {_SUBJECTS[vote.question]}")


def recount(table: Table) -> None:
    """Follow a bot into a seat or out of it. Stepping away must never count as a yes."""
    if table.vote is None:
        return
    table.vote = vote = _counted(table, table.vote)
    if not vote.waiting:
        table.vote = None
        table.announce("vote", None, f"The vote on whether to {vote.question} has lapsed")


def rematch(table: Table, caller: Caller, lobby: bool) -> None:
    """The host's word: deal again with the same seats, or first go back to the lobby."""
    caller.check_host()
    _check_over(table)
    if lobby:
        table.deal = table.vote = None
    else:
        play.deal(table)


def _counted(table: Table, vote: Vote) -> Vote:
    people = (seat for seat in _electorate(table, vote) if table.seats[seat].bot is None)
    return replace(vote, waiting=tuple(seat for seat in people if seat not in vote.agreed))


def _electorate(table: Table, vote: Vote) -> range:
    return table.team_of(vote.seat) if vote.question == "resign" else range(len(table.seats))


def _check_open_to_vote(table: Table, vote: Vote) -> None:
    if vote.question == "rematch":
        _check_over(table)
        return
    # Tried on a copy, so that the referee refuses now what it would refuse once all had agreed.
    table.playing().game.copy().apply(_ENTRIES[vote.question], vote.seat)
    if _bots_object(table, vote):
        raise ConflictError("Bots agree to a draw only while the board is full")


def _bots_object(table: Table, vote: Vote) -> bool:
    """Whether a side with nobody to speak for it would be drawn into a draw too soon."""
    unspoken_for = any(
        all(seat.bot for seat in table.seats[side :: table.sides]) for side in range(table.sides)
    )
    return vote.question == "draw" and unspoken_for and not table.playing().game.board.full


def _check_over(table: Table) -> None:
    if table.phase != "over":
        raise ConflictError("A rematch comes after the game is over")

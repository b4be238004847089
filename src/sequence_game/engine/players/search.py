"""A search among the net's best plays: each is played on for a few rounds, on the same deals.

The net's error between two plays is about as large as the true gap between them. Its errors a few
rounds on differ from deal to deal, and so average out.
"""

from sequence_game.engine.core import play
from sequence_game.engine.core.state import DEAD, Game, parts_of
from sequence_game.engine.net.evaluate import (
    SHORTLIST,
    Scratch,
    best_index,
    drop_quiet_jack_plays,
    evaluate_actions,
)
from sequence_game.engine.net.layers import Net
from sequence_game.engine.players.deals import sample_deal
from sequence_game.engine.simd.intrinsics import copy_record
from sequence_game.engine.simd.jit import routine

WORK = 80_000
"""What one search may spend, as `Scratch.work` counts it. No clock is read, so a seed fixes it."""

MOST_PLAYERS = 4
"""At larger tables, no match has shown the search to gain anything."""

_NEAR = 0.03  # A play further behind the net's best than this is not searched.
# The net's own chance for a play counts as this many deals. With three sides, playing on says less,
# since so much depends on whom each opponent chooses to block.
_FIRST_OPINION, _FIRST_OPINION_OF_THREE = 24, 120
_TURNS_AHEAD = 6  # Rounded down to whole rounds.


@routine
def _shortlist(n: int, first_opinion: int, scratch: Scratch) -> int:
    """Keep the best few of the evaluated actions, each on a space of its own."""
    floor = scratch.chances[best_index(n, scratch), 0] - _NEAR
    for kept in range(SHORTLIST):
        best = best_index(n, scratch)
        if scratch.chances[best, 0] < floor:
            return kept
        scratch.shortlist[kept] = scratch.actions[best]
        scratch.scores[kept] = first_opinion * scratch.chances[best, 0]
        for i in range(n):
            if parts_of(scratch.actions[i])[2] == parts_of(scratch.actions[best])[2]:
                scratch.chances[i, 0] = -1
    return SHORTLIST


@routine
def _play_on(game: Game, action: int, net: Net, scratch: Scratch) -> float:
    """Let the net play every seat after an action, and average the first seat's chances.

    They are taken at each of its turns, and the nth counts n times.
    """
    seat, rounds = game.turn, _TURNS_AHEAD // game.players
    total, done = 0.0, 0
    while done < rounds:
        play.apply_without_draw(game, action)
        play.draw_if_owed(game)
        if game.over:
            break
        n = play.legal(game, scratch.actions)
        action = scratch.actions[0]
        if parts_of(action)[0] != DEAD:
            n = drop_quiet_jack_plays(game, n, scratch)
            evaluate_actions(game, n, net, scratch)
            best = best_index(n, scratch)
            action = scratch.actions[best]
            if game.turn == seat and not game.locking:
                done += 1
                total += done * scratch.chances[best, 0]
    for later in range(done + 1, rounds + 1):
        total += later * play.final_score(game, game.side_of[seat])
    return 2 * total / (rounds * (rounds + 1))


@routine
def _drop_the_worst(kept: int, scratch: Scratch) -> None:
    worst = 0
    for i in range(1, kept):
        if scratch.scores[i] <= scratch.scores[worst]:
            worst = i
    for i in range(worst, kept - 1):
        scratch.shortlist[i], scratch.scores[i] = scratch.shortlist[i + 1], scratch.scores[i + 1]


@routine
def search(game: Game, work: int, net: Net, scratch: Scratch) -> int:
    """The net's first choice or a rival. `scratch` must still hold each play's chances.

    The work is spent in equal parts, and after each the worst play so far is dropped.
    """
    first_opinion = _FIRST_OPINION_OF_THREE if game.sides == 3 else _FIRST_OPINION
    plays = _shortlist(play.legal(game, scratch.actions), first_opinion, scratch)
    scratch.work = 0
    for kept in range(plays, 1, -1):
        while scratch.work * (plays - 1) < work * (plays - kept + 1):
            sample_deal(game, net, scratch)
            for i in range(kept):
                copy_record(scratch.replay, scratch.world)
                scratch.scores[i] += _play_on(scratch.replay, scratch.shortlist[i], net, scratch)
        _drop_the_worst(kept, scratch)
    return scratch.shortlist[0]

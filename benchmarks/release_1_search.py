"""The search of release 1's expert, on today's engine, for `against_release.py` to play.

It is a fixed opponent, so it keeps its own copy of what today's search may change.
"""

from sequence_game.engine.core import play
from sequence_game.engine.core.rng import random_bits, reseed
from sequence_game.engine.core.state import DEAD, Game, parts_of
from sequence_game.engine.net.evaluate import (
    Scratch,
    best_index,
    drop_quiet_jack_plays,
    evaluate_actions,
    evaluate_position,
    wins,
)
from sequence_game.engine.net.layers import Net
from sequence_game.engine.players.deals import _undo_turn
from sequence_game.engine.simd.intrinsics import copy_record
from sequence_game.engine.simd.jit import routine, signed

_DEALS, _SHORTLIST, _NEAR, _SEARCH_WEIGHT = 64, 3, 0.012, 0.4
_TOLERANCE, _TOLERANCE_GROWTH = 0.006, 1.4


@routine
def is_worth_searching(game: Game) -> bool:
    """Whether a side is one sequence from winning."""
    most = max(game.sequences[0], game.sequences[1], game.sequences[2])
    return most + 1 >= game.sequences_to_win


@routine
def _shortlist(n: int, scratch: Scratch) -> int:
    """Keep the best few of the evaluated actions, each on a space of its own."""
    floor = scratch.chances[best_index(n, scratch), 0] - _NEAR
    for kept in range(_SHORTLIST):
        best = best_index(n, scratch)
        if scratch.chances[best, 0] < floor:
            return kept
        scratch.shortlist[kept] = scratch.actions[best]
        scratch.scores[kept] = (1 - _SEARCH_WEIGHT) * scratch.chances[best, 0]
        for i in range(n):
            if parts_of(scratch.actions[i])[2] == parts_of(scratch.actions[best])[2]:
                scratch.chances[i, 0] = -1
    return _SHORTLIST


@routine
def _regret(game: Game, action: int, net: Net, scratch: Scratch) -> float:
    """How far the net puts an action behind the best one. Even a weak player takes a win."""
    n = drop_quiet_jack_plays(game, play.legal(game, scratch.actions), scratch)
    scratch.actions[n] = action
    evaluate_actions(game, n + 1, net, scratch)
    best = best_index(n + 1, scratch)
    if wins(game, scratch.actions[best]):
        return 1.0
    return scratch.chances[best, 0] - scratch.chances[n, 0]


@routine
def _sample_deal(game: Game, net: Net, scratch: Scratch) -> None:
    """Make `scratch.world` a deal that fits all that the seat to play has seen."""
    world, replay = scratch.world, scratch.replay
    copy_record(world, game)
    reseed(world, random_bits(scratch), 0)
    play.resample(world, game.turn)
    copy_record(replay, world)
    for _ in range(game.players - 1):
        if not _undo_turn(replay):
            return
        seat, tolerance = signed(replay.turn), _TOLERANCE
        while True:
            cards = play.hand_size(world, seat)
            play.return_hand(world, seat)
            for _ in range(cards):
                play.draw(world, seat)
            replay.held[seat], replay.pairs[seat] = world.held[seat], world.pairs[seat]
            play.discard(replay, seat, world.drawn)  # It stands for the draw after the play.
            replay.discarded[world.drawn] -= 1
            play.add_to_hand(replay, seat, parts_of(replay.last_play[seat])[1])
            if _regret(replay, replay.last_play[seat], net, scratch) < tolerance:
                break
            tolerance *= _TOLERANCE_GROWTH


@routine
def _chance_after_a_round(game: Game, action: int, net: Net, scratch: Scratch) -> float:
    """Play the action and the replies, and give the chance of the same seat's best next play."""
    seat = game.turn
    while True:
        play.apply_without_draw(game, action)
        play.draw_if_owed(game)
        if game.over:
            return evaluate_position(game, seat, net, scratch)[0]
        n = play.legal(game, scratch.actions)
        action = scratch.actions[0]
        if parts_of(action)[0] != DEAD:
            n = drop_quiet_jack_plays(game, n, scratch)
            evaluate_actions(game, n, net, scratch)
            best = best_index(n, scratch)
            if game.turn == seat:
                return scratch.chances[best, 0]
            action = scratch.actions[best]


@routine
def search(game: Game, net: Net, scratch: Scratch) -> int:
    """The net's first choice or a near rival. `scratch` must still hold each play's chances."""
    kept = _shortlist(play.legal(game, scratch.actions), scratch)
    for _ in range(_DEALS if kept > 1 else 0):
        _sample_deal(game, net, scratch)
        for i in range(kept):
            copy_record(scratch.replay, scratch.world)
            chance = _chance_after_a_round(scratch.replay, scratch.shortlist[i], net, scratch)
            scratch.scores[i] += _SEARCH_WEIGHT * chance / _DEALS
    best = 0
    for i in range(1, kept):
        if scratch.scores[i] > scratch.scores[best]:
            best = i
    return scratch.shortlist[best]

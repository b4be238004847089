"""Imagined deals of the hidden cards, made to fit what the other seats just played.

Dealt blindly, they would often give an opponent the very card that it has just shown it lacks.
"""

from sequence_game.engine.core import board, play
from sequence_game.engine.core.rng import random_bits, reseed
from sequence_game.engine.core.state import Game, parts_of
from sequence_game.engine.net.evaluate import (
    Scratch,
    best_index,
    drop_quiet_jack_plays,
    evaluate_actions,
    wins,
)
from sequence_game.engine.net.layers import Net
from sequence_game.engine.simd.intrinsics import copy_record
from sequence_game.engine.simd.jit import routine, signed

# A hand fits a play if nothing in it was much better. Weak players fit no hand well, so the
# tolerance grows with each hand that is turned down.
_TOLERANCE, _TOLERANCE_GROWTH = 0.006, 1.4


@routine
def _undo_turn(game: Game) -> bool:
    """Undo the last turn's chip and discard, unless it did more than place a chip."""
    seat = (game.turn + game.players - 1) % game.players
    _, card, space = parts_of(game.last_play[seat])
    if game.placed[space] != game.turns or game.board[space] != game.side_of[seat]:
        return False
    if game.locked[space] or not game.discarded[card] or not play.hand_size(game, seat):
        return False
    board.flip(game, game.side_of[seat], space, game.card_at[space], game.copy_at[space])
    game.discarded[card] -= 1
    game.turn, game.turns, game.trades = seat, game.turns - 1, game.trades_per_turn
    return True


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
def sample_deal(game: Game, net: Net, scratch: Scratch) -> None:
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
            play.redeal(world, seat)
            replay.held[seat], replay.pairs[seat] = world.held[seat], world.pairs[seat]
            # The last card stands for the draw after the play.
            play.discard(replay, seat, world.drawn)
            replay.discarded[world.drawn] -= 1
            play.add_to_hand(replay, seat, parts_of(replay.last_play[seat])[1])
            if _regret(replay, replay.last_play[seat], net, scratch) < tolerance:
                break
            tolerance *= _TOLERANCE_GROWTH

"""Imagined deals of the hidden cards, made to fit how the other seats have played.

Dealt blindly, they would give an opponent too few jacks, and often the very card that it has just
shown it lacks.
"""

from sequence_game.engine.core import board, play
from sequence_game.engine.core.rng import random_below, random_bits, random_fraction, reseed
from sequence_game.engine.core.state import FIRST_JACK, Game, is_remover, parts_of
from sequence_game.engine.net.evaluate import Scratch, best_index, evaluate_actions, wins
from sequence_game.engine.net.layers import Net
from sequence_game.engine.simd.intrinsics import copy_record
from sequence_game.engine.simd.jit import routine

# A hand fits a play if nothing in it was much better. Weak players fit no hand well, so the
# tolerance grows with each hand that is turned down.
_TOLERANCE, _TOLERANCE_GROWTH = 0.02, 1.6
_MOST_ODDS = 2  # Self-play shows a jack to be at most about this much likelier in a hand.


@routine
def _odds_of_holding(game: Game, seat: int, card: int, older: int) -> float:
    """Against an ordinary card's, as one of the `older` cards that a seat had before its last draw.

    Players save jacks, so every draw adds to the odds, from the deal or from their last jack clue.
    """
    if card < FIRST_JACK:
        return 1.0
    clue = game.ignored_threat[seat]
    if not is_remover(game, card):
        clue = max(clue, game.skipped_sequence[seat])
    draws = min(older + game.turns // game.players, 1 + (game.turns - clue) // game.players)
    return min(draws / older, _MOST_ODDS)


@routine
def _redeal(game: Game, seat: int) -> None:
    """Replace a hand. Its last card, `game.drawn`, stands for the draw after the seat's play."""
    older = play.hand_size(game, seat) - 1
    play.return_hand(game, seat)
    while play.hand_size(game, seat) < older:
        pick = random_below(game, game.deck_size)
        odds = _odds_of_holding(game, seat, game.deck[pick], older)
        if _MOST_ODDS * random_fraction(game) < odds:
            play.take(game, seat, pick)
    if older >= 0:
        play.draw(game, seat)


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
    """How far the net puts an action behind the best one that spends no jack.

    Players differ too much in when they spend one, but even a weak player takes a win.
    """
    n = 0
    for i in range(play.legal(game, scratch.actions)):
        rival = scratch.actions[n] = scratch.actions[i]
        if wins(game, rival):
            return 1.0
        n += parts_of(rival)[1] < FIRST_JACK
    scratch.actions[n] = action
    evaluate_actions(game, n + 1, net, scratch)
    return scratch.chances[best_index(n + 1, scratch), 0] - scratch.chances[n, 0]


@routine
def sample_deal(game: Game, net: Net, scratch: Scratch) -> None:
    """Make `scratch.world` a deal that fits all that the seat to play has seen."""
    world, replay = scratch.world, scratch.replay
    copy_record(world, game)
    reseed(world, random_bits(scratch), 0)
    play.resample(world, game.turn)
    copy_record(replay, world)
    undone = True
    for back in range(1, game.players):
        seat, tolerance = (game.turn + game.players - back) % game.players, _TOLERANCE
        undone = undone and _undo_turn(replay)
        while True:
            _redeal(world, seat)
            if not undone:
                break
            replay.held[seat], replay.pairs[seat] = world.held[seat], world.pairs[seat]
            play.discard(replay, seat, world.drawn)
            replay.discarded[world.drawn] -= 1
            play.add_to_hand(replay, seat, parts_of(replay.last_play[seat])[1])
            if _regret(replay, replay.last_play[seat], net, scratch) < tolerance:
                break
            tolerance *= _TOLERANCE_GROWTH

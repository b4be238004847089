"""The value net's opinion of a position, and of each action in it."""

from typing import Annotated

import numpy as np

from sequence_game.engine.core import state
from sequence_game.engine.core.board import makes_five, sequences_made
from sequence_game.engine.core.geometry import BIT_OF, LINE_OF, LINES, LINES_THROUGH, OFF_BOARD
from sequence_game.engine.core.play import apply_without_draw, final_score, lock_choice
from sequence_game.engine.core.state import DEAD, FIRST_JACK, OPEN, PLAY, Game, parts_of
from sequence_game.engine.net import layers
from sequence_game.engine.net.features import (
    FRESH_CHIP,
    Features,
    encode_board,
    encode_facts,
    encode_position,
    open_code,
)
from sequence_game.engine.net.layers import Chances, Net
from sequence_game.engine.simd.intrinsics import copy_record, lowest_bit, popcount
from sequence_game.engine.simd.jit import inline, routine, signed
from sequence_game.engine.simd.record import Floats, Ints, Matrix, Record
from sequence_game.engine.simd.vectors import WIDTH, load, maximum, splat

SHORTLIST = 8
_WORK_OF_A_POSITION = 6  # Setting one up takes as long as judging this many of its actions.


class Scratch(Record):
    """Working memory for choosing actions. One thread uses it at a time."""

    activations: Annotated[Matrix, "f4", (layers.ACTIVATION_ROWS, WIDTH)]
    trial_activations: Annotated[Matrix, "f4", (layers.ACTIVATION_ROWS, WIDTH)]
    trial: Game  # A copy to try an action on.
    world: Game  # For the search: a sampled deal,
    replay: Game  # and a copy of it, to wind back or play on.
    features: Features
    trial_features: Features
    actions: Annotated[Ints, "i8", state.MOST_ACTIONS + 1]  # The search adds one.
    chances: Annotated[Floats, "f8", (state.MOST_ACTIONS + 1, 3)]  # `Chances`, for each action.
    shortlist: Annotated[Ints, "i8", SHORTLIST]  # The search's candidates,
    scores: Annotated[Floats, "f8", SHORTLIST]  # and its score for each.
    work: int  # Goes up by one for each action that the net judges.
    rng: Annotated[np.uint64, "u8"]


# For each mask of a line, the set of its windows that hold at least so many of its bits.
_IN_WINDOW = np.bitwise_count(np.arange(1024)[:, None] >> np.arange(6) & 31)
_HOLD_ANY, _HOLD_THREE = (((k <= _IN_WINDOW) @ (1 << np.arange(6))).astype(np.int8) for k in (1, 3))


@routine
def evaluate_position(game: Game, seat: int, net: Net, scratch: Scratch) -> Chances:
    """The chances, as this seat sees them, of its own side, the next, and the one after."""
    if game.over:
        side, sides = game.side_of[seat], game.sides
        last = final_score(game, (side + 2) % 3) if sides == 3 else 0.0
        return final_score(game, side), final_score(game, (side + 1) % sides), last
    encode_position(game, seat, scratch.trial_features)
    return layers.forward(net, scratch.trial_features, game.sides, scratch.trial_activations)


@routine
def _evaluate_by_playing(game: Game, action: int, net: Net, scratch: Scratch) -> Chances:
    """Play the action on a copy: slow, but right for sequences, passes and the end of the game."""
    trial = scratch.trial
    copy_record(trial, game)
    while True:
        apply_without_draw(trial, action)
        if not trial.locking:
            return evaluate_position(trial, game.turn, net, scratch)
        action = lock_choice(trial, 0)


@inline
def _evaluate_by_lines(game: Game, card: int, space: int, net: Net, scratch: Scratch) -> Chances:
    """Redo only the lines that a play changes, after `forward_lines` on the position before it."""
    features, activations, seat = scratch.features, scratch.activations, game.turn
    twin = OFF_BOARD  # The card's other space, if open: it changes as the card leaves the hand.
    if card < FIRST_JACK:
        other = game.spaces[card, 1 - game.copy_at[space]]
        twin = other if game.board[other] == OPEN else twin
    was, twin_was = features.codes[space], features.codes[twin]
    if twin != OFF_BOARD:
        features.codes[twin] = open_code(game, seat, card, 1)
    vacant = game.board[space] == OPEN
    features.codes[space] = FRESH_CHIP if vacant else open_code(game, seat, game.card_at[space], 0)
    pooled, peak = load(activations, layers.POOLED), splat(-np.inf)
    changed = LINES_THROUGH[space] | LINES_THROUGH[twin]
    rest = changed ^ (1 << LINES) - 1
    while changed:
        output = layers.line_output(net, features, activations, lowest_bit(changed))
        pooled += output - load(activations, lowest_bit(changed))
        peak = maximum(peak, output)
        changed &= changed - 1
    while rest:
        peak = maximum(peak, load(activations, lowest_bit(rest)))
        rest &= rest - 1
    features.codes[space], features.codes[twin] = was, twin_was
    return layers.forward_head(net, features.head, game.sides, activations, pooled, peak)


@inline
def _is_quiet(game: Game, space: int) -> bool:
    """Whether no window through a space has three chips of one side and nothing else in the way."""
    busy = 0
    for direction in range(4):
        line, bit = LINE_OF[space, direction], BIT_OF[space, direction]
        covered = (game.lines[0, line] | game.lines[1, line] | game.lines[2, line]) & ~bit
        for side in range(game.sides):
            own = game.lines[side, line]
            busy |= _HOLD_THREE[own] & ~_HOLD_ANY[covered & ~own] & _HOLD_ANY[bit]
    return busy == 0


@routine
def drop_quiet_jack_plays(game: Game, n: int, scratch: Scratch) -> int:
    """Shorten `scratch.actions` by the jacks played on quiet spaces, if there is anything else."""
    if parts_of(scratch.actions[0])[1] >= FIRST_JACK:
        return n
    kept = 0
    for i in range(n):
        action = scratch.actions[kept] = scratch.actions[i]
        kind, card, space = parts_of(action)
        kept += kind != PLAY or card < FIRST_JACK or not _is_quiet(game, space)
    return kept


@routine
def evaluate_actions(game: Game, n: int, net: Net, scratch: Scratch) -> None:
    """Fill `scratch.chances` for the first `n` of `scratch.actions`: after each, before the draw.

    Trades are left to the caller.
    """
    seat, side = signed(game.turn), game.side_of[game.turn]
    may_end = (
        game.turns + 1 >= state.TURN_LIMIT or popcount(game.open[0]) + popcount(game.open[1]) == 1
    )
    scratch.work += n + _WORK_OF_A_POSITION
    encode_board(game, seat, 1, scratch.features)
    encoded = -1
    for i in range(n):
        kind, card, space = parts_of(scratch.actions[i])
        if kind == DEAD:
            chances = (-1.0, 0.0, 0.0)
        elif (
            kind != PLAY or may_end or (game.board[space] == OPEN and makes_five(game, side, space))
        ):
            chances = _evaluate_by_playing(game, scratch.actions[i], net, scratch)
        else:
            # Off the board, all ordinary cards leave the same facts, and each jack its own.
            if encoded != max(card, FIRST_JACK - 1):
                encoded = max(card, FIRST_JACK - 1)
                encode_facts(game, seat, encoded, scratch.features)
                layers.forward_lines(net, scratch.features, scratch.activations)
            chances = _evaluate_by_lines(game, card, space, net, scratch)
        scratch.chances[i, 0], scratch.chances[i, 1], scratch.chances[i, 2] = chances


@inline
def wins(game: Game, action: int) -> bool:
    kind, _, space = parts_of(action)
    side = game.side_of[game.turn]
    if kind != PLAY or game.board[space] != OPEN or not makes_five(game, side, space):
        return False
    return game.sequences[side] + sequences_made(game, side, space) >= game.sequences_to_win


@inline
def best_index(n: int, scratch: Scratch) -> int:
    best = 0
    for i in range(1, n):
        if scratch.chances[i, 0] > scratch.chances[best, 0]:
            best = i
    return best

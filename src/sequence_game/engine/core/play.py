"""Dealing, legal actions, and what each action does."""

from sequence_game.engine.core import board
from sequence_game.engine.core.geometry import BIT_OF, LINE_OF, LINE_SPACES
from sequence_game.engine.core.jack_clues import record_clues
from sequence_game.engine.core.rng import random_below
from sequence_game.engine.core.state import (
    DEAD,
    DRAW,
    FIRST_JACK,
    LOCK,
    MOST_ACTIONS,
    NOBODY,
    ORDINARY,
    PASS,
    PLAY,
    TURN_LIMIT,
    Game,
    action_of,
    copies_held,
    is_remover,
    parts_of,
)
from sequence_game.engine.simd.intrinsics import lowest_bit, never_inline, nth_bit, popcount
from sequence_game.engine.simd.jit import inline, routine
from sequence_game.engine.simd.record import Ints


@routine
def _reshuffle(game: Game) -> None:
    never_inline()
    size = 0
    for card in range(52):
        game.deck[size] = game.deck[min(size + 1, 103)] = card  # Both copies, to save a branch.
        size += game.discarded[card]
        game.discarded[card] = 0
    game.deck_size = size


@inline
def add_to_hand(game: Game, seat: int, card: int) -> None:
    game.pairs[seat] |= game.held[seat] & 1 << card
    game.held[seat] |= 1 << card


@inline
def discard(game: Game, seat: int, card: int) -> None:
    game.held[seat] ^= 1 << card & ~game.pairs[seat]
    game.pairs[seat] &= ~(1 << card)
    game.discarded[card] += 1


@inline
def draw(game: Game, seat: int) -> None:
    if game.deck_size == 0:
        _reshuffle(game)
    # The masks here and in `take` spare Numba's test for a negative index.
    take(game, seat, random_below(game, game.deck_size & 127) & 127)


@inline
def take(game: Game, seat: int, pick: int) -> None:
    """Draw the card at this place in the deck."""
    last = game.deck_size - 1 & 127
    card = game.deck[pick]
    game.deck[pick] = game.deck[last]
    game.deck[last] = card  # Kept, so that a deal can be read back from the end of the deck.
    game.deck_size = last
    game.drawn = card
    add_to_hand(game, seat, card)


@routine
def deal(game: Game, first: int) -> None:
    """Begin a new game, with `first` to play. The cards follow from `game.rng`."""
    board.clear(game)
    for card in range(52):
        game.deck[card] = game.deck[card + 52] = card
        game.discarded[card] = 0
    game.deck_size = 104
    for seat in range(12):
        game.held[seat] = game.pairs[seat] = 0
    seat = game.turn = first
    for _ in range(game.players * game.hand_size):
        draw(game, seat)
        seat = seat + 1 if seat + 1 < game.players else 0
    game.turns = game.trades = game.locking = 0
    game.owed = game.winner = NOBODY
    game.over = False


@inline
def hand_size(game: Game, seat: int) -> int:
    return popcount(game.held[seat]) + popcount(game.pairs[seat])


@inline
def tradable(game: Game) -> int:
    """The dead cards that the seat to play may trade now."""
    # The shift gives all ones while a trade is left, and is quicker than a comparison.
    allowed = ORDINARY & (game.trades - game.trades_per_turn) >> 63
    return game.held[game.turn] & allowed & ~(game.open[0] | game.open[1])


@inline
def targets(game: Game, card: int) -> tuple[int, int]:
    """The set of spaces on which the seat to play could use a card."""
    if card < FIRST_JACK:
        return game.open[0] & 1 << card, game.open[1] & 1 << card
    if game.wild >> card & 1:
        return game.open[0], game.open[1]
    return removable(game)


@inline
def removable(game: Game) -> tuple[int, int]:
    """The set of the other sides' unlocked chips."""
    unlocked, side = game.unlocked, game.side_of[game.turn]
    return (
        unlocked[0, 0] ^ unlocked[1, 0] ^ unlocked[2, 0] ^ unlocked[side, 0],
        unlocked[0, 1] ^ unlocked[1, 1] ^ unlocked[2, 1] ^ unlocked[side, 1],
    )


@routine
def lock_choice(game: Game, n: int) -> int:
    """The nth five that the player may lock, or, past the last, minus how many there are."""
    never_inline()
    lines, seen = game.locking, 0
    while lines:
        line = lowest_bit(lines)
        starts = board.fives(game.lines[game.side_of[game.turn], line])
        if n < seen + popcount(starts):
            first = nth_bit(starts, n - seen)
            return action_of(LOCK, LINE_SPACES[line, first], LINE_SPACES[line, first + 4])
        seen += popcount(starts)
        lines &= lines - 1
    return -seen


@inline
def count_lock_choices(game: Game) -> int:
    return -lock_choice(game, MOST_ACTIONS)


@routine
def legal(game: Game, actions: Ints) -> int:
    """List the distinct actions of the seat to play, and return how many there are.

    Trades come first, then plays, card by card. Under `manual_draw`, the seat in `game.owed` may
    also draw.
    """
    if game.over:
        return 0
    if game.locking:
        for n in range(count_lock_choices(game)):
            actions[n] = lock_choice(game, n)
        return count_lock_choices(game)
    n = 0
    dead = tradable(game)
    cards = 0 if dead * game.must_trade_dead else game.held[game.turn]
    while dead:
        actions[n] = action_of(DEAD, lowest_bit(dead), 0)
        n += 1
        dead &= dead - 1
    while cards:
        card = lowest_bit(cards)
        reach = targets(game, card)
        for copy in range(2):
            spaces = reach[copy]
            while spaces:
                actions[n] = action_of(PLAY, card, game.spaces[lowest_bit(spaces), copy])
                n += 1
                spaces &= spaces - 1
        cards &= cards - 1
    if n == 0:
        actions[0] = action_of(PASS, 0, 0)
    return max(n, 1)


@routine
def _choose_five(game: Game, action: int) -> None:
    never_inline()
    _, first, last = parts_of(action)
    for direction in range(4):
        line = LINE_OF[first, direction]
        if line == LINE_OF[last, direction] and game.locking >> line & 1:
            board.lock(game, line, 31 * BIT_OF[first, direction])
            game.locking ^= 1 << line


@routine
def _end(game: Game) -> None:
    never_inline()
    while game.locking:  # Nobody chooses once the game is over: the first five stands.
        _choose_five(game, lock_choice(game, 0))
    game.over = True


@routine
def _count_sequences(game: Game, side: int, space: int) -> None:
    never_inline()
    game.sequences[side] += board.sequences_made(game, side, space)
    board.lock_around(game, side, space)
    if game.sequences[side] >= game.sequences_to_win:
        game.winner = side
        _end(game)


@inline
def apply_without_draw(game: Game, action: int) -> None:
    """Carry out a legal action, short of the draw that ends a turn, which is left in `owed`."""
    kind, card, space = parts_of(action)
    if kind == PLAY:
        record_clues(game, game.turn, card, space)
        play_card(game, card, game.card_at[space], game.copy_at[space])
    elif kind == DEAD:
        trade(game, card)
    elif kind == DRAW:
        draw_if_owed(game)
    else:
        lock_or_pass(game, action)


@inline
def play_card(game: Game, card: int, shown: int, copy: int) -> None:
    """Play on the first or second of the two spaces that show the card `shown`."""
    seat, space = game.turn, game.spaces[shown, copy]
    discard(game, seat, card)
    game.turns += 1
    if is_remover(game, card):
        board.flip(game, game.board[space], space, shown, copy)
    else:
        side = game.side_of[seat]
        five = board.makes_five(game, side, space)
        board.flip(game, side, space, shown, copy)
        game.placed[space] = game.turns
        if five:
            _count_sequences(game, side, space)
    _end_turn(game, seat, True)


@inline
def trade(game: Game, card: int) -> None:
    discard(game, game.turn, card)
    draw(game, game.turn)
    game.trades += 1


@routine
def lock_or_pass(game: Game, action: int) -> None:
    never_inline()
    locks = parts_of(action)[0] == LOCK
    if locks:
        _choose_five(game, action)
    else:
        game.turns += 1
    _end_turn(game, game.turn, locks)


@inline
def _end_turn(game: Game, seat: int, draws: bool) -> None:
    if game.turns >= TURN_LIMIT or (game.full_board_draws and not game.open[0] | game.open[1]):
        _end(game)
    game.owed = NOBODY
    if not game.locking:
        game.trades = 0
        game.turn = seat + 1 if seat + 1 < game.players else 0
        if draws and not game.over:
            game.owed = seat


@inline
def draw_if_owed(game: Game) -> None:
    """Make the draw that is owed, if one is."""
    if game.owed != NOBODY:
        draw(game, game.owed & 15)
        game.owed = NOBODY


@inline
def apply(game: Game, action: int) -> None:
    """Carry out a legal action, and draw unless the table draws by hand."""
    apply_without_draw(game, action)
    if not game.manual_draw:
        draw_if_owed(game)


@routine
def resample(game: Game, seat: int) -> None:
    """Deal afresh the cards that `seat` cannot see, from `game.rng` alone."""
    size = 0
    for card in range(52):
        for _ in range(2 - copies_held(game, seat, card) - game.discarded[card]):
            game.deck[size] = card
            size += 1
    game.deck_size = size
    for other in range(game.players):
        if other != seat:
            cards = hand_size(game, other)
            game.held[other] = game.pairs[other] = 0
            for _ in range(cards):
                draw(game, other)


@routine
def return_hand(game: Game, seat: int) -> None:
    """Put a seat's cards back in the deck."""
    for held in (game.held[seat], game.pairs[seat]):
        while held:
            game.deck[game.deck_size] = lowest_bit(held)
            game.deck_size += 1
            held &= held - 1
    game.held[seat] = game.pairs[seat] = 0


@inline
def final_score(game: Game, side: int) -> float:
    """A side's score in a finished game. A drawn game is shared equally."""
    return 1 / game.sides if game.winner == NOBODY else 1.0 * (game.winner == side)

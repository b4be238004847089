"""Luck: what a card was worth to its holder, less what the cards it might have been were worth.

Every card's worth is judged from the holder's view. Each alternative is weighted by its true odds
of having come instead, so luck averages exactly zero, however good or bad the evaluator is.
"""

from collections import Counter

from sequence_game.analysis import chances
from sequence_game.rules.game import Game
from sequence_game.rules.view import View


def of_draw(game: Game, seat: int) -> float:
    """The luck of the card that a seat has just drawn, against the deck that it came from.

    The unseen cards would not do in place of the deck: players spend some cards and sit on others,
    so the deck is not a fair sample of the unseen, and luck would not average zero.
    """
    view = game.view(seat)
    others = (card for other, hand in enumerate(game.hands) if other != seat for card in hand)
    return _against(view, view.hand[-1], view.unseen() - Counter(others))


def of_deal(view: View) -> float:
    """The luck of a hand just dealt. Given the rest, each card could have been any unseen one."""
    return sum(_against(view, card, view.unseen()) for card in view.hand)


def _against(view: View, card: str, alternatives: Counter[str]) -> float:
    worth, pool = chances.of_draws(view, card), alternatives + Counter([card])
    return worth[card] - sum(worth[each] * pool[each] for each in sorted(pool)) / pool.total()

"""Whole games between the plain bots, for the coach to study."""

from functools import cache

from sequence_game import Game, Rules, bots


@cache
def finished(players=2, sides=2, seed=1, level="medium", **rules):
    """Shared among tests, so copy it before changing it."""
    game, bot = Game(players, sides, Rules(**rules), seed=seed), bots.make(level, seed)
    while not game.over:
        game.apply(bot(game.view(game.actor)))
    return game

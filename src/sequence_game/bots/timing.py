"""How long the expert takes to move."""

from statistics import fmean
from time import perf_counter

from sequence_game import Game
from sequence_game.bots.expert import Expert, warm_up

_GAMES = 4


def time_expert() -> tuple[float, float]:
    """The mean and the longest time for a move, in seconds, from a view to an action."""
    warm_up()
    times = []
    for seed in range(_GAMES):
        game, expert = Game(seed=seed), Expert(seed)
        while not game.over:
            view, started = game.view(game.actor), perf_counter()
            action = expert(view)
            times.append(perf_counter() - started)
            game.apply(action)
    return fmean(times), max(times)

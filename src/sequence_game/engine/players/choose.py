"""The compiled bots. Each reads only what the seat to play can see."""

from sequence_game.engine.core.play import legal
from sequence_game.engine.core.rng import random_fraction
from sequence_game.engine.core.state import DEAD, PLAY, Game, parts_of
from sequence_game.engine.net.evaluate import Scratch, best_index, evaluate_actions, wins
from sequence_game.engine.net.layers import Net
from sequence_game.engine.players.random_play import random_action
from sequence_game.engine.players.scripted import STYLES, scripted_action
from sequence_game.engine.players.search import MOST_PLAYERS, WORK, search
from sequence_game.engine.simd.jit import routine

NET_ALONE = -2  # The expert without its search: a little weaker, and thousands of times quicker.
RANDOM, HARD, EXPERT, FIRST_STYLE = range(4)
PLAYERS = {name: number for number, name in enumerate(("random", "hard", "expert", *STYLES))}

_HARD_NOISE = 0.07


@routine
def net_action(game: Game, noise: float, net: Net, scratch: Scratch) -> int:
    """Win, or else trade, or else do what the net likes best, misjudging by up to `noise`."""
    n = legal(game, scratch.actions)
    if parts_of(scratch.actions[0])[0] == DEAD:
        for i in range(n):
            if wins(game, scratch.actions[i]):
                return scratch.actions[i]
        return scratch.actions[0]
    evaluate_actions(game, n, net, scratch)
    if noise:
        for i in range(n):
            if not wins(game, scratch.actions[i]):
                scratch.chances[i, 0] -= noise * random_fraction(scratch)
    return scratch.actions[best_index(n, scratch)]


@routine
def first_choice(game: Game, player: int, net: Net, scratch: Scratch) -> tuple[int, bool]:
    """The net's action for `HARD`, `EXPERT` or `NET_ALONE`, and whether `search` comes next."""
    action = net_action(game, _HARD_NOISE if player == HARD else 0.0, net, scratch)
    searches = player == EXPERT and game.players <= MOST_PLAYERS
    return action, searches and parts_of(action)[0] == PLAY and not wins(game, action)


@routine
def net_player_action(game: Game, player: int, net: Net, scratch: Scratch) -> int:
    """The action of `HARD`, `EXPERT` or `NET_ALONE`."""
    action, unsure = first_choice(game, player, net, scratch)
    return search(game, WORK, net, scratch) if unsure else action


@routine
def choose(game: Game, player: int, net: Net, scratch: Scratch) -> int:
    """The action of one of `PLAYERS`, for the seat to play."""
    if player == RANDOM:
        return random_action(game, scratch)
    if player >= FIRST_STYLE:
        return scripted_action(game, player - FIRST_STYLE, scratch)
    return net_player_action(game, player, net, scratch)

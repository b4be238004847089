"""Turning a game that the engine played into a record that the referee can replay."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from sequence_game.engine.bridge.convert import decode, new_games
from sequence_game.engine.core.play import apply, deal
from sequence_game.engine.core.rng import reseed
from sequence_game.engine.core.state import CARDS, Game
from sequence_game.engine.simd.jit import kernel
from sequence_game.rules.cards import DECK
from sequence_game.rules.formats.records import FORMAT
from sequence_game.rules.options import Rules


@kernel
def start(game: Game, seed: int, number: int) -> None:
    """Make one of a seed's deals, with seat 0 to play."""
    reseed(game, seed, number)
    deal(game, 0)


@kernel
def step(game: Game, action: int) -> None:
    apply(game, action)


def record_of(
    players: int, sides: int, rules: Rules, seed: int, number: int, actions: Iterable[int]
) -> dict[str, Any]:
    """The record of these actions, played from `start(game, seed, number)`."""
    game = new_games(1, players, sides, rules)[0]
    start(game, seed, number)
    return record_from_deal(game, rules, actions)


def record_from_deal(game: Game, rules: Rules, actions: Iterable[int]) -> dict[str, Any]:
    """Play these actions in a game just dealt, with seat 0 to play, and return its record."""
    players, sides = int(game["players"]), int(game["sides"])
    # The engine picks each card as it is drawn, so the order of a deck is known only afterwards.
    decks = [[CARDS[card] for card in game["deck"][game["deck_size"] :][::-1]]]
    contents = [Counter(DECK)]
    history = []
    for action in actions:
        move = decode(action)
        history.append(f"{game['owed' if move.kind == 'draw' else 'turn']} {move}")
        before = game["deck_size"]
        step(game, action)
        if game["deck_size"] != before:
            if before == 0:
                decks.append([])
                contents.append(Counter(CARDS[c] for c in game["deck"][: game["deck_size"] + 1]))
            decks[-1].append(CARDS[game["drawn"]])
    deck, *shuffles = (
        " ".join([*drawn, *(cards - Counter(drawn)).elements()])
        for drawn, cards in zip(decks, contents, strict=True)
    )
    return {
        "format": FORMAT,
        "players": players,
        "sides": sides,
        "rules": rules.to_json(),
        "dealer": players - 1,
        "deck": deck,
        "shuffles": shuffles,
        "actions": history,
    }

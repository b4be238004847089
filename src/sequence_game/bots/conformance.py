"""Checks that an outside bot keeps to the protocol, on positions from real games."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from time import perf_counter

from sequence_game import Game, Rules, View
from sequence_game.bots.outside import BotError, OutsideBot
from sequence_game.bots.simple import RandomBot
from sequence_game.rules.layout import shuffled_layout
from sequence_game.rules.seating import TABLES

_EXAMPLES = 4


@dataclass(frozen=True)
class Finding:
    """One check. If it failed, `fault` says how, and `view` is the request that showed it."""

    title: str
    seconds: tuple[float, ...] = ()
    fault: str | None = None
    view: View | None = None


def check(command: str, timeout: float) -> Iterator[Finding]:
    """Run each check in turn. A bot that can't make its first move is spared the rest."""
    with OutsideBot(command, timeout) as bot:
        opening = _ask(bot, "Makes an opening move", [next(_views(Game(seed=0)))])
        yield replace(opening, seconds=())  # Starting up is not thinking.
        if opening.fault:
            return
        for title, views in _trials():
            yield _ask(bot, title, views)
        exited = bot.close()
        yield Finding("Exits at the end of its input", fault=None if exited else "kept running")


def _ask(bot: OutsideBot, title: str, views: list[View]) -> Finding:
    seconds = []
    for view in views:
        started = perf_counter()
        try:
            bot(view)
        except BotError as error:
            return Finding(title, fault=str(error), view=view)
        seconds.append(perf_counter() - started)
    return Finding(title, tuple(seconds))


def _trials() -> Iterator[tuple[str, list[View]]]:
    game = list(_views(Game(seed=1)))
    yield "Follows a whole game", game
    yield "Takes each request alone, in any order", game[::-7]
    yield "Needs no history", [replace(view, history=()) for view in game[::7]]
    yield (
        "Plays at every table",
        [view for table in TABLES for view in islice(_views(Game(*table, seed=2)), 0, None, 17)],
    )
    house = Rules(
        layout=shuffled_layout(random.Random(0)), wild_jacks="HS", hand_size=3, sequences_to_win=3
    )
    yield "Plays by house rules", list(_views(Game(rules=house, seed=3)))[::4]
    yield "Trades a dead card when it must", _only("dead", 2, Rules(must_trade_dead=True))
    yield "Draws for itself", _only("draw", 2, Rules(manual_draw=True))
    yield "Chooses five chips to lock", _only("lock", 2, Rules(lock="five"))
    yield "Forfeits a card for table talk", _only("forfeit", 4, Rules(), findings=1)
    yield "Passes with an empty hand", _only("pass", 4, Rules(hand_size=3), findings=3)


def _only(kind: str, players: int, rules: Rules, findings: int = 0) -> list[View]:
    """A few views in which every legal action is of one kind."""
    views = (
        view
        for seed in count()
        for view in _views(Game(players, rules=rules, seed=seed), findings)
        if all(action.kind == kind for action in view.legal)
    )
    return list(islice(views, _EXAMPLES))


def _views(game: Game, findings: int = 0) -> Iterator[View]:
    """Each decision of a random game that opens with `findings` of table talk."""
    bot = RandomBot(0)
    while game.actor is not None:
        if findings and not game.forfeits:
            game.apply("coached", 0)
            findings -= 1
        view = game.view(game.actor)
        yield view
        game.apply(bot(view), view.seat)

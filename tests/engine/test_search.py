from collections import Counter
from itertools import islice

import numba
import numpy as np
import pytest

from sequence_game.bots.weights import net_for
from sequence_game.engine.bridge.convert import from_view, new_games
from sequence_game.engine.bridge.records import start, step
from sequence_game.engine.core.state import CARDS, LONG_AGO
from sequence_game.engine.net.evaluate import Scratch
from sequence_game.engine.players.choose import EXPERT, first_choice
from sequence_game.engine.players.deals import sample_deal
from sequence_game.engine.players.search import WORK, search
from tests.support.engine import (
    HOUSE_RULES,
    logged_game,
    position,
    positions,
    varied_positions,
)


@numba.njit
def _first_and_searched(game, work, net, scratch):
    scratch.rng = 1
    first, unsure = first_choice(game, EXPERT, net, scratch)
    return first, search(game, work, net, scratch) if unsure else first


@numba.njit
def _sample_deal(game, net, scratch):
    sample_deal(game, net, scratch)


def hand(game, seat):
    masks = game["held"][seat], game["pairs"][seat]
    return Counter(card for n, card in enumerate(CARDS) for mask in masks if mask >> n & 1)


def jacks(cards):
    return sum(count for card, count in cards.items() if card[0] == "J")


def worlds(view, n, seed=0):
    game, scratch = from_view(view), Scratch.zeros()
    scratch["rng"] = seed
    for _ in range(n):
        _sample_deal(game, net_for(view.players, view.sides), scratch)
        yield scratch["world"]


def test_an_imagined_deal_shares_out_exactly_the_unseen_cards():
    for game in varied_positions("baseline", every=5):
        view = game.view(game.turn)
        for world in worlds(view, 2):
            hands = [hand(world, seat) for seat in range(view.players)]
            assert tuple(cards.total() for cards in hands) == view.hand_sizes
            assert hands.pop(view.seat) == Counter(view.hand)
            deck = Counter(CARDS[card] for card in world["deck"][: world["deck_size"]])
            assert sum(hands, deck) == view.unseen()


def test_a_player_who_did_not_win_is_seldom_imagined_to_hold_the_win():
    def share_that_win(view):
        return sum(bool(hand(w, 0).keys() & {"AS", "JC", "JD"}) for w in worlds(view, 500)) / 500

    chips, hands = ["b1 c1 d1 e1 j2 j3 j4", "a7"], ["9D 8D 7H QC KS 3C 2H", "AD AD KD KD QD QD TD"]
    game = position(chips, hands)
    game.apply("play 9D f10")
    # Of seven cards dealt blindly, one would win 37% of the time; of the one just drawn, 6%.
    assert 0.03 < share_that_win(game.view(1)) < 0.12


def test_imagined_hands_hold_more_jacks_than_chance_gives_or_fewer_after_a_clue():
    totals = {"no clue": np.zeros(3), "recent clue": np.zeros(3)}
    for seed in range(100):
        for game in islice(positions("baseline", seed=seed), 16, 40, 3):
            view, other = game.view(game.turn), 1 - game.turn
            compiled = from_view(view)
            ignored, skipped = (compiled[c][other] for c in ("ignored_threat", "skipped_sequence"))
            figures = (
                jacks(Counter(game.view(other).hand)),
                sum(jacks(hand(world, other)) for world in worlds(view, 4, seed)) / 4,
                jacks(view.unseen()) * view.hand_sizes[other] / view.unseen().total(),
            )
            totals["no clue"] += np.array(figures) * (ignored == skipped == LONG_AGO)
            totals["recent clue"] += np.array(figures) * (0 < view.turns_played - ignored < 6)
    for held, imagined, by_chance in totals.values():
        assert abs(imagined - held) < abs(by_chance - held) / 2


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (4, 2)])
def test_the_search_makes_no_use_of_hidden_cards(players, sides):
    net, scratch, overruled = net_for(players, sides), Scratch.zeros(), 0
    for seed, rules in enumerate(HOUSE_RULES[2:]):
        actions, _ = logged_game("baseline", players, sides, rules, seed)
        game = new_games(1, players, sides, rules)[0]
        start(game, seed, 0)
        referees = positions("baseline", players, sides, rules, seed)
        for action, referee in zip(actions, referees, strict=True):
            first, searched = _first_and_searched(game, 500, net, scratch)
            seen = from_view(referee.view(referee.turn))
            assert _first_and_searched(seen, 500, net, scratch) == (first, searched)
            overruled += searched != first
            step(game, action)
    assert overruled


@pytest.mark.parametrize("players", [2, 4])
def test_a_search_spends_its_work_and_little_more(players):
    net, scratch, spent = net_for(players, 2), Scratch.zeros(), []
    for game in islice(positions("random", players), 0, 60, 6):
        _first_and_searched(from_view(game.view(game.turn)), WORK, net, scratch)
        spent.append(scratch["work"])
    assert WORK <= max(spent) < 1.1 * WORK

from dataclasses import replace

import pytest

from sequence_game import Game, IllegalActionError, Rules, RulesError
from sequence_game.analysis import hint, review
from tests.support.chips import position
from tests.support.recorded import finished


def test_a_hint_does_not_change_with_the_hidden_cards_or_the_order_of_the_hand():
    game = Game.from_record(finished(4, 2).record(), 25)
    view = game.view(game.turn)
    for seed in range(3):
        guess = replace(Game.from_view(view, seed).view(view.seat), history=view.history)
        assert hint(replace(guess, hand=guess.hand[::-1])) == hint(view)


def test_a_win_comes_before_a_trade_and_is_listed_once_for_two_jacks():
    view = position("JD JC 2D 9C", "a5 b5 c5 d5 e5 b1 c1 d1", "c3 j6", "2H 3H").view(0)
    advice = hint(view)
    assert "dead 2D" in view.legal
    assert (advice.win_chance, advice.suggestions[0].reason) == (1, "Wins the game.")
    assert [option.space for option in advice.suggestions].count("e1") == 1
    assert (advice.threats[0].space, advice.threats[0].wins) == ("e1", True)
    assert (advice.unseen["JD"], advice.unseen_wild, advice.unseen_removers) == (1, 2, 4)


def test_there_is_advice_for_every_kind_of_decision():
    def kinds(game):
        return {option.kind for option in hint(game.view(game.actor)).suggestions}

    locking = position("2H 3S", "b6 c6 d6 f6 g6", other_hand="4S", lock="five")
    locking.apply("play 2H e6")
    assert kinds(locking) == {"lock"}
    assert kinds(position("JH", other_hand="4S")) == {"pass"}
    teams = Game(4, rules=Rules(manual_draw=True), seed=1)
    teams.apply(teams.legal()[0])
    assert kinds(teams) == {"draw"}
    teams.apply("draw")
    teams.apply("coached", 0)
    assert kinds(teams) == {"forfeit"}


def test_a_spectator_has_no_chances():
    with pytest.raises(IllegalActionError, match="spectator"):
        hint(Game(seed=1).view())


def test_the_wrong_argument_is_met_with_the_right_one():
    game = Game(seed=1)
    with pytest.raises(TypeError, match="view"):
        hint(game)
    with pytest.raises(RulesError, match="2 sides"):
        hint(game.view(0), ["blue"])
    with pytest.raises(TypeError, match="from_record"):
        review(game.record())

import numpy as np
import pytest

from sequence_game import IllegalActionError
from sequence_game.bots.evaluation import action_chances, draw_chances, position_chances, rollouts
from tests.support.engine import position, positions, varied_positions

THEIRS = "AD AD KD KD QD QD TD"
MATCH_POINT = ["b1 c1 d1 e1 j2 j3 j4", "c5 d7"]


def test_every_legal_action_has_chances_that_add_up():
    for game in varied_positions("baseline", every=3):
        view = game.view(game.actor)
        chances = action_chances(view)
        assert set(chances) == set(view.legal)
        table = np.array([*chances.values(), position_chances(game.view(game.players - 1))])
        assert table.shape[1] == game.sides
        assert table.min() >= 0
        assert table.sum(axis=1) == pytest.approx(1)


def test_chances_are_listed_by_side_whoever_looks():
    game = position(["c5", "h7", "d3 e3 f3 g3"], ["2S 3S", "4S 5S", "7D 7S"], sides=3)
    assert [np.argmax(position_chances(game.view(seat))) for seat in range(3)] == [2, 2, 2]
    for action in ("play 2S b1", "play 4S d1"):
        game.apply(action)
    assert action_chances(game.view(2))["play 7D h3"] == (0, 0, 1)


def test_a_finished_game_is_certain():
    game = position(MATCH_POINT, ["AS 7D", THEIRS])
    assert action_chances(game.view(0))["play AS j5"] == (1, 0)
    game.apply("play AS j5")
    assert position_chances(game.view(1)) == (1, 0)


def test_a_trade_is_the_average_of_the_best_play_with_each_new_card():
    chips = ["b1 c1 d1 f4", "g9 e6"]
    view = position(chips, ["2S 7D 9C", THEIRS]).view(0)
    total = 0
    for card, copies in view.unseen().items():
        theirs = "AH AH KH KH QH QH TH" if card in THEIRS else THEIRS
        after = position(chips, [f"{card} 7D 9C", theirs], discards="2S")
        plays = [c[0] for a, c in action_chances(after.view(0)).items() if a.kind == "play"]
        total += copies * max(plays)
    assert action_chances(view)["dead 2S"][0] == pytest.approx(total / view.unseen().total())


def test_each_possible_draw_is_judged_as_if_it_had_come():
    def after_drawing(card):
        return position(MATCH_POINT, [f"7D 9C {card}", THEIRS]).view(0)

    draws = draw_chances(after_drawing("3H"), "3H")
    assert sum(probability for probability, _ in draws.values()) == pytest.approx(1)
    assert draws["7D"][0] == pytest.approx(1 / 102)
    for card in ("3H", "AS", "JD", "7D"):
        assert draws[card][1] == position_chances(after_drawing(card))
    assert draws["AS"][1][0] > draws["3H"][1][0]


def test_rollouts_share_their_deals_and_follow_their_seed():
    view = position(MATCH_POINT, ["AS 7D 2C", THEIRS]).view(0)
    scores = rollouts(view, ["play AS j5", "play AS b3", "play AS b3"], 200, seed=1)
    assert scores.shape == (3, 200, 2)
    assert (scores.sum(axis=2) == 1).all()
    assert scores[0, :, 0].mean() == 1 > scores[1, :, 0].mean() > 0.5
    assert (scores[1] == scores[2]).all()
    assert (scores[1] != rollouts(view, ["play AS b3"], 200, seed=2)).any()


def test_what_cannot_be_judged_is_refused():
    game = next(positions("random"))
    with pytest.raises(IllegalActionError, match="spectator"):
        position_chances(game.view())
    with pytest.raises(IllegalActionError, match="not a legal"):
        rollouts(game.view(0), ["pass"], 1)
    with pytest.raises(IllegalActionError, match="not in this hand"):
        draw_chances(position([], ["2S", THEIRS]).view(0), "3S")

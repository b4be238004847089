import pytest

from sequence_game.bots import make
from tests.support.engine import position

THEIRS = "AD AD KD KD QD QD TD"


@pytest.mark.parametrize(
    ("name", "chips", "hand", "action"),
    [
        ("baseline", ["b1 c1 d1", "a2 a3 a4"], "5S 9C", "play 5S e1"),  # A sequence beats a block,
        ("baseline", ["b1 c1", "a2 a3 a4"], "4S 9C", "play 9C a5"),  # which beats a four.
        ("baseline", ["", "a2 a3 a4"], "JD 7D", "play JD a5"),
        ("baseline", ["b1 c1", ""], "JD 4S", "play 4S d1"),
        ("baseline", ["b1", "g9"], "2S 3S", "dead 2S"),
        ("builder", ["b1 c1", "a2 a3"], "4S 8C", "play 4S d1"),
        ("blocker", ["b1 c1", "a2 a3"], "4S 8C", "play 8C a4"),
    ],
)
def test_each_style_makes_its_own_choice(name, chips, hand, action):
    assert make(name, 0)(position(chips, [hand, THEIRS]).view(0)) == action


def test_only_the_spender_uses_a_jack_to_make_four():
    view = position(["b1 c1", ""], ["JD 7D", THEIRS]).view(0)
    assert make("spender", 0)(view).card == "JD"
    assert make("baseline", 0)(view).card == "7D"


def test_the_counter_ignores_a_line_whose_cards_are_gone():
    def choice(discards):
        game = position(["b1 c1 i10 h10", ""], ["4S 8D", "AD KD"], discards=discards)
        return make("counter", 0)(game.view(0))

    assert (choice("5S 5S"), choice("9D 9D")) == ("play 8D g10", "play 4S d1")

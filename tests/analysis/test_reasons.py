"""Every sentence of a reason is read back, and checked against the board by other means."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from sequence_game import Action, Board, Game
from sequence_game.analysis.reasons import explain
from sequence_game.analysis.threats import threats
from sequence_game.rules.cards import parse_card
from sequence_game.rules.layout import shuffled_layout
from sequence_game.rules.spaces import INDEX, SPACES
from tests.support.chips import position
from tests.support.recorded import finished

COLOURS = ("green", "red", "blue")
SIDES = {"Green": 0, "Red": 1, "Blue": 2}
NUMBERS = dict(zip(["no", "one", "two", "three", "four", "five", "six"], range(7), strict=True))
GAMES = [
    {},
    {"level": "easy", "seed": 2, "sequences_to_win": 3},
    {"players": 3, "sides": 3, "seed": 3, "wild_jacks": "HS"},
    {"players": 4, "seed": 4, "lock": "five", "layout": shuffled_layout(Random(1))},
]


@cache
def count(cells, side):
    return sum(run.sequences for run in Board(cells).runs() if run.side == side)


def gain(cells, side, *spaces):
    filled = list(cells)
    for space in spaces:
        filled[INDEX[space]] = "ABC"[side]
    return count("".join(filled), side) - count(cells, side)


@cache
def finishes(cells, side):
    return {s for s in SPACES if cells[INDEX[s]] == "." and gain(cells, side, s)}


class Claims:
    """A method for each sentence that the coach can say, with its pattern as the docstring."""

    def __init__(self, game, action):
        self.view, self.space, self.side = (
            game.view(game.turn),
            action.space,
            game.turn % game.sides,
        )
        self.after = game.copy()
        self.after.apply(action)
        self.was, self.now = game.board.cells, self.after.board.cells
        self.kept = Counter(self.view.hand) - Counter([action.card])

    def wins(self):
        "Wins the game"
        assert self.after.winner == self.side

    def finishes(self, how_many):
        r"Finishes (\w+) sequences?"
        assert gain(self.was, self.side, self.space) == NUMBERS.get(how_many, 1)
        assert self.after.winner is None

    def blocks(self, name, supply):
        r"Blocks (\w+)'s four; (.*)"
        assert finishes(self.was, SIDES[name]) == {self.space}
        assert not finishes(self.now, SIDES[name])
        self._supply(self.space, supply)

    def half_stops(self, verb, name, rest):
        r"(Blocks|Breaks) (\w+)'s four, though \2 can still finish on (.*)"
        left = finishes(self.now, SIDES[name])
        assert left == set(re.split(", | or ", rest)) < finishes(self.was, SIDES[name])
        assert (verb == "Breaks") == (self.now[INDEX[self.space]] == ".")

    def breaks(self, name):
        r"Breaks (\w+)'s four"
        assert finishes(self.was, SIDES[name])
        assert not finishes(self.now, SIDES[name])

    def makes_four(self, gap, supply):
        r"Makes a four that needs (\w+); (.*)"
        assert finishes(self.now, self.side) - finishes(self.was, self.side) == {gap}
        self._supply(gap, supply)

    def forks(self, how_many, where, held):
        r"Opens (\w+) ways to finish, on (.*?)(?:, with (.*) in hand for it)?"
        gaps = set(re.split(", | or ", where))
        assert finishes(self.now, self.side) - finishes(self.was, self.side) == gaps
        assert len(gaps) == NUMBERS[how_many]
        self._held(gaps, held)

    def builds(self, filled, first, last, held):
        r"(?:Makes (\w+) of the five|Starts a line) from (\w+) to (\w+)(?:, with (.*) in hand.*)?"
        self._held(self._window(self.now, self.side, first, last, filled or "one"), held)

    def spoils(self, name, filled, first, last):
        r"(?:Spoils|Takes a chip from) (\w+)'s (\w+) from (\w+) to (\w+)"
        assert SIDES[name] != self.side
        self._window(self.was, SIDES[name], first, last, filled)

    def clears(self, space, name, supply):
        r"Clears (\w+) for (\w+)'s own four; (.*)"
        assert (space, SIDES[name]) == (self.space, self.side)
        assert space in finishes(self.now, self.side)
        self._supply(space, supply)

    def takes(self, name, space):
        r"Takes (\w+)'s chip off (\w+)"
        assert (self.view.board[space], self.after.board[space]) == (SIDES[name], None)

    def revives(self, card):
        r"Brings the dead (\S+) back to life"
        assert self.kept[parse_card(card)]
        assert self.view.board.is_dead(card)
        assert not self.after.board.is_dead(card)

    def waits(self, space):
        r"A waiting move, which builds nothing on (\w+)"
        assert space == self.space
        assert finishes(self.now, self.side) <= finishes(self.was, self.side)

    def _window(self, cells, side, first, last, filled):
        step, remainder = divmod(INDEX[last] - INDEX[first], 4)
        assert not remainder and step in (1, 9, 10, 11)
        five = SPACES[INDEX[first] : INDEX[last] + 1 : step]
        gaps = [space for space in five if cells[INDEX[space]] == "."]
        assert self.space in five
        assert sum(cells[INDEX[space]] in ("*", "ABC"[side]) for space in five) == NUMBERS[filled]
        assert len(gaps) == 5 - NUMBERS[filled]
        assert gain(cells, side, *gaps)
        return gaps

    def _held(self, gaps, held):
        named = {parse_card(card) for card in re.split(", | and ", held)} if held else set()
        assert named == {self.view.board.card_at(gap) for gap in gaps} & set(self.kept)

    def _supply(self, gap, text):
        card, rules = self.view.board.card_at(gap), self.view.rules
        if text == "a wild jack is in hand":
            assert any(map(rules.is_wild, self.kept))
        elif text.endswith(" is in hand"):
            assert parse_card(text.split()[0]) == card and self.kept[card]
        else:
            unseen = self.view.unseen()
            wild = sum(copies for each, copies in unseen.items() if rules.is_wild(each))
            total, *parts = (NUMBERS[word] for word in re.findall("|".join(NUMBERS), text))
            assert total == unseen[card] + wild
            assert parts == [part for part in (unseen[card], wild) if part]


CLAIMS = {name: claim for name, claim in vars(Claims).items() if not name.startswith("_")}


def turns(options):
    record = finished(**options).record()
    moments = (Game.from_record(record, upto) for upto in range(len(record["actions"])))
    return list(moments)


def check(game, action):
    claims, made = Claims(game, action), set()
    for sentence in explain(claims.view, action, COLOURS).text.removesuffix(".").split(". "):
        matches = {n: m for n, c in CLAIMS.items() if (m := re.fullmatch(c.__doc__, sentence))}
        assert len(matches) == 1, sentence
        for name, match in matches.items():
            CLAIMS[name](claims, *match.groups())
            made.add(name)
    return made


def test_every_reason_is_true_of_its_position():
    made, rng = set(), Random(0)
    for options in GAMES:
        for game in turns(options):
            plays = [action for action in game.legal() if action.kind == "play"]
            urgent = set().union(*(finishes(game.board.cells, s) for s in range(game.sides)))
            sample = rng.sample(plays, min(len(plays), 3))
            for action in {*sample, *(play for play in plays if play.space in urgent)}:
                made |= check(game, action)
    made |= check(position("JH 2S", ours="g9", theirs="b1"), Action("play JH b1"))
    made |= check(position("JH", theirs="b1 c1 d1"), Action("play JH b1"))
    made |= check(position("JH", theirs="b5 c5 d5 e5 b2 b3 b4"), Action("play JH c5"))
    made |= check(position("JH", ours="b1 c1 d1", theirs="e1"), Action("play JH e1"))
    made |= check(position("JH", theirs="e5"), Action("play JH e5"))
    made |= check(position("2S", theirs="c1 b2 c2"), Action("play 2S b1"))
    assert made == set(CLAIMS)


def test_the_checker_catches_a_false_reason():
    claims = Claims(position("5S", theirs="b1 c1 d1"), Action("play 5S d9"))
    with pytest.raises(AssertionError):
        claims.blocks("Red", "five cards that fill it are unseen (one 5♠, four wild jacks)")


def test_a_block_says_how_many_cards_could_have_filled_the_space():
    view = position("5S JD", theirs="b1 c1 d1").view(0)
    reason = explain(view, Action("play 5S e1"), ("blue", "green"))
    assert (
        reason.text
        == (
            "Blocks Green's four; four cards that fill it are unseen (one 5♠, three wild jacks). "
        ).strip()
    )
    assert reason.spaces == ("a1", "b1", "c1", "d1", "e1")


@pytest.mark.parametrize("options", GAMES)
def test_threats_are_exactly_the_spaces_that_finish_a_sequence(options):
    for game in turns(options):
        view, cells = game.view(game.actor), game.board.cells
        found = threats(view, COLOURS)
        expected = {(side, s) for side in range(game.sides) for s in finishes(cells, side)}
        assert {(threat.side, threat.space) for threat in found} == expected
        for threat in found:
            total = count(cells, threat.side) + gain(cells, threat.side, threat.space)
            assert threat.wins == (total >= game.rules.sequences_to_win)
            assert threat.unseen == view.unseen()[view.board.card_at(threat.space)]


def test_lengthening_a_sequence_is_no_threat_until_it_would_make_nine():
    assert threats(position("2S", theirs="b5 c5 d5 e5 f5 g5").view(0), COLOURS) == ()
    eight = threats(position("2S", theirs="b5 c5 d5 e5 f5 g5 h5 i5").view(0), COLOURS)
    assert [(threat.space, threat.wins) for threat in eight] == [("a5", True), ("j5", True)]

import datetime
from collections import Counter

from sequence_game import Game
from sequence_game.analysis import hint, puzzles
from studies.finder import CONFIRMED_LEAD


def test_at_least_two_hundred_varied_puzzles_are_shipped():
    shipped = puzzles.shipped()
    assert len({puzzle.id for puzzle in shipped}) == len(shipped) >= 200
    assert max(Counter(puzzle.theme for puzzle in shipped).values()) < len(shipped) / 2
    assert {puzzle.difficulty for puzzle in shipped} == {1, 2, 3}


def test_each_is_a_legal_position_whose_confirmed_answer_the_coach_agrees_with():
    for puzzle in puzzles.shipped():
        view = puzzle.view()
        assert set(Game.from_view(view, 0).legal()) == set(view.legal)
        assert puzzle.lead - puzzle.margin >= CONFIRMED_LEAD - 0.001
        advice = hint(view)
        assert advice.suggestions[0].action == puzzle.best
        assert advice.suggestions[1].loss > advice.tolerance


def test_no_daily_puzzle_comes_round_before_all_have():
    first, count = datetime.date(2027, 1, 1), len(puzzles.shipped())
    days = (first + datetime.timedelta(n) for n in range(count))
    assert len({puzzles.daily(day).id for day in days}) == count

import random
from math import log10, sqrt

import pytest

from sequence_game import SequenceError
from sequence_game.arena.statistics import Sample, Sprt, evaluate, ratings


def sample_of(scores):
    sample = Sample()
    for score in scores:
        sample.add(score)
    return sample


def deal(generator, chance):
    """A score on two games, of which half the time the cards decide both."""
    if generator.random() < 0.5:
        return 0.5
    return sum(generator.random() < 2 * chance - 0.5 for _ in range(2)) / 2


def test_the_margin_is_students_interval():
    sample = sample_of([0, 1] * 5)
    assert sample.mean == 0.5
    assert sample.margin == pytest.approx(2.262 * sqrt(2.5 / 9 / 10), rel=0.001)


@pytest.mark.parametrize(("deals", "margin"), [(1, 0.95), (100, 0.0295)])
def test_a_clean_sweep_still_has_a_margin(deals, margin):
    assert sample_of([1] * deals).margin == pytest.approx(margin, abs=0.0001)


def test_margins_cover_the_truth_19_times_in_20():
    generator, elo = random.Random(0), 400 * log10(0.6 / 0.4)
    scores_covered = ratings_covered = 0
    for _ in range(400):
        scores = [deal(generator, 0.6) for _ in range(150)]
        sample = sample_of(scores)
        rating, margin = ratings([(2 * score, 2 - 2 * score) for score in scores], 2)[0]
        scores_covered += abs(sample.mean - 0.6) <= sample.margin
        ratings_covered += abs(rating - elo) <= margin
    assert 368 <= scores_covered <= 392 and 368 <= ratings_covered <= 392


@pytest.mark.parametrize(
    ("points", "sides", "expected"),
    [
        ([1.5, 0.5], 2, [400 * log10(3), 0]),
        ([1.5, 0.75, 0.75], 3, [400 * log10(2), 0, 0]),
        # Strengths 4, 2 and 1, with two games between each pair.
        (
            [4 / 3 + 8 / 5, 2 / 3 + 4 / 3, 2 / 5 + 2 / 3],
            2,
            [400 * log10(4), 400 * log10(2), 0],
        ),
    ],
)
def test_ratings_recover_strengths(points, sides, expected):
    assert [elo for elo, _ in ratings([points] * 5000, sides)] == pytest.approx(expected, abs=0.1)


def test_a_perfect_score_has_a_finite_rating_and_a_wide_margin():
    (elo, margin), anchor = ratings([(2, 0)] * 50, 2)
    assert elo == pytest.approx(400 * log10(100.5 / 0.5))
    assert margin > 300 and anchor == (0, 0)


@pytest.mark.parametrize(("elo", "wrong"), [(0, "H1"), (40, "H0")])
def test_the_sequential_test_keeps_its_error_rates(elo, wrong):
    generator, test, errors = random.Random(1), Sprt(0, 40), 0
    for _ in range(400):
        sample = sample_of([deal(generator, 1 / (1 + 10 ** (-elo / 400)))])
        while not (verdict := evaluate(test, sample, 2).verdict):
            sample.add(deal(generator, 1 / (1 + 10 ** (-elo / 400))))
        errors += verdict == wrong
    assert 5 <= errors <= 30


def test_an_even_share_of_three_sides_is_a_third():
    even = sample_of([0, 1 / 3, 2 / 3] * 2000)
    assert evaluate(Sprt(0, 20), even, 3).verdict == "H0"
    assert evaluate(Sprt(-20, 0), even, 3).verdict == "H1"


@pytest.mark.parametrize("settings", [(5, 5), (10, 0), (float("nan"), 1), (0, 1e9), (0, 5, 0)])
def test_a_senseless_test_is_refused(settings):
    with pytest.raises(SequenceError):
        Sprt(*settings)

"""The benchmark scripts reach into private parts, so check that they still run, and rightly."""

import runpy
from pathlib import Path

import numpy as np
import pytest

from tests.support.envs import needs

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def test_the_speed_benchmark_runs(capsys):
    needs("gymnasium")
    runpy.run_path(str(BENCHMARKS / "vector_env.py"))["main"](envs=[4], steps=400)
    assert "4 environments" in capsys.readouterr().out


def test_the_ismcts_match_runs_and_its_playouts_use_the_states_hands(capsys, monkeypatch):
    pyspiel = needs("pyspiel")
    monkeypatch.syspath_prepend(BENCHMARKS)
    import ismcts

    # Seat 1 ends with c1 to f1, and holds the cards for both ends: half of its plays win.
    state = pyspiel.load_game("python_sequence(hand_size=3,sequences_to_win=1)").new_initial_state()
    for step in (
        *("dealer 0", "3S", "KD", "4S", "QD", "5S", "AD"),
        *("play 3S c1", "6S", "play KD c10", "9H", "play 4S d1", "2S", "play QD h7", "8D"),
        *("play 5S e1", "7S", "play AD g8", "7D", "play 6S f1", "7S", "play 9H i3", "KS"),
    ):
        state.apply_action(state.string_to_action(step))
    rollouts = ismcts.CompiledRollouts(np.random.RandomState(0))
    ours = np.mean([rollouts.evaluate(state) for _ in range(50)], axis=0)
    stock = ismcts.mcts.RandomRolloutEvaluator(50, np.random.RandomState(0)).evaluate(state)
    assert ours[1] > 0.6 and ours == pytest.approx(stock, abs=0.25)

    ismcts.main("medium", games=2, simulations=2)
    assert "ismcts" in capsys.readouterr().out

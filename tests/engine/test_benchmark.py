import json
import runpy
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from sequence_game.cli import build
from sequence_game.engine.benchmark import one_at_a_time, signature, time_random_games


def test_the_signature_is_pinned():
    """If this changes on purpose, so may the weights that training gives: train them again."""
    assert signature() == "4401f5d301bf"


def test_the_timed_games_are_whole_random_games_on_any_number_of_threads():
    _, turns, first_wins = time_random_games(50_000, 1)
    assert turns == pytest.approx(81.1, abs=0.3)
    assert first_wins == pytest.approx(0.523, abs=0.008)
    assert time_random_games(50_000, 3)[1:] == (turns, first_wins)
    assert time_random_games(50_000, 1, one_at_a_time)[1:] == (turns, first_wins)


@pytest.mark.slow
def test_the_command_prints_its_figures():
    figures = json.loads(CliRunner().invoke(build(), ["bench", "--games", "99", "--json"]).stdout)
    assert (figures["games"], figures["signature"]) == (99, signature())
    assert figures["random_games_per_second"] > 0
    assert figures["one_at_a_time_games_per_second"] > 0
    assert signature() in CliRunner().invoke(build(), ["bench", "--games", "1"]).stdout


@pytest.mark.skipif(not shutil.which("gcc"), reason="gcc isn't installed")
@pytest.mark.slow
def test_the_comparison_with_a_c_program_runs(tmp_path, capsys):
    source = tmp_path / "slow.c"
    source.write_text(r'int puts(const char *); int main() { puts("{\"games_per_second\": 7}"); }')
    script = Path(__file__).parents[2] / "benchmarks" / "random_games.py"
    runpy.run_path(str(script))["main"](source, games=1000, rounds=2)
    c_program, in_lanes, singly = capsys.readouterr().out.splitlines()
    assert "7 a second, 1.00 x C" in c_program
    assert in_lanes.startswith("Many at once") and singly.startswith("One at a time")

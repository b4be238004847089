import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from sequence_game import TABLES
from sequence_game.analysis.puzzles import Puzzle
from sequence_game.cli import build

DOCS = Path(__file__).parents[2] / "docs"


def run(*arguments):
    done = CliRunner().invoke(build(), [*map(str, arguments), "--workers", "1"])
    assert done.exit_code == 0, done.exception
    return done.output


def tables(page):
    return dict(re.findall(r"<!-- ([\w ]+) -->\n(.*?)\n<!-- end -->", page, re.DOTALL))


@pytest.mark.parametrize(
    ("page", "studies"), [("strategy.md", ["strategy"]), ("coach.md", ["scales", "coach"])]
)
def test_the_studies_make_every_table_and_picture_of_their_page(tmp_path, page, studies):
    pytest.importorskip("matplotlib", reason="the plots extra is not installed")
    for study in studies:
        run("study", study, tmp_path, "--effort", 0.001)
    shipped, made = ((folder / page).read_text(encoding="utf-8") for folder in (DOCS, tmp_path))
    headings = [{n: t.splitlines()[0] for n, t in tables(p).items()} for p in (shipped, made)]
    assert headings[0] == headings[1]
    pictures = {path.name for path in (tmp_path / "images").iterdir()}
    assert pictures == set(re.findall(r"images/([\w.-]+)", shipped)) - {"review.png"}
    if "scales" in studies:
        fitted = json.loads((tmp_path / "scales.json").read_bytes())
        assert set(fitted) == {f"{players}/{sides}" for players, sides in TABLES}


def test_find_puzzles_writes_confirmed_puzzles(tmp_path):
    assert "Wrote 1" in run("find-puzzles", tmp_path / "found.jsonl", "--count", 1, "--seed", 1)
    puzzle = Puzzle(**json.loads((tmp_path / "found.jsonl").read_bytes()))
    assert puzzle.best in puzzle.view().legal
    assert puzzle.lead > puzzle.margin > 0

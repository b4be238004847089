import json
import os
import subprocess
import sys
from pathlib import Path

from sequence_game import Game
from sequence_game.cli.replay import _story

EXAMPLES = Path(__file__).parents[1] / "rules" / "examples"
GOOD = EXAMPLES / "two-players.json"


def replay(*arguments, encoding="utf-8"):
    return subprocess.run(
        [sys.executable, "-m", "sequence_game", "replay", *arguments],
        capture_output=True,
        encoding=encoding,
        env=os.environ | {"PYTHONIOENCODING": encoding},
    )


def altered(folder, **change):
    (folder / "game.json").write_text(json.dumps(json.loads(GOOD.read_bytes()) | change))
    return folder / "game.json"


def test_a_line_for_each_file_whether_or_not_it_replays(tmp_path):
    bad = altered(tmp_path, actions=["0 play KC e8", "1 play KC e8"])
    done = replay(bad, tmp_path / "missing.json", GOOD, "--json")
    illegal, missing, state = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    assert illegal == {
        "error": "Action 1, '1 play KC e8': You don't hold K♣",
        "index": 1,
    }
    assert list(missing) == ["error"]
    assert state == json.loads((EXAMPLES / "two-players.state.json").read_bytes())


def test_for_people_with_names_that_stay_text(tmp_path):
    done = replay(altered(tmp_path, names=["\x1b[2J[red]Mémé\n", "明"]))
    assert done.returncode == 0
    assert "\x1b" not in done.stdout
    assert "9♥ on e7, making 1 sequence" in done.stdout
    assert "[2J[red]Mémé (A) won after 71 turns." in done.stdout


def test_on_a_console_without_suit_signs():
    done = replay(GOOD, encoding="cp1252")
    assert (done.returncode, done.stderr) == (0, "")
    assert "9H on e7" in done.stdout


def test_the_story_copies_no_history(monkeypatch):
    """A copy for each entry would take time by the square of a record's length."""
    game = Game.load(GOOD)
    monkeypatch.delattr(Game, "copy")
    assert sum("making 1 sequence" in line for line in _story(game)) == sum(game.sequences)

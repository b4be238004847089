import sys
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from sequence_game import Game, SequenceError
from sequence_game.cli import build, play
from sequence_game.terminal.app import SequenceApp


@pytest.fixture(autouse=True)
def somewhere_new(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def opened(monkeypatch):
    """The session that each command opens, with the screen itself left out."""
    sessions = []
    monkeypatch.setattr(play, "_require_terminal", lambda: None)
    monkeypatch.setattr(play, "_leave", sys.exit)
    monkeypatch.setattr(SequenceApp, "run", lambda app: sessions.append(app.session))
    return sessions


def run(words):
    return CliRunner().invoke(build(), ["play", *words.split()])


def test_a_table_from_the_command_line_is_saved_and_loaded(opened):
    result = run("Mum easy Dad --players 6 --sides 3 --rule lock=five --seed 4 --save ours.json")
    assert result.output == 'Saved. Carry on with: sequence play --load "ours.json"\n'
    run("--load ours.json")
    run("--load ours.json Gran hard --save theirs.json")
    first, again, recast = opened
    assert first.game.hands == again.game.hands == recast.game.hands == Game(6, 3, seed=4).hands
    assert again.scene().names[:4] == ("Mum", "Easy 1", "Dad", "Easy 2")
    assert Game.load("theirs.json").info["bots"] == [None, *["hard"] * 5]
    assert again.game.rules.lock == "five"


def test_ctrl_c_as_the_screen_opens_is_an_ordinary_farewell(opened, monkeypatch):
    monkeypatch.setattr(SequenceApp, "run", Mock(side_effect=KeyboardInterrupt))
    result = run("easy --save ours.json")
    assert result.exit_code == 0 and result.output.startswith("Saved.")


def test_with_no_arguments_it_opens_the_menu(opened):
    assert run("").exit_code == 0 and opened == [None]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("easy", "needs a terminal"),
        ("A B C D E", "Five people"),
        ("A B C --players 2", "won't fit"),
        ("--resume", "no unfinished game"),
        ("--resume --players 4", "Choose one"),
        ("--seat 0", "go with --join"),
        ("--save .", "already exists"),
        (f"{'x' * 40} easy", "at most 32"),
    ],
)
def test_mistakes_are_named(words, cause):
    error = run(words).exception
    assert isinstance(error, SequenceError) and cause in str(error)

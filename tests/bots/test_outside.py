import sys
from dataclasses import replace

import psutil
import pytest

from sequence_game import Entry, Game, SequenceError
from sequence_game.bots.outside import BotError, OutsideBot
from tests.support.unruly_bot import command

GAME = Game(seed=1)
VIEW = GAME.view(GAME.turn)


@pytest.mark.parametrize(
    ("how", "reason"),
    [
        ("crash", r"crashed with exit code 1: 'RuntimeError: out of \\x1b\[31mcheese'"),
        ("flood", "flooded its output"),
        ("chatter", "wrote 'thinking...' where"),
        ("binary", "wrote"),
        ("nested", r"wrote '\[{120}\.\.\.'"),
        ("illegal", "played illegally: play JC a1"),
        ("number", "answered '7', which is not an action"),
        ("error", "gave up: 'no idea'"),
    ],
)
def test_a_fault_is_named_and_the_bot_starts_afresh(how, reason):
    with OutsideBot(command(how, 1)) as bot:
        assert bot(VIEW) in VIEW.legal
        with pytest.raises(BotError, match=reason):
            bot(VIEW)
        assert bot(VIEW) in VIEW.legal


@pytest.mark.parametrize("how", ["noisy", "untidy"])
def test_debugging_output_and_untidy_answers_are_fine(how):
    with OutsideBot(command(how)) as bot:
        assert {bot(VIEW) for _ in range(3)} <= set(VIEW.legal)


def test_a_bot_that_never_reads_cannot_block_us():
    larger_than_a_pipe = replace(VIEW, history=(Entry(0, VIEW.legal[0]),) * 20_000)
    with OutsideBot(command("deaf"), 0.05) as bot, pytest.raises(BotError, match="stalled"):
        bot(larger_than_a_pipe)


def test_a_stalled_bot_is_killed_with_its_children(tmp_path):
    with OutsideBot(command("stall-in-a-child", 1, tmp_path), 1.5) as bot:
        bot(VIEW)
        with pytest.raises(BotError, match=r"stalled: no answer in 1\.5 s"):
            bot(VIEW)
    (pid,) = (int(file.name) for file in tmp_path.iterdir())
    with pytest.raises(psutil.NoSuchProcess):
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            psutil.wait_procs([psutil.Process(pid)], timeout=0.05)
        raise psutil.ZombieProcess(pid)


@pytest.mark.parametrize(
    ("text", "cause"), [("  ", "Name a command"), ("no-such-bot --fast", "Can't run 'no-such-bot")]
)
def test_a_command_that_cannot_run_is_the_users_mistake_not_a_fault(text, cause):
    with pytest.raises(SequenceError, match=cause) as caught:
        OutsideBot(text)(VIEW)
    assert not isinstance(caught.value, BotError)


def test_a_bare_script_is_told_what_it_lacks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my_bot.py").touch()
    with pytest.raises(SequenceError, match=r'as in "python my_bot\.py"'):
        OutsideBot("my_bot.py")(Game(seed=0).view(0))


def test_a_program_that_ends_well_but_early_is_not_said_to_crash():
    with pytest.raises(BotError, match="quit without answering"):
        OutsideBot(f'"{sys.executable}" -c pass', 30)(Game(seed=0).view(0))

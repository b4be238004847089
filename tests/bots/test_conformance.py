import json

from typer.testing import CliRunner

from sequence_game.bots.conformance import check
from sequence_game.cli import build
from tests.support.unruly_bot import command


def check_bot(*arguments):
    return CliRunner().invoke(build(), ["check-bot", *map(str, arguments)])


def test_a_sound_bot_passes():
    result = check_bot(f"cmd:{command('well')}")
    assert result.exit_code == 0
    assert "FAIL" not in result.output and "keeps to the protocol" in result.output


def test_a_bot_that_knows_only_plays_fails_the_rare_positions(tmp_path):
    saved = tmp_path / "failed.jsonl"
    result = check_bot(command("plays-only"), "--failures", saved)
    assert result.exit_code == 1
    assert "ok    Follows a whole game" in result.output
    assert "FAIL  Draws for itself\n      It played illegally: play 2S b1" in result.output
    views = [json.loads(line)["view"] for line in saved.read_text(encoding="utf-8").splitlines()]
    kinds = [view["legal"][0].split()[0] for view in views]
    assert kinds[-5:] == ["dead", "draw", "lock", "forfeit", "pass"]


def test_a_bot_that_cannot_start_is_asked_once():
    (finding,) = check(command("crash"), 5)
    assert "cheese" in finding.fault


def test_a_bot_must_exit_at_the_end_of_input():
    failed = [finding.title for finding in check(command("linger"), 5) if finding.fault]
    assert failed == ["Exits at the end of its input"]

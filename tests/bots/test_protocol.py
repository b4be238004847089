import io
import json
import subprocess
import sys

import pytest

from sequence_game import Game
from sequence_game.bots import make
from sequence_game.bots.protocol import serve

GAME = Game(seed=1)
VIEW = GAME.view(GAME.turn).to_json()


def request(**changes):
    return json.dumps({"view": VIEW | changes}).encode()


def answers(text):
    output = io.BytesIO()
    serve(make("medium", 0), io.BytesIO(text), output)
    return [json.loads(line) for line in output.getvalue().splitlines()]


def test_lines_as_editors_save_them():
    replies = answers(b"\xef\xbb\xbf" + request() + b"\r\n\r\n" + request(extra=1))
    assert [reply["action"] in VIEW["legal"] for reply in replies] == [True, True]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"hello", "isn't valid JSON"),
        (b"\xff\xfe\xfd", "isn't valid JSON"),
        (b"[]", '{"view"'),
        (b'{"view": {}}', "players"),
        (request(legal=[]), "no legal action"),
        (request(seat=None), "no legal action"),
        (request(legal=["resigned"]), "can't play"),
        (b"[" * 100_000, "nested"),
        (b"x" * 2_500_000, "larger"),
        (b"x" * 1_000_000, "larger"),
    ],
    ids=range(10),
)
def test_a_bad_request_gets_one_error_and_the_next_is_answered(line, cause):
    error, reply = answers(line + b"\n" + request() + b"\n")
    assert cause in error["error"]
    assert reply["action"] in VIEW["legal"]


def test_the_command_answers_each_line_at_once_and_a_seed_fixes_it():
    command = [sys.executable, "-m", "sequence_game", "bot", "random", "--seed", "4"]
    twin = make("random", 4)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        for _ in range(3):
            bot.stdin.write(request() + b"\n")
            bot.stdin.flush()
            assert json.loads(bot.stdout.readline()) == {"action": twin(GAME.view(GAME.turn))}
    assert bot.returncode == 0

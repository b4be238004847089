"""How the command meets closed streams, plain consoles and Ctrl-C."""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

RECORD = Path(__file__).parents[1] / "rules" / "examples" / "two-players.json"
SEQUENCE = [sys.executable, "-m", "sequence_game"]
BUFFERED = os.environ | {"PYTHONUNBUFFERED": ""}

needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="redirects with sh")


def redirected(words, redirection):
    script = ["sh", "-c", f'"$@" {redirection}', "sh", *SEQUENCE, *words]
    done = subprocess.run(script, input="{}\n", capture_output=True, text=True, env=BUFFERED)
    return done.returncode, done.stderr


def as_a_command(code, **variables):
    start = "from sequence_game.cli._process import *\nwith plain_ending():\n prepare_streams()\n"
    script = start + "".join(f" {line}\n" for line in code)
    command = [sys.executable, "-c", script]
    return subprocess.run(command, capture_output=True, env=os.environ | variables, timeout=60)


@needs_a_shell
@pytest.mark.parametrize(
    ("words", "redirection"),
    [
        ("bot easy", "<&-"),
        ("bot easy", ">&-"),
        ("arena easy easy --games 2 --workers 2", "<&- >&- 2>&-"),
    ],
)
def test_a_closed_stream_is_an_empty_one(words, redirection):
    assert redirected(words.split(), redirection) == (0, "")


@needs_a_shell
def test_the_terminal_game_says_what_it_lacks():
    code, errors = redirected(["play"], "<&-")
    assert code == 1 and errors.startswith("Error: sequence play needs a terminal")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("words", [["replay", RECORD], ["bot", "easy"], ["--version"]])
def test_a_full_disk_gets_one_line(words):
    assert redirected(words, ">/dev/full") == (1, "Error: No space left on device\n")


@needs_a_shell
@pytest.mark.parametrize("copies", [1, 50])
def test_a_closed_pipe_gets_none(copies):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        command = [*SEQUENCE, "replay", *[RECORD] * copies]
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, env=BUFFERED)
    assert (done.returncode, done.stderr) == (1, b"")


@needs_a_shell
def test_the_server_runs_with_nobody_to_read_its_greeting(tmp_path):
    command = [*SEQUENCE, "serve", "--no-browser", "--no-warm-up", "--port", "0"]
    command += ["--database", tmp_path / "games.db", "--log-format", "json", "--log-level", "info"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            server.stdout.close()
            started = next(json.loads(line) for line in server.stderr if b'"started"' in line)
            assert httpx.get(started["address"], trust_env=False).status_code == 200
        finally:
            server.terminate()
        assert b"Traceback" not in server.stderr.read()


def test_a_plain_console_gets_a_stand_in_for_each_sign():
    done = as_a_command([f"print({'▶● ▲ ■ 10♥ ▄▄ ╭─ 明'!a})"], PYTHONIOENCODING="ascii")
    assert done.stdout.strip() == b">o ^ # 10H     - ?"


@pytest.mark.parametrize("next_line", ["while True: pass", "raise RuntimeError('half compiled')"])
def test_ctrl_c_in_a_callback_from_c_still_ends_the_command(next_line):
    press = "ctypes.CFUNCTYPE(None)(lambda: signal.default_int_handler(signal.SIGINT, None))()"
    handle = "signal.signal(signal.SIGINT, signal.default_int_handler)"
    done = as_a_command(["import ctypes, signal", handle, press, next_line])
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_fault_of_our_own_keeps_its_traceback():
    assert b"ZeroDivisionError" in as_a_command(["1 / 0"]).stderr

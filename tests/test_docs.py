"""The manual's code runs, its commands exist, and its links lead somewhere."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

import sequence_game
from sequence_game import cli
from sequence_game.bots.conformance import check
from sequence_game.rules import actions

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def code_of(page, language="python"):
    blocks = re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)
    return "\n".join(blocks)


def commands_of(page):
    """The words after `sequence`, in each shell block and in each span of code."""
    spans = re.findall(r"`([^`]+)`", re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S))
    for line in (*code_of(page, "(?:sh|console)").splitlines(), *spans):
        if found := re.match(r"(?:\$ )?(?:uv run (?:--\S+ \S+ )*)?sequence\s(.*)", line, re.S):
            yield shlex.split(found[1], comments=True)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", list(filter(code_of, PAGES)), ids=lambda page: page.name)
def test_a_pages_python_runs_from_top_to_bottom(page, tmp_path):
    for extra in re.findall(r"gymnasium|pettingzoo|pyspiel|matplotlib", code_of(page)):
        pytest.importorskip(extra)
    (tmp_path / "page.py").write_text(code_of(page), "utf-8")
    done = subprocess.run([sys.executable, "page.py"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def test_every_command_and_flag_that_is_shown_exists():
    commands = get_command(cli.build()).commands
    shown = [words for page in PAGES for words in commands_of(page)]
    assert {name for name, *_ in shown} == set(commands)
    for name, *words in shown:
        flags = {flag for parameter in commands[name].params for flag in parameter.opts}
        assert {word for word in words if word.startswith("--")} <= {"--help", *flags}, name


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_javascript_bot_keeps_to_the_protocol(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bot.js").write_text(code_of(ROOT / "docs" / "own-bot.md", "js"), "utf-8")
    assert {finding.fault for finding in check("node bot.js", 60)} == {None}


def test_every_public_name_is_in_the_manual():
    manual = set(re.findall(r"\w+", " ".join(page.read_text("utf-8") for page in PAGES)))
    pinned = (ROOT / "tests" / "public_surface.txt").read_text("utf-8")
    names = set(re.findall(r"^python sequence_game[\w.]*\.(\w+)", pinned, re.M))
    theirs = {"close", "metadata", "observation_space", "render"}  # Gymnasium's and PettingZoo's
    assert "Game" in names and names - manual <= theirs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.S)
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), link


@pytest.mark.parametrize("module", [sequence_game, actions], ids=lambda module: module.__name__)
def test_docstring_examples(module):
    failed, attempted = doctest.testmod(module)
    assert attempted
    assert not failed

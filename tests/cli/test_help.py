import re

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from sequence_game.cli import build

COMMANDS = get_command(build()).commands


def help_for(*words):
    return CliRunner().invoke(build(), [*words, "--help"]).output


def test_the_commands_are_listed_under_headings_with_whole_summaries():
    text = help_for()
    assert re.search(r"^Playing:\n  serve +Serve the game, and open it in a browser\.$", text, re.M)
    assert all(f"\n  {name} " in text for name in COMMANDS)
    assert "...\n" not in text.partition("\n")[2]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_flag_is_shown_whole_and_a_switch_takes_no_value(name):
    text = help_for(name)
    assert text.isascii()
    for parameter in COMMANDS[name].params:
        if parameter.param_type_name == "option":
            after = r"(  |\n)" if parameter.is_flag else r" \S"
            assert re.search(rf"^  {parameter.opts[0]}{after}", text, re.M), parameter.name

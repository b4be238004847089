"""What programs may rely on. A line may be added to public_surface.txt, but never taken away."""

import dataclasses
import inspect
import re
import subprocess
import sys
from importlib import import_module
from importlib.resources import files
from itertools import chain
from pathlib import Path

import pytest
from typer.main import get_command

from sequence_game import Action, Game, RecordError, bots, cli
from sequence_game.analysis import findings
from sequence_game.rules.messages import MESSAGES
from sequence_game.server.api.routes import owner
from sequence_game.server.app import create_app
from sequence_game.server.coach import routes as coach
from sequence_game.server.settings import Settings
from tests.support.catalogues import messages

PINNED = (Path(__file__).parent / "public_surface.txt").read_text("utf-8").splitlines()
MODULES = ["", ".analysis", ".arena", ".bots"]
ENVS = [".envs.encoding", ".envs.gymnasium", ".envs.openspiel", ".envs.pettingzoo"]
INSTANCES = {Action: Action("pass"), Game: Game(), RecordError: RecordError("")}
# Programs are handed these and never call them, so their fields are free to grow and to move.
HANDED_OUT = ("Board", "Hint", "MatchResult", "Review", "Standing", "View")
# These come inside a hint or a review. Their fields are promised, but not where they are defined.
FINDINGS = ("Account", "Draw", "Fact", "Judgement", "Suggestion", "Threat")


def arguments(function):
    signature = inspect.signature(function)
    bare = [
        parameter.replace(annotation=parameter.empty)
        for name, parameter in signature.parameters.items()
        if name not in ("self", "cls")
    ]
    shown = [p.replace(default=...) if len(repr(p.default)) > 40 else p for p in bare]
    return str(inspect.Signature(shown))


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("sequence_game")]
    names = {name for base in ours for name in vars(base)}
    names |= (
        {field.name for field in dataclasses.fields(kind)}
        if dataclasses.is_dataclass(kind)
        else set()
    )
    names |= set(vars(INSTANCES[kind])) if kind in INSTANCES else set()
    return sorted(name for name in names if not name.startswith("_"))


def python_names(suffixes):
    for module in (import_module(f"sequence_game{suffix}") for suffix in suffixes):
        for name in module.__all__:
            value, label = getattr(module, name), f"python {module.__name__}.{name}"
            is_class = inspect.isclass(value) and value.__module__.startswith("sequence_game")
            built = is_class and not issubclass(value, Exception) and name not in HANDED_OUT
            yield label + (arguments(value) if built or inspect.isfunction(value) else "")
            for member in members(value) if is_class else ():
                found = getattr(value, member, None)
                is_method = inspect.isfunction(found) or inspect.ismethod(found)
                yield f"{label}.{member}{arguments(found) if is_method else ''}"


def reported():
    for kind in (getattr(findings, name) for name in FINDINGS):
        yield from (f"python {kind.__name__}.{field.name}" for field in dataclasses.fields(kind))


def commands(command, path="sequence"):
    yield f"command {path}"
    for parameter in command.params:
        for flag in (*parameter.opts, *parameter.secondary_opts):
            yield f"command {path} {flag}" + (f" ${parameter.envvar}" if parameter.envvar else "")
    for name, below in getattr(command, "commands", {}).items():
        yield from commands(below, f"{path} {name}")


def fields(part, schemas):
    for name in set(re.findall(r"#/components/schemas/([\w-]+)", str(part))):
        yield from (f"json {name}.{field}" for field in schemas[name].get("properties", ()))
        yield from fields(schemas[name], schemas)


def routes():
    document = create_app(Settings(), None).openapi()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            if not {coach.TAG["name"], owner.TAG["name"]} & set(operation["tags"]):
                yield f"route {method.upper()} {path}"
                yield from fields(operation, document["components"]["schemas"])


def codes():
    """The code of each refusal and notice, and the names of its values."""
    referee = {code: re.findall(r"{(\w+)", sentence) for code, sentence in MESSAGES.items()}
    for code, values in (referee | messages("refusals*") | messages("notices")).items():
        yield f"code {code}"
        yield from (f"code {code}.{name}" for name in values if name != "document")
    # The coach's facts. The rest of that file, and `who` and `name`, are only for wording them.
    for code, values in messages("coach").items():
        if not code.startswith("coach-"):
            yield f"code {code}"
            yield from (f"code {code}.{name}" for name in values - {"who", "name"})


def bot_names():
    from sequence_game.bots.yardsticks import YARDSTICKS

    yield from (f"bot {name}" for name in (*bots.NAMES, *YARDSTICKS, "net") if bots.make(name))


@pytest.mark.parametrize("part", ["python", "envs", "command", "http", "code", "bot"])
def test_the_surface_is_as_pinned(part):
    def part_of(line):
        kind = line.split()[0]
        return "envs" if ".envs." in line else "http" if kind in ("route", "json") else kind

    if part == "envs":
        pytest.importorskip("pyspiel", reason="The envs extra isn't installed")
    found = {
        "python": chain(python_names(MODULES), reported()),
        "envs": python_names(ENVS),
        "command": commands(get_command(cli.build())),
        "http": routes(),
        "code": codes(),
        "bot": bot_names(),
    }[part]
    assert set(found) == {line for line in PINNED if part_of(line) == part}


def test_every_command_and_flag_has_help():
    for name, command in get_command(cli.build()).commands.items():
        assert command.help, name
        assert [parameter.name for parameter in command.params if not parameter.help] == [], name


def packages_loaded_by(code):
    script = f"import sys; old = set(sys.modules); {code}; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    return {name.partition(".")[0] for name in loaded} - set(sys.stdlib_module_names)


def test_the_library_and_the_plain_bots_load_only_the_standard_library():
    assert packages_loaded_by("from sequence_game import bots; bots.make('easy')") == {
        "sequence_game"
    }


def test_a_command_pays_nothing_for_the_others():
    loaded = packages_loaded_by("from sequence_game import cli; cli.build()")
    assert not loaded & {"fastapi", "numba", "numpy", "sqlalchemy", "textual"}


def test_the_package_says_that_it_is_typed():
    assert files("sequence_game").joinpath("py.typed").is_file()

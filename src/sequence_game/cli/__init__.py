"""The `sequence` command. Each module here is one subcommand, and imports what it needs lazily."""

import codecs
import io
import sys
from importlib import import_module
from importlib.metadata import version
from typing import Annotated

import typer

from sequence_game.rules.cards import SUIT_LETTERS
from sequence_game.rules.errors import SequenceError

_COMMANDS = {
    "Playing": ("serve", "play", "review", "replay"),
    "Bots": ("arena", "bot", "check-bot", "seat-bot"),
    "Hosting": ("backup", "export", "load"),
    "Research": ("bench", "train"),
}


def build() -> typer.Typer:
    app = typer.Typer(
        help="Sequence, the card-and-chip board game (unofficial). Start with: sequence serve",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    for panel, names in _COMMANDS.items():
        for name in names:
            module = import_module(f"{__name__}.{name.replace('-', '_')}")
            app.command(name, rich_help_panel=panel)(module.command)
    return app


def main() -> None:
    codecs.register_error("suit-letters", _suit_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="suit-letters")
    try:
        build()(prog_name="sequence")
    except KeyboardInterrupt:  # Typer handles it once a command is running.
        sys.exit(130)
    except SequenceError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"Error: {place}{error.strerror or error}")


def _suit_letters(error: UnicodeError) -> tuple[str, int]:
    """A console without suit signs gets `10H`, since `10?` would be no use."""
    assert isinstance(error, UnicodeEncodeError)
    return SUIT_LETTERS.get(error.object[error.start], "?"), error.start + 1


def _show_version(asked: bool) -> None:
    if asked:
        print(version("sequence-game"))
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass

"""The `sequence` command. Each module here is one subcommand, and imports what it needs lazily."""

from importlib import import_module
from typing import TYPE_CHECKING

from sequence_game.cli._process import plain_ending, prepare_streams

if TYPE_CHECKING:
    from typer import Typer

_COMMANDS = {
    "Playing": ("serve", "play", "review", "replay"),
    "Bots": ("arena", "bot", "check-bot", "seat-bot"),
    "Hosting": ("backup", "export", "load"),
    "Research": ("bench", "train"),
}


def build() -> "Typer":
    from typer import Typer

    from sequence_game.cli._help import Command, Group, options

    app = Typer(
        cls=Group,
        callback=options,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    for heading, names in _COMMANDS.items():
        for name in names:
            module = import_module(f"{__name__}.{name.replace('-', '_')}")
            app.command(name, cls=Command, rich_help_panel=heading)(module.command)
    return app


def main() -> None:
    with plain_ending():
        prepare_streams()
        build()(prog_name="sequence")

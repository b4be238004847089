import json
from pathlib import Path
from typing import Annotated

import typer

from sequence_game.cli._shared import MoveTimeout, check_writable


def command(
    bot: Annotated[
        str,
        typer.Argument(
            metavar="BOT", help='The command that runs the bot, as in "cmd:python my_bot.py".'
        ),
    ],
    timeout: MoveTimeout = 5.0,
    failures: Annotated[
        Path | None,
        typer.Option(
            dir_okay=False,
            metavar="FILE",
            help="Save the requests that it failed, to feed to it again.",
        ),
    ] = None,
) -> None:
    """Check that your own bot keeps to the protocol, at every table and in rare positions."""
    from rich.console import Console
    from rich.text import Text

    from sequence_game.bots.conformance import check
    from sequence_game.bots.outside import PREFIX

    if failures:
        check_writable(failures)
    console = Console(highlight=False, soft_wrap=True)
    findings = []
    for finding in check(bot.removeprefix(PREFIX), timeout):
        findings.append(finding)
        verdict = ("FAIL", "bold red") if finding.fault else ("ok  ", "green")
        console.print(Text.assemble(verdict, "  ", finding.title))
        if finding.fault:
            console.print(Text(f"      It {finding.fault}"))
        if finding.fault and finding.fault.startswith("stalled"):
            console.print("      Does it end each answer with a newline, and flush its output?")
        elif finding.view:
            legal = finding.view.legal
            console.print(f"      Legal: {', '.join(legal[:4])}{', ...' * (len(legal) > 4)}")

    if seconds := [each for finding in findings for each in finding.seconds]:
        console.print(
            f"\n{len(seconds)} answers took {sum(seconds) / len(seconds) * 1000:.1f} ms on "
            f"average, and {max(seconds) * 1000:.1f} ms at most."
        )
    if not any(finding.fault for finding in findings):
        console.print("The bot keeps to the protocol. Rate it with: sequence arena")
        return
    if failures:
        views = (finding.view.to_json() for finding in findings if finding.view)
        lines = (json.dumps({"view": view}) + "\n" for view in views)
        failures.write_text("".join(lines), encoding="utf-8")
        console.print(Text(f"The requests that it failed are in {failures}."))
    else:
        console.print("Add --failures FILE to save the requests that it failed.")
    raise typer.Exit(1)

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sequence_game.cli._process import treat_termination_as_ctrl_c
from sequence_game.cli._progress import progress_bar
from sequence_game.cli._shared import (
    HouseRules,
    MoveTimeout,
    Scheduler,
    Workers,
    check_writable,
    read_rules,
)

if TYPE_CHECKING:
    from sequence_game.arena import MatchResult
    from sequence_game.arena.matches import Contest


def command(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            help="A bot for each side: random, easy, casual, medium, hard, expert, "
            'or "cmd:COMMAND".',
        ),
    ],
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Seats at the table.", show_default="one a side")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="Games for each pairing, rounded up to whole deals.",
            show_default="200; with --sprt, at most 100,000",
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fixes the deals and the bots' play.")
    ] = None,
    rule: HouseRules = None,
    round_robin: Annotated[
        bool, typer.Option("--round-robin", help="Play every pairing of any number of bots.")
    ] = False,
    sides: Annotated[
        int | None,
        typer.Option(min=2, max=3, metavar="N", help="Sides in a round robin: 3 plays every trio."),
    ] = None,
    sprt: Annotated[
        tuple[float, float] | None,
        typer.Option(
            metavar="ELO0 ELO1",
            help="Stop once it is clear which of these leads the first bot has, as in --sprt 0 10.",
        ),
    ] = None,
    timeout: MoveTimeout = 5.0,
    workers: Workers = None,
    scheduler: Scheduler = None,
    records: Annotated[
        Path | None,
        typer.Option(
            file_okay=False, metavar="FOLDER", help="Save each game's record in this folder."
        ),
    ] = None,
    csv: Annotated[
        Path | None,
        typer.Option(dir_okay=False, metavar="FILE", help="Save a table with a row for each game."),
    ] = None,
    plot: Annotated[
        Path | None,
        typer.Option(dir_okay=False, metavar="FILE", help="Save a plot: .png, .svg or .pdf."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Rate bots against each other, playing every deal from every side.

    Ctrl-C stops the match and reports the deals finished so far. For example:

    \b
      sequence arena hard medium --games 1000
      sequence arena "cmd:python my_bot.py" hard --sprt 0 10
    """
    from sequence_game import SequenceError
    from sequence_game.arena import Sprt
    from sequence_game.arena.matches import Contest, new_seed, plan
    from sequence_game.arena.plot import check_can_plot

    if not round_robin and sides not in (None, len(bots)):
        raise SequenceError(f"Name a bot for each of the {sides} sides, or add --round-robin")
    seed = new_seed() if seed is None else seed
    test = Sprt(*sprt) if sprt else None
    sides = sides if round_robin else len(bots)
    schedule = plan(bots, players, sides, read_rules(rule, seed), games, seed, test)
    if plot:
        check_can_plot(plot)
    for path in filter(None, (csv, plot)):
        check_writable(path)

    treat_termination_as_ctrl_c()
    contest = Contest(schedule, test, records)
    try:
        _play_with_progress(contest, workers, scheduler, timeout)
    finally:
        if contest.samples[-1].count:
            result = contest.result()
            try:  # Neither a failed save nor a closed pipe may cost the other its result.
                _show(result, as_json)
            finally:
                if csv:
                    result.save_csv(csv)
                if plot:
                    result.save_plot(plot)


def _show(result: "MatchResult", as_json: bool) -> None:
    from rich.console import Console

    from sequence_game.arena.report import report

    if as_json:
        print(json.dumps(result.to_json()))
    else:
        console = Console()
        console.print(report(result, console.options.ascii_only))


def _play_with_progress(
    contest: "Contest", workers: int | None, scheduler: str | None, timeout: float
) -> None:
    with progress_bar() as bar:
        task = bar.add_task("", total=contest.schedule.games)
        for played in contest.play(workers, scheduler, timeout):
            first, test = contest.samples[0], contest.test()
            score = f"{played:,} games: first bot {first.mean:.1%} ± {first.margin * 100:.1f}"
            llr = f", LLR {test.llr:.2f} of ±{test.upper:.2f}" if test else ""
            faults = f", [red]{contest.faults} lost by faults" if contest.faults else ""
            bar.update(task, completed=played, description=score + llr + faults)

import json
from typing import Annotated, Any

import typer

from sequence_game.cli._hosting import finite
from sequence_game.cli._process import treat_termination_as_ctrl_c
from sequence_game.cli._progress import progress_bar


def command(
    tables: Annotated[
        int, typer.Option(metavar="N", min=1, max=5_000, help="Tables of four.")
    ] = 1_000,
    interval: Annotated[
        float,
        typer.Option(
            metavar="SECONDS",
            min=0.05,
            max=60,
            callback=finite,
            help="Seconds between a table's moves.",
        ),
    ] = 3,
    seconds: Annotated[
        float,
        typer.Option(
            metavar="SECONDS", min=1, max=3_600, callback=finite, help="How long to play."
        ),
    ] = 60,
    stored_games: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, max=1_000_000, help="Finished games to store first, at 10 KB each."
        ),
    ] = 0,
    restart: Annotated[
        bool, typer.Option("--restart", help="Then kill the server, and time the sockets' return.")
    ] = False,
    postgresql: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="A scratch database on this computer, which is left full.",
            show_default="a temporary SQLite file",
        ),
    ] = None,
    processes: Annotated[
        int,
        typer.Option(metavar="N", min=1, max=4, help="Servers that split each table's players."),
    ] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Measure how a server bears load on this computer.

    It starts a server of its own on loopback, and plays real games on it over real sockets.
    """
    from sequence_game.load.trial import Plan, run

    treat_termination_as_ctrl_c()
    plan = Plan(tables, interval, seconds, stored_games, restart, postgresql, processes)
    with progress_bar() as progress:
        figures = run(plan, progress)
    print(json.dumps(figures) if as_json else _report(figures))
    if figures["failures"] or figures.get("tables_that_lost_a_move"):
        raise typer.Exit(1)


def _report(figures: dict[str, Any]) -> str:
    report = (
        "Load      {tables:,} tables, {sockets:,} sockets, {moves_per_second:,} moves a second\n"
        "Played    {moves:,} moves; {games_finished:,} games finished\n"
        "Delay     to all four screens: median {p50_ms} ms, p99 {p99_ms} ms, most {longest_ms} ms\n"
        "CPU       {cpu_ms_per_move} ms a move: {server_cores} cores, "
        "and {generator_cores} for the generator\n"
        "Network   {bytes_per_move_per_screen:,} bytes a move to each screen\n"
        "Memory    {server_mb} MB, and {workers_mb} MB in the bots' workers"
    )
    if figures["failures"]:
        report += "\nFailed    {failures}"
    if "all_back_seconds" in figures:
        report += (
            "\nRestart   serving after {restart_seconds} s, every socket back after "
            "{all_back_seconds} s; {tables_that_lost_a_move} tables lost a move"
        )
    return report.format(**figures)

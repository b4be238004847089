import json
from typing import Annotated

import typer


def command(
    games: Annotated[
        int,
        typer.Option(min=1, max=10**12, metavar="N", help="Random games to time on each thread."),
    ] = 1_000_000,
    threads: Annotated[
        int, typer.Option(min=1, max=1024, metavar="N", help="Threads for the parallel figure.")
    ] = 2,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Time the compiled engine and the expert, and print a signature of the engine's play.

    The games have two players, who pick uniformly among their legal actions. The signature is the
    same on every machine, and changes only when the engine plays differently.
    """
    from rich.console import Console

    from sequence_game.bots.timing import time_expert
    from sequence_game.engine.benchmark import one_at_a_time, signature, time_random_games

    with Console(stderr=True).status("Compiling the engine, if this is its first run") as status:
        digest = signature()
        status.update("Timing random games")
        speed, turns, first_wins = time_random_games(games, 1)
        parallel = time_random_games(games * threads, threads)[0]
        singly = time_random_games(games, 1, one_at_a_time)[0]
        status.update("Timing the expert")
        mean, longest = time_expert()

    figures = {
        "random_games_per_second": round(speed),
        "threads": threads,
        "threaded_games_per_second": round(parallel),
        "one_at_a_time_games_per_second": round(singly),
        "games": games,
        "turns_per_game": round(turns, 2),
        "first_player_wins": round(first_wins, 4),
        "expert_mean_move_ms": round(mean * 1000, 3),
        "expert_longest_move_ms": round(longest * 1000, 3),
        "signature": digest,
    }
    report = (
        f"Random games   {speed:,.0f} a second on one thread, {parallel:,.0f} on {threads}\n"
        f"               {singly:,.0f} when played one at a time, as the bots play\n"
        f"               {turns:.1f} turns each; the first player won {first_wins:.1%}\n"
        f"Expert's move  {mean * 1000:.2f} ms on average, {longest * 1000:.2f} ms at most\n"
        f"Signature      {digest}"
    )
    print(json.dumps(figures) if as_json else report)

from typing import Annotated

import typer

from sequence_game.cli._shared import MoveTimeout, Seat, Server


def command(
    bot: Annotated[
        str, typer.Argument(metavar="BOT", help='A level, such as expert, or "cmd:COMMAND".')
    ],
    table: Annotated[str, typer.Argument(metavar="TABLE", help="The table's link or code.")],
    name: Annotated[
        str | None,
        typer.Option(
            metavar="TEXT", help="Its name at the table. The same name returns to the same seat."
        ),
    ] = None,
    stay: Annotated[bool, typer.Option("--stay", help="Stay for rematches, until Ctrl-C.")] = False,
    bot_delay: Annotated[
        float, typer.Option(min=0, max=60, metavar="SECONDS", help="Its pause before it moves.")
    ] = 1.0,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fixes a built-in bot's play.")
    ] = None,
    timeout: MoveTimeout = 5.0,
    server: Server = None,
    seat: Seat = None,
) -> None:
    """Seat a bot at a live table, to play with people in their browsers.

    It takes a free seat as a person would, and rides out lost connections and server restarts.
    """
    import asyncio
    from contextlib import ExitStack
    from functools import partial

    from sequence_game import Game, SequenceError
    from sequence_game.bots import make
    from sequence_game.bots.outside import PREFIX, BotError, OutsideBot
    from sequence_game.remote.seated_bot import SeatedBot
    from sequence_game.remote.seats import sit_down

    say = partial(print, flush=True)
    outside = bot.startswith(PREFIX)
    name = name or ("Guest bot" if outside else f"Guest {bot.strip().lower()}")

    say("Getting the bot ready")
    with ExitStack() as stack:
        chooser = (
            stack.enter_context(OutsideBot(bot.removeprefix(PREFIX), timeout))
            if outside
            else make(bot, seed)
        )
        try:  # A trial move, so that a broken bot takes nobody's seat and a slow starter is ready.
            chooser((game := Game(seed=0)).view(game.turn))
        except BotError as fault:
            raise SequenceError(f"The bot {fault}. Try it with: sequence check-bot") from None

        async def play() -> None:
            client = await sit_down(table, name, server, seat)
            if client.seat is None:
                raise SequenceError("That private link is the host's, not a seat's")
            seated_as = client.table["seats"][client.seat]["name"]
            say(f"{seated_as} is in seat {client.seat} at {client.address.link}")
            await SeatedBot(client, chooser, bot_delay, stay, say).run()

        asyncio.run(play())

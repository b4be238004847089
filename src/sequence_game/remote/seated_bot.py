"""A bot in a person's seat at a live table, with a person's manners."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from anyio import to_thread

from sequence_game import View
from sequence_game.bots import Bot
from sequence_game.bots.outside import BotError, checked
from sequence_game.remote.client import RefusedError, TableClient, UnreachableError
from sequence_game.tables.auto_moves import DRAW_SECONDS

_TRIES = 3


@contextmanager
def _unless_out_of_place() -> Iterator[None]:
    """Drop a request that doesn't fit the table as it now stands. The next change prompts anew."""
    try:
        yield
    except RefusedError as refusal:
        if refusal.status not in (409, 422):
            raise


class SeatedBot:
    """Plays one game, or with `stay` every rematch too, telling `say` what happens."""

    def __init__(
        self, client: TableClient, bot: Bot, delay: float, stay: bool, say: Callable[[str], None]
    ) -> None:
        self._client, self._bot, self._delay, self._stay, self._say = client, bot, delay, stay, say
        self._changed = asyncio.Event()
        self._status = ""
        client.on_change = self._changed.set

    async def run(self) -> None:
        tasks = [asyncio.create_task(job) for job in (self._client.follow(), self._play())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _play(self) -> None:
        while True:
            self._changed.clear()
            view = self._client.view
            self._report(view)
            if view and view.over and not self._stay:
                return
            try:
                with _unless_out_of_place():  # A vote may have to wait for this very move.
                    await self._answer_the_table()
                if view and view.legal and not self._changed.is_set():
                    with _unless_out_of_place():
                        await self._move(view)
            except UnreachableError as error:
                await asyncio.sleep(max(1, error.retry_after))
                continue
            await self._changed.wait()

    async def _move(self, view: View) -> None:
        thinking = to_thread.run_sync(self._think, view, abandon_on_cancel=True)
        action, _ = await asyncio.gather(thinking, self._pause(view))
        if self._client.view == view:
            await self._client.act(action, self._client.table["version"])
            self._say(action)

    def _think(self, view: View) -> str:
        if "draw" in view.legal:
            return "draw"
        for _ in range(_TRIES - 1):
            try:
                return checked(self._bot(view), view)
            except BotError as fault:
                self._say(f"The bot {fault}; asking again")
        try:
            return checked(self._bot(view), view)
        except BotError as fault:
            raise BotError(
                f"The bot {fault}. Its seat is kept: mend it and run this again"
            ) from None

    async def _pause(self, view: View) -> None:
        """Wait so that people can follow, and longer while one of them has yet to draw."""
        if view.may_draw == view.seat:
            return
        await asyncio.sleep(self._delay)
        with suppress(TimeoutError):
            async with asyncio.timeout(max(DRAW_SECONDS - self._delay, 0)):
                while view.may_draw is not None and self._client.view == view:
                    await asyncio.sleep(0.05)

    async def _answer_the_table(self) -> None:
        """Take the seat back from a stand-in, and never leave a vote hanging."""
        client, table, seat = self._client, self._client.table, self._client.seat
        if table["seats"][seat]["bot"]:
            await client.send("DELETE", f"/seats/{seat}/stand-in")
        if (vote := table["vote"]) and seat in vote["waiting"]:
            side = table["seats"][seat]["side"]
            ally_agrees = any(table["seats"][other]["side"] == side for other in vote["agreed"])
            if vote["question"] != "draw" or ally_agrees or table["deal"]["board_full"]:
                await client.send("POST", "/vote", question=vote["question"])
            else:
                await client.send("DELETE", "/vote")

    def _report(self, view: View | None) -> None:
        if not self._client.connected:
            status = "Connection lost; trying again"
        elif view is None:
            status = "Waiting for the host to deal"
        elif not view.over:
            status = "Playing"
        elif view.winner is None:
            status = "The game was drawn"
        else:
            status = "The bot won" if view.winner == view.side else "The bot lost"
        if status != self._status:
            self._status = status
            self._say(status)

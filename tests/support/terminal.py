"""Drives the terminal game as a player would: by keys and clicks, reading the screen."""

import asyncio
from contextlib import asynccontextmanager

from sequence_game.rules.spaces import INDEX
from sequence_game.terminal.app import SequenceApp
from sequence_game.terminal.board import BoardView
from sequence_game.terminal.hand import HandView


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return "\n".join(line.text for line in self.app.screen._compositor.render_strips())

    @property
    def hand(self):
        return str(self.app.screen.query_one(HandView).content)

    async def press(self, keys):
        await self.pilot.press(*keys.split())
        await self.pilot.pause()

    async def type(self, text):
        self.app.focused.value = text
        await self.press("enter")

    async def click_space(self, space):
        board = self.app.screen.query_one(BoardView)
        (row, column), grid = divmod(INDEX[space], 10), board.grid
        await self.pilot.click(board, (4 + column * grid.width, 1 + grid.shift + row * grid.height))
        await self.pilot.pause()

    async def click_card(self, slot):
        await self.pilot.click(HandView, (slot % 4 * 7 + 2, slot // 4 * 4 + 1))
        await self.pilot.pause()

    async def until(self, condition):
        try:
            async with asyncio.timeout(60):
                while not condition():
                    await self.pilot.pause(0.02)
        except TimeoutError:
            raise AssertionError(f"Still waiting, at:\n{self.screen}") from None

    async def sees(self, text):
        await self.until(lambda: text in self.screen)


@asynccontextmanager
async def playing(session=None, size=(80, 24), bot_delay=60):
    async with SequenceApp(session, bot_delay).run_test(size=size, notifications=True) as pilot:
        player = Player(pilot)
        await player.sees("Quit")
        yield player

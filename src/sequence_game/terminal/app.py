"""The application: the start screen and a game, by turns."""

from typing import ClassVar

from textual import work
from textual.app import App
from textual.binding import Binding, BindingType

from sequence_game.terminal import palette
from sequence_game.terminal.game_screen import GameScreen
from sequence_game.terminal.local import BOT_DELAY
from sequence_game.terminal.session import Session
from sequence_game.terminal.start_screen import StartScreen


class SequenceApp(App[None]):
    """Opens straight into `session`, if one is given. Afterwards, that is the last one played."""

    TITLE = "Sequence"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    NOTIFICATION_TIMEOUT = 4
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, session: Session | None = None, bot_delay: float = BOT_DELAY) -> None:
        super().__init__()
        self.session = session
        self._bot_delay = bot_delay

    def on_mount(self) -> None:
        self.register_theme(palette.THEME)
        self.theme = palette.THEME.name
        self._take_turns()

    @work
    async def _take_turns(self) -> None:
        if self.session:
            await self.push_screen_wait(GameScreen(self.session))
        while True:
            self.session = await self.push_screen_wait(StartScreen(self._bot_delay))
            await self.push_screen_wait(GameScreen(self.session))

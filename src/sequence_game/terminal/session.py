"""What the game screen needs from a game, whether it runs here or at a live table."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from sequence_game import SequenceError, View


@dataclass(frozen=True)
class Scene:
    """All that the screen may show. `view` is a spectator's while no hand should be seen."""

    view: View
    names: tuple[str, ...]
    colours: tuple[str, ...]
    hints: bool = True
    curtain: int | None = None
    """The seat whose hand waits for the keyboard to be passed."""
    owed_draw: int | None = None
    """A seat at this keyboard that has yet to draw."""
    started: bool = True
    dealt: str = ""
    """How the deal went, to open the list of moves."""
    banner: str = ""
    """Something more pressing than whose turn it is."""
    deadline: float | None = None
    """When the turn timer runs out, by `time.time()`."""
    chat: tuple[str, ...] | None = None
    """What has been said, if talking is possible."""


@dataclass(frozen=True)
class Choice:
    """A line of the table's menu. It is taken only after a yes to `question`, if there is one."""

    label: str
    take: Callable[[], Awaitable[None]]
    question: str = ""


class Session(ABC):
    """A game in play. Its commands raise `SequenceError`, in a player's words, when refused."""

    def __init__(self) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.on_notice: Callable[[str], None] = lambda text: None

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def choices(self) -> list[Choice]: ...

    @abstractmethod
    def farewell(self) -> str:
        """How to come back, to print on leaving."""

    @abstractmethod
    async def run(self) -> None:
        """Keep the other seats moving, until cancelled."""

    @abstractmethod
    async def act(self, action: str) -> None: ...

    @abstractmethod
    async def rematch(self) -> None: ...

    def lift_curtain(self) -> None:
        raise SequenceError("No hand is hidden")

    async def say(self, text: str) -> None:
        raise SequenceError("There is no chat at this table")

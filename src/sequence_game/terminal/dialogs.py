"""Small windows over the game. All that they show is text, never markup."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

Answer = TypeVar("Answer")


class Dialog(ModalScreen[Answer | None]):
    """Escape, or a click outside it, answers `None`."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss", "Close")]

    def __init__(self, title: str, text: RenderableType = "") -> None:
        super().__init__(classes="dialog")
        self._title, self._text = title, text

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=isinstance(self, Page)) as window:
            window.border_title = Content(self._title)
            window.border_subtitle = "Esc closes"
            if self._text:
                yield Static(self._text, markup=False)
            yield from self.controls()

    def controls(self) -> ComposeResult:
        yield from ()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.dismiss(None)


class Page(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("enter,q,p,l,question_mark", "dismiss", "Close")]


class Menu(Dialog[int]):
    def __init__(self, title: str, options: Sequence[str], text: str = "") -> None:
        super().__init__(title, text)
        self._options = options

    def controls(self) -> ComposeResult:
        yield OptionList(*map(Text, self._options), compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.dismiss(event.option_index)


class Ask(Dialog[str]):
    def controls(self) -> ComposeResult:
        yield Input(compact=True, max_length=1000)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(event.value.strip() or None)

"""The hand, or what stands in its place: the curtain, or the result."""

from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.message import Message
from textual.widgets import Static

from sequence_game.rules.cards import show_card
from sequence_game.terminal import palette, words
from sequence_game.terminal.picker import Picker
from sequence_game.terminal.session import Scene

_CARD_WIDTH = 6
_CARD_HEIGHT = 4  # With the gap below.
_PITCH = _CARD_WIDTH + 1


class HandView(Static):
    @dataclass
    class Clicked(Message):
        slot: int | None

    def __init__(self) -> None:
        super().__init__()
        self._per_row, self._cards = 4, 0

    def fit(self, width: int) -> None:
        self._per_row = max((width + 1) // _PITCH, 1)

    def show(self, scene: Scene, picker: Picker) -> None:
        view, sign = scene.view, None
        if view.over:
            sign = Text.assemble((words.result(scene), "bold"), "\nR: rematch")
        elif scene.curtain is not None:
            sign = Text.assemble((scene.names[scene.curtain], "bold"), "\nSpace shows your hand")
        elif view.seat is not None and scene.started and not view.hand:
            sign = Text("No cards left")
        self.set_class(sign is not None, "sign")
        self._cards = 0 if sign else len(view.hand)
        self.update(sign or self._draw(picker))

    def on_click(self, event: events.Click) -> None:
        column = event.x // _PITCH
        slot = event.y // _CARD_HEIGHT * self._per_row + column
        on_card = column < self._per_row and slot < self._cards
        self.post_message(self.Clicked(slot if on_card else None))

    def _draw(self, picker: Picker) -> Text:
        cards = [self._card(picker, slot) for slot in range(self._cards)]
        rows = (cards[at : at + self._per_row] for at in range(0, len(cards), self._per_row))
        lines = (Text(" ").join(parts) for row in rows for parts in zip(*row, strict=True))
        return Text("\n", no_wrap=True).join(lines)

    def _card(self, picker: Picker, slot: int) -> list[Text]:
        card, view = picker.hand[slot], picker.view
        ground, note = palette.CARD, ""
        if card[0] == "J":
            note = "Wild" if view.rules.is_wild(card) else "Remove"
        elif view.board.is_dead(card):
            ground, note = palette.DEAD, "Dead"
        elif card == picker.new_card and slot == picker.hand.index(card):
            note = "new"
        picked = slot == picker.slot
        ground = palette.LIT if picked else ground
        lines = [
            (f"[{slot + 1}]" if picked else f" {slot + 1}", f"{palette.KEY_INK} on {ground}"),
            (show_card(card).center(_CARD_WIDTH), f"bold {palette.ink(card)} on {ground}"),
            (note.center(_CARD_WIDTH), f"{palette.BLACK_INK} on {ground}"),
            ("", ""),
        ]
        return [Text.assemble((text.ljust(_CARD_WIDTH), style)) for text, style in lines]

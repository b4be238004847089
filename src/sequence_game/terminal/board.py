"""The board, drawn in half-character pixels so that chips are round at any size."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from sequence_game.rules.cards import show_card
from sequence_game.rules.layout import FREE
from sequence_game.rules.spaces import COLUMNS, SPACES
from sequence_game.terminal import palette
from sequence_game.terminal.picker import Picker
from sequence_game.terminal.session import Scene

_MARGIN = 2  # For the row numbers.


class Tile(NamedTuple):
    """How one space looks."""

    ground: str
    chip: str | None
    label: str
    style: str
    frame: str


def tiles(scene: Scene, picker: Picker) -> list[Tile]:
    view, board = scene.view, scene.view.board
    plays = (entry.action for entry in reversed(view.history) if entry.action.kind == "play")
    last = next((play.space for play in plays), None)
    targets, in_hand = picker.targets, set() if view.over else picker.in_hand
    won = {space for run in board.runs() if run.side == view.winner for space in run.spaces}
    # Lighting every open space for a wild jack would hide the board, not explain it.
    if picker.card and view.rules.is_wild(picker.card):
        targets = []

    def tile(index: int, space: str) -> Tile:
        card, side = board.card_at(space), board[space]
        ground, chip = palette.TILES[sum(divmod(index, 10)) % 2], None
        if card == FREE:
            ground, label, style = palette.CORNER, "★", palette.GOLD
        elif side is None:
            label, style = show_card(card), palette.ink(card)
            if space in in_hand:
                ground, style = palette.CARD, f"bold {style}"
            elif space == last:
                ground = palette.VACATED
        else:
            look = palette.SIDES[scene.colours[side]]
            chip, label, style = look.chip, look.shape, "bold #ffffff"
            if space in board.locked:
                label, style = f"={label}=", f"bold {palette.GOLD}"
                ground = look.locked if space != last else ground
        if space in targets or space in won:
            ground = palette.LIT
            style = palette.CORNER if card == FREE else f"{style} underline"
        if space == picker.cursor:
            return Tile(palette.CURSOR, chip, label, f"bold {style}", "[]")
        return Tile(ground, chip, label, style, "()" if space == last else "")

    return [tile(index, space) for index, space in enumerate(SPACES)]


@dataclass(frozen=True)
class Grid:
    """The size of a space, in characters. A character is two pixels, one above the other."""

    width: int = 5
    height: int = 2

    @classmethod
    def fitting(cls, room: Size) -> "Grid":
        for grid in (cls(9, 4), cls(9, 3), cls(7, 3), cls(7, 2), cls(5, 2)):
            if grid.size.width <= room.width and grid.size.height <= room.height:
                return grid
        return cls(5, 1)

    @property
    def shift(self) -> int:
        """Spaces of even height start half a line down, which puts their labels in the middle."""
        return 1 - self.height % 2

    @property
    def size(self) -> Size:
        return Size(_MARGIN + 10 * self.width, 1 + 10 * self.height + self.shift)

    def space_at(self, x: int, y: int) -> str | None:
        row, column = (y - 1 - self.shift) // self.height, (x - _MARGIN) // self.width
        return SPACES[10 * row + column] if 0 <= row < 10 and 0 <= column < 10 else None

    def draw(self, board: list[Tile]) -> Text:
        letters = "".join(column.center(self.width) for column in COLUMNS)
        picture = Text(" " * _MARGIN + letters, palette.FAINT, no_wrap=True, overflow="crop")
        for line in range(self.size.height - 1):
            top = 2 * line - self.shift
            row, within = divmod(top, 2 * self.height)
            labelled = within == self.height - 1
            picture.append(f"\n{row + 1 if labelled else '':>{_MARGIN}}")
            marks = [self._mark(board, x, top, labelled) for x in range(10 * self.width)]
            for style, run in groupby(marks, key=lambda mark: mark[1]):
                picture.append("".join(character for character, _ in run), style)
        return picture

    def _mark(self, board: list[Tile], x: int, top: int, labelled: bool) -> tuple[str, str]:
        """One character of the picture, and its style."""
        if not labelled:
            upper, lower = (self._colour(board, x + 0.5, y) for y in (top, top + 1))
            return (" ", f"on {upper}") if upper == lower else ("▄", f"{lower} on {upper}")
        tile, across = board[top // (2 * self.height) * 10 + x // self.width], x % self.width
        if tile.frame and across in (0, self.width - 1):
            return tile.frame[across > 0], f"bold {palette.BLACK_INK} on {tile.ground}"
        left, right = (self._colour(board, x + part, top) for part in (0.25, 0.75))
        if left != right:
            return "▐", f"{right} on {left}"
        character = tile.label.center(self.width)[across]
        return character, f"on {left}" if character == " " else f"{tile.style} on {left}"

    def _colour(self, board: list[Tile], x: float, y: int) -> str:
        (row, down), (column, across) = divmod(y, 2 * self.height), divmod(x, self.width)
        if not 0 <= row < 10:
            return palette.FELT
        tile = board[10 * row + int(column)]
        wide, high = (3.1, 3.3) if self.height > 3 else (2.1, 2)
        right, below = across - self.width / 2, down + 0.5 - self.height
        on_chip = (right / wide) ** 2 + (below / high) ** 2 <= 1
        return tile.chip if tile.chip and on_chip else tile.ground


class BoardView(Widget):
    @dataclass
    class Clicked(Message):
        space: str

    def __init__(self) -> None:
        super().__init__()
        self.grid = Grid()
        self.tiles: list[Tile] = []

    def fit(self, room: Size) -> None:
        self.grid = Grid.fitting(room)
        self.styles.width, self.styles.height = self.grid.size

    def show(self, scene: Scene, picker: Picker) -> None:
        if (new := tiles(scene, picker)) != self.tiles:
            self.tiles = new
            self.refresh()

    def render(self) -> Text:
        return self.grid.draw(self.tiles) if self.tiles else Text()

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (space := self.grid.space_at(event.x, event.y)):
            self.post_message(self.Clicked(space))

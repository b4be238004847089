"""The render modes of PettingZoo and Gymnasium. Each shows one seat's view."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sequence_game import SequenceError, View
from sequence_game.envs._extra import from_extra
from sequence_game.rules.errors import quote
from sequence_game.rules.layout import FREE
from sequence_game.rules.runs import CHIPS
from sequence_game.rules.spaces import SPACES

with from_extra():
    from PIL import Image, ImageDraw, ImageFont

MODES = ["ansi", "human", "rgb_array"]
METADATA: dict[str, Any] = {"render_modes": MODES, "render_fps": 2}

Frame = str | NDArray[np.uint8] | None

_TILE, _MARGIN, _OVERSAMPLING = 48, 16, 4
_SIZE = (512, 608)  # Video encoders want multiples of 16.
_FELT, _PAPER, _GOLD, _RED, _BLACK = "#24403a", "#fbf6e9", "#f0b429", "#b3261e", "#20242a"
_CHIP_COLOURS = ("#1f63c6", "#1c7c45", "#c2352b")

# Pillow's own font has no suit signs, so each is polygons and (x, y, radius) discs about 0, 0.
_STEM = (0, 0, -3, 8, 3, 8)
_SUITS: dict[str, tuple[tuple[float, ...], ...]] = {
    "S": ((0, -8, 6.2, 0, -6.2, 0), (-3.4, 2, 3.4), (3.4, 2, 3.4), _STEM),
    "H": ((0, 8, 6.8, -1, 0, -3, -6.8, -1), (-3.7, -3, 3.8), (3.7, -3, 3.8)),
    "D": ((0, -8, 6, 0, 0, 8, -6, 0),),
    "C": ((0, -4, 3.6), (-4, 2, 3.6), (4, 2, 3.6), (0, 0, 2), _STEM),
}


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise SequenceError(f"There is no render mode {quote(mode)}; use {', '.join(MODES)}")
    return mode


def render(view: View, mode: str | None) -> Frame:
    if mode == "rgb_array":
        return _picture(view)
    text = f"{view}\n{_status(view)}\n"
    if mode == "human":
        print(text)
    return text if mode == "ansi" else None


def _status(view: View) -> str:
    if view.turn is not None:
        news = f"seat {view.turn} to play"
    else:
        news = "drawn" if view.winner is None else f"{CHIPS[view.winner]} won"
    score = " ".join(f"{CHIPS[side]}:{count}" for side, count in enumerate(view.sequences))
    return f"Seat {view.seat} ({CHIPS[view.side or 0]}), sequences {score}, {news}"


def _picture(view: View) -> NDArray[np.uint8]:
    image = Image.new("RGB", _SIZE, _FELT)
    for index, space in enumerate(SPACES):
        tile = _tile(view.board.card_at(space), view.board[space], space in view.locked)
        image.paste(tile, (_MARGIN + index % 10 * _TILE, _MARGIN + index // 10 * _TILE))
    top = 2 * _MARGIN + 10 * _TILE
    for place, card in enumerate(view.hand):
        image.paste(_tile(card, None, False), (_MARGIN + place * _TILE, top))
    image.paste(_tile(FREE, view.side, False), (_MARGIN + 9 * _TILE, top))
    ImageDraw.Draw(image).text((_MARGIN, top + _TILE + 12), _status(view), _PAPER, _font(16))
    return np.array(image)


@cache
def _tile(face: str, side: int | None, locked: bool) -> Image.Image:
    def scaled(*numbers: float) -> list[float]:
        return [number * _OVERSAMPLING for number in numbers]

    image = Image.new("RGB", (_TILE * _OVERSAMPLING,) * 2, _FELT)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle(scaled(1, 1, 47, 47), 4 * _OVERSAMPLING, _PAPER)
    ink = _RED if face[1] in "HD" else _BLACK
    if side is not None or face == FREE:
        colour = _GOLD if side is None else _CHIP_COLOURS[side]
        draw.ellipse(scaled(3, 3, 45, 45), colour, _GOLD, 4 * _OVERSAMPLING * locked)
        ink = "white"
    if face != FREE:
        rank = face[0].replace("T", "10")
        draw.text(
            (24 * _OVERSAMPLING, 16 * _OVERSAMPLING), rank, ink, _font(16 * _OVERSAMPLING), "mm"
        )
        for shape in _SUITS[face[1]]:
            if len(shape) == 3:
                x, y, radius = shape
                draw.circle(scaled(24 + x, 32 + y), radius * _OVERSAMPLING, ink)
            else:
                draw.polygon(scaled(*np.add(shape, (24, 32) * (len(shape) // 2))), ink)
    return image.reduce(_OVERSAMPLING)


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size)

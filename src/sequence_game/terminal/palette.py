"""Colours and shapes. Each side has its own shape, so that colour is never the only sign."""

from typing import NamedTuple

from textual.theme import Theme

FELT = "#12241f"
PANEL = "#1c352e"
CHALK = "#e9e6da"
FAINT = "#94a89f"
GOLD = "#ffcf4d"
TILES = ("#cfc8b4", "#bfb8a3")
CARD = "#fffdf6"
LIT = "#ffdf70"
CURSOR = "#ffab40"
VACATED = "#f0b9b0"
CORNER = "#6b5a2b"
DEAD = "#9aa39e"
BLACK_INK = "#16181c"
KEY_INK = "#4c5651"
RED_INK = "#a8101a"


class Side(NamedTuple):
    shape: str
    chip: str
    locked: str
    text: str


SIDES = {
    "blue": Side("●", "#1f63d6", "#0f2c61", "#82b4ff"),
    "green": Side("▲", "#13823f", "#093d1e", "#6fdc95"),
    "red": Side("■", "#cc2f26", "#5e1410", "#ff958a"),
}

THEME = Theme(
    name="felt",
    primary=GOLD,
    accent=GOLD,
    error="#ff958a",
    foreground=CHALK,
    background=FELT,
    surface=PANEL,
    panel=PANEL,
    variables={"footer-key-foreground": GOLD, "block-cursor-foreground": BLACK_INK},
)


def ink(card: str) -> str:
    return RED_INK if card[1] in "HD" else BLACK_INK

"""The score, the players, the moves and the discard piles, as text."""

from collections.abc import Iterator
from itertools import islice

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from sequence_game import Entry
from sequence_game.rules.actions import TURN_KINDS
from sequence_game.rules.cards import show_card
from sequence_game.terminal import palette, words
from sequence_game.terminal.session import Scene

_LAST_MOVE_WIDTH = 8


def _look(scene: Scene, seat: int) -> palette.Side:
    return palette.SIDES[scene.colours[seat % scene.view.sides]]


def score(scene: Scene) -> Text:
    view, lines = scene.view, []
    needed = view.rules.sequences_to_win or 0
    for side, made in enumerate(view.sequences):
        look, colour = _look(scene, side), scene.colours[side].capitalize()
        stars = ("★ " * made + "☆ " * (needed - made), palette.GOLD)
        name = (f"{look.shape} {colour:<6}", f"bold {look.text}")
        lines.append(Text.assemble(name, f" {made} of {needed}  ", stars))
    facts = [f"Deck {view.deck_size}"] if scene.started else []
    if words.house_rules(view):
        facts.append("house rules (?)")
    lines.append(Text(" · ".join(facts), palette.FAINT))
    return Text("\n", no_wrap=True).join(lines)


def roster(scene: Scene, width: int) -> Text:
    """Each seat in turn order, with how many cards it is short, and its last play."""
    view, lines = scene.view, []
    plays = {seat: action for seat, action in view.history if action.kind in TURN_KINDS}
    room = min(width - _LAST_MOVE_WIDTH - 7, max(map(cell_len, scene.names)) + 1)
    for seat, name in enumerate(scene.names):
        look, to_play = _look(scene, seat), scene.started and seat == view.turn
        label = Text(name, f"{'bold ' * to_play}{'underline ' * (seat == view.seat)}{look.text}")
        label.truncate(room, overflow="ellipsis")
        line = Text.assemble(("▶" if to_play else " ", palette.GOLD), (f"{look.shape} ", look.text))
        line.append(label).pad_right(room - label.cell_len)
        short = 0 if view.over else max((view.rules.hand_size or 0) - view.hand_sizes[seat], 0)
        line.append(f" -{short} " if short else "    ", palette.SIDES["red"].text)
        if play := plays.get(seat):
            line.append(f"{show_card(play.card):>3} {play.space}" if play.card else "passed")
        lines.append(line)
    return Text("\n", no_wrap=True).join(lines)


def last_moves(scene: Scene, count: int) -> Text:
    return Text("\n").join(reversed(list(islice(_newest_first(scene), count))))


def all_moves(scene: Scene) -> Text:
    return Text("\n").join(_newest_first(scene))


def _newest_first(scene: Scene) -> Iterator[Text]:
    for entry in reversed(scene.view.history):
        if entry.action.kind != "draw":
            yield _move(scene, entry)
    if scene.dealt:
        yield Text(scene.dealt, palette.FAINT)


def _move(scene: Scene, entry: Entry) -> Text:
    name = (scene.names[entry.seat], _look(scene, entry.seat).text)
    return Text.assemble(name, " ", words.move(entry, scene.view.rules))


def piles(scene: Scene) -> Table:
    table = Table.grid(padding=(0, 2, 1, 0))
    for seat, pile in enumerate(scene.view.discards):
        cards = Text(" ").join(
            Text(show_card(card), palette.SIDES["red"].text if card[1] in "HD" else "")
            for card in pile
        )
        name = Text(scene.names[seat], _look(scene, seat).text)
        table.add_row(name, cards or Text("none", palette.FAINT))
    return table

"""The spaces on which a side is one chip from a sequence, and who might hold the card."""

from collections import Counter
from collections.abc import Sequence

from sequence_game.analysis import lines
from sequence_game.analysis.findings import Threat
from sequence_game.analysis.words import counted, number, sentence, team
from sequence_game.rules.cards import show_card
from sequence_game.rules.spaces import SPACES
from sequence_game.rules.view import View


def threats(view: View, colours: Sequence[str]) -> tuple[Threat, ...]:
    """Wins come before other sequences, and other sides before the seat's own."""
    found, unseen = [], view.unseen()
    for side in range(view.sides):
        for index, windows in lines.fours(view.board.cells, side).items():
            space, decisive = SPACES[index], wins(view, side, index)
            card = view.board.card_at(space)
            prize = "wins" if decisive else "finishes a sequence"
            held = side == view.side and card in view.hand
            supply = f"{show_card(card)} is in hand" if held else outs(view, unseen, card)
            text = sentence(f"{team(colours, side)} {prize} with a chip on {space}; {supply}")
            spaces = lines.spaces_of(windows)
            found.append(Threat(side, space, card, spaces, decisive, unseen[card], text))
    return tuple(sorted(found, key=lambda threat: (not threat.wins, threat.side == view.side)))


def wins(view: View, side: int, index: int) -> bool:
    """Whether a side's chip on this open space would win the game."""
    made = lines.sequences_made(view.board.cells, side, index)
    return view.sequences[side] + made >= (view.rules.sequences_to_win or 0)


def outs(view: View, unseen: Counter[str], card: str) -> str:
    """The unseen cards that could fill a space which shows `card`, in words."""
    copies = unseen[card]
    wild = sum(unseen[f"J{suit}"] for suit in view.rules.wild_jacks)
    if not copies + wild:
        return "no card that fills it is unseen"
    kinds = [f"{number(copies)} {show_card(card)}"] * bool(copies)
    kinds += [counted(wild, "wild jack")] * bool(wild)
    verb = "card that fills it is" if copies + wild == 1 else "cards that fill it are"
    return f"{number(copies + wild)} {verb} unseen ({', '.join(kinds)})"

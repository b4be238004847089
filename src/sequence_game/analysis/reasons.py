"""What an action does, in plain words. These are facts of the view, not opinions of the net."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sequence_game.analysis import lines
from sequence_game.analysis.findings import Theme
from sequence_game.analysis.lines import Window
from sequence_game.analysis.threats import outs, wins
from sequence_game.analysis.words import counted, listed, number, sentence, team
from sequence_game.rules.actions import Action
from sequence_game.rules.board import OPEN
from sequence_game.rules.cards import show_card
from sequence_game.rules.layout import faces
from sequence_game.rules.runs import CHIPS
from sequence_game.rules.spaces import INDEX, SPACES
from sequence_game.rules.view import View


class Reason(NamedTuple):
    theme: Theme
    text: str
    spaces: tuple[str, ...] = ()


def explain(view: View, action: Action, colours: Sequence[str]) -> Reason:
    """The two weightiest things that a legal action does."""
    if action.kind != "play":
        return Reason("patience", sentence(_off_the_board(action)))
    play = _Play(view, action, colours)
    facts = list(islice(play.removal() if play.removes else play.placement(), 2))
    spaces = {space for fact in facts for space in fact.spaces}
    text = " ".join(sentence(fact.text) for fact in facts)
    return Reason(facts[0].theme, text, tuple(sorted(spaces, key=INDEX.__getitem__)))


def fours_stopped(view: View, action: Action) -> set[tuple[int, str]]:
    """Each other side and space where a chip would make a sequence before a play, but not after."""
    play = _Play(view, action, ())
    return {(side, SPACES[index]) for side in play.rivals for index in play.stopped(side)}


def _off_the_board(action: Action) -> str:
    match action.kind:
        case "dead":
            return f"trades the dead {show_card(action.card)} for a new card, and keeps the turn"
        case "forfeit":
            return f"gives up {show_card(action.card)} for table talk"
        case "lock":
            return f"locks the five from {' to '.join(action.ends)}"
        case "draw":
            return "draws the card that is owed"
    return "passes, with nothing to play or trade"


class _Play:
    """A play, and the facts about it from the weightiest down."""

    def __init__(self, view: View, action: Action, colours: Sequence[str]) -> None:
        self.view, self.colours, self.side = view, colours, view.side or 0
        self.rivals = [(self.side + step) % view.sides for step in range(1, view.sides)]
        self.space, self.index = action.space, INDEX[action.space]
        self.removes = view.rules.is_remover(action.card)
        self.before = view.board.cells
        self.after = lines.changed(
            self.before, self.index, OPEN if self.removes else CHIPS[self.side]
        )
        self.faces = faces(view.rules.layout)
        self.kept = list(view.hand)
        self.kept.remove(action.card)

    def placement(self) -> Iterator[Reason]:
        finished = lines.fours(self.before, self.side).get(self.index, [])
        if finished and wins(self.view, self.side, self.index):
            yield Reason("win", "wins the game", lines.spaces_of(finished))
            return
        if finished:
            made = lines.sequences_made(self.before, self.side, self.index)
            what = "a sequence" if made == 1 else counted(made, "sequence")
            yield Reason("sequence", f"finishes {what}", lines.spaces_of(finished))
        weighty = [*self._blocks(), *self._new_fours()]
        yield from weighty
        ours = self._best(lines.windows_through(self.after, self.side, self.index), below=4)
        spoiled = list(self._spoils())
        if ours and ours.filled == 3 and not finished and not self._gaps_opened():
            yield self._builds(ours)
        yield from (reason for filled, reason in spoiled if filled == 3)
        if finished or weighty or (ours and ours.filled == 3):
            return
        if ours:
            yield self._builds(ours)
        yield from (reason for filled, reason in spoiled if filled == 2)
        if not ours and not spoiled:
            yield Reason("patience", f"a waiting move, which builds nothing on {self.space}")

    def removal(self) -> Iterator[Reason]:
        owner = CHIPS.index(self.before[self.index])
        name, card = team(self.colours, owner), self.faces[self.index]
        stopped = self.stopped(owner)
        if stopped:
            windows = [w for gap in stopped for w in lines.fours(self.before, owner)[gap]]
            text = f"breaks {name}'s four{self._still_open(owner)}"
            yield Reason("remove", text, lines.spaces_of(windows))
        own = lines.fours(self.after, self.side).get(self.index)
        if own:
            text = f"clears {self.space} for {team(self.colours, self.side)}'s own four"
            yield Reason("remove", f"{text}; {self._supply(self.index)}", lines.spaces_of(own))
        if not stopped:
            theirs = self._best(lines.windows_through(self.before, owner, self.index), below=4)
            if theirs and theirs.filled > 1:
                text = f"takes a chip from {name}'s {number(theirs.filled)} {theirs}"
                yield Reason("remove", text, theirs.spaces)
            elif not own:
                yield Reason("remove", f"takes {name}'s chip off {self.space}", (self.space,))
        if not own and card in self.kept and self.view.board.is_dead(card):
            yield Reason("remove", f"brings the dead {show_card(card)} back to life", (self.space,))

    def stopped(self, side: int) -> list[int]:
        left = lines.fours(self.after, side)
        return [gap for gap in lines.fours(self.before, side) if gap not in left]

    def _blocks(self) -> Iterator[Reason]:
        for side in self.rivals:
            if windows := lines.fours(self.before, side).get(self.index):
                supply = outs(self.view, self.view.unseen(), self.faces[self.index])
                name = team(self.colours, side)
                text = f"blocks {name}'s four{self._still_open(side) or f'; {supply}'}"
                yield Reason("block", text, lines.spaces_of(windows))

    def _still_open(self, side: int) -> str:
        left = [SPACES[gap] for gap in lines.fours(self.after, side)]
        name = team(self.colours, side)
        return f", though {name} can still finish on {listed(left, 'or')}" if left else ""

    def _gaps_opened(self) -> list[int]:
        old = lines.fours(self.before, self.side)
        return [gap for gap in lines.fours(self.after, self.side) if gap not in old]

    def _new_fours(self) -> Iterator[Reason]:
        gaps = self._gaps_opened()
        spaces = lines.spaces_of([w for g in gaps for w in lines.fours(self.after, self.side)[g]])
        if len(gaps) == 1:
            text = f"makes a four that needs {SPACES[gaps[0]]}; {self._supply(gaps[0])}"
            yield Reason("build", text, spaces)
        elif gaps:
            where = listed((SPACES[gap] for gap in gaps), "or")
            text = f"opens {number(len(gaps))} ways to finish, on {where}{self._in_hand(gaps)}"
            yield Reason("fork", text, spaces)

    def _builds(self, window: Window) -> Reason:
        what = (
            f"makes {number(window.filled)} of the five" if window.filled > 1 else "starts a line"
        )
        return Reason("build", f"{what} {window}{self._in_hand(window.gaps)}", window.spaces)

    def _spoils(self) -> Iterator[tuple[int, Reason]]:
        for side in self.rivals:
            windows = lines.windows_through(self.before, side, self.index)
            best = max(windows, key=lambda window: window.filled, default=None)
            if best and best.filled in (2, 3):
                text = f"spoils {team(self.colours, side)}'s {number(best.filled)} {best}"
                yield best.filled, Reason("block", text, best.spaces)

    def _best(self, windows: list[Window], below: int) -> Window | None:
        return max(
            (window for window in windows if window.filled < below),
            key=lambda window: (window.filled == 3, window.filled + len(self._held(window.gaps))),
            default=None,
        )

    def _held(self, gaps: Sequence[int]) -> list[str]:
        return list(dict.fromkeys(self.faces[gap] for gap in gaps if self.faces[gap] in self.kept))

    def _in_hand(self, gaps: Sequence[int]) -> str:
        held = self._held(gaps)
        return f", with {listed(map(show_card, held))} in hand for it" if held else ""

    def _supply(self, gap: int) -> str:
        if self.faces[gap] in self.kept:
            return f"{show_card(self.faces[gap])} is in hand"
        if any(map(self.view.rules.is_wild, self.kept)):
            return "a wild jack is in hand"
        return outs(self.view, self.view.unseen(), self.faces[gap])

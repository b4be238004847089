"""Finding puzzles: the net proposes positions from self-play, and rollouts confirm them."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from itertools import count, islice
from pathlib import Path

from sequence_game import Action, View, bots
from sequence_game.analysis import chances
from sequence_game.analysis.findings import Theme
from sequence_game.analysis.puzzles import Puzzle
from sequence_game.analysis.reasons import explain
from sequence_game.bots.evaluation import rollouts
from sequence_game.parallel import Executor
from sequence_game.rules.seating import COLOURS
from studies.lab import Z95, Estimate, self_play

PROPOSED_LEAD = 0.08
CONFIRMED_LEAD = 0.03
"""The whole 95% interval of the best move's lead must lie above this."""

_TABLES = ((2, 2), (2, 2), (4, 2), (2, 2), (3, 3))
_AUDITION, _HEATS, _FINAL = 400, (50, 150, 500), 1_500  # Games after each move, at each stage.
_CLEAR = 3  # Standard errors.
_FINALISTS = 3
_GAMES_A_TASK = 10
# The most that one kind may make up. Left alone, plain wins and blocks would be nearly all.
_THEME_SHARES: dict[Theme, float] = {"win": 0.05, "sequence": 0.12}
_THEME_SHARE = 0.3
_DIFFICULTY_SHARE = 0.4


def find(executor: Executor, seed: int) -> Iterator[Puzzle]:
    """Puzzles without end, in an order that only the seed decides."""
    first_games = count(seed * 10_000_000, _GAMES_A_TASK)
    proposed = (each for batch in executor.map(_propose, first_games) for each in batch)
    return filter(None, executor.map(confirm, _varied(proposed)))


def confirm(puzzle: Puzzle) -> Puzzle | None:
    """Play out every legal move. Rivals drop out once three standard errors behind.

    The nearest rivals then meet the best move in fresh games, so that the lead which is reported
    owes nothing to the selection.
    """
    view, best, seed = puzzle.view(), Action(puzzle.best), int(puzzle.id, 16)
    rivals = [action for action in chances.of_actions(view) if action != best]
    finalists = {rivals[0]}
    # Most failures show against the net's own runners-up, which is cheap to see.
    if min(_leads(view, best, rivals[:2], _AUDITION, seed - 2)).mean < PROPOSED_LEAD:
        return None
    for heat, games in enumerate(_HEATS):
        leads = dict(zip(rivals, _leads(view, best, rivals, games, seed + heat), strict=True))
        nearest = min(rivals, key=leads.__getitem__)
        rivals = [a for a, lead in leads.items() if lead.mean <= _CLEAR * lead.margin / Z95]
        if len(rivals) <= _FINALISTS:
            break
    else:
        return None
    final = _leads(view, best, sorted({*finalists, nearest, *rivals}), _FINAL, seed - 1)
    if any(lead.mean - lead.margin < CONFIRMED_LEAD for lead in final):
        return None
    lead = min(final)
    return replace(puzzle, lead=round(lead.mean, 3), margin=round(lead.margin, 3), rollouts=_FINAL)


def save(puzzles: Iterable[Puzzle], path: Path) -> None:
    """A puzzle to a line, easiest first."""
    ordered = sorted(puzzles, key=lambda puzzle: puzzle.difficulty)
    path.write_bytes("".join(f"{json.dumps(asdict(each))}\n" for each in ordered).encode())


def _leads(view: View, best: Action, rivals: list[Action], games: int, seed: int) -> list[Estimate]:
    ours, *theirs = rollouts(view, [best, *rivals], games, seed)[..., view.side or 0]
    return [Estimate.of(ours - scores) for scores in theirs]


def _varied(puzzles: Iterator[list[Puzzle]]) -> Iterator[Puzzle]:
    """At most one from each game, of whichever kind is scarcest, if any kind has room."""
    taken: Counter[Theme | int] = Counter()
    for choices in puzzles:
        room = taken.total() / 2 + 10
        fitting = [
            puzzle
            for puzzle in choices
            if taken[puzzle.theme] < room * _THEME_SHARES.get(puzzle.theme, _THEME_SHARE)
            and taken[puzzle.difficulty] < room * _DIFFICULTY_SHARE
        ]
        if fitting:
            chosen = min(fitting, key=lambda puzzle: taken[puzzle.theme])
            taken.update((chosen.theme, chosen.difficulty))
            yield chosen


def _propose(first: int) -> list[list[Puzzle]]:
    found = []
    for seed in range(first, first + _GAMES_A_TASK):
        size = _TABLES[seed % len(_TABLES)]
        views = (view for _, view in self_play(size, ["net"] * size[1], seed))
        found.append([puzzle for view in views if (puzzle := _as_puzzle(view))])
    return found


def _clearly_best(view: View) -> Action | None:
    (best, chance), (_, second) = islice(chances.of_actions(view).items(), 2)
    return best if chance - second >= PROPOSED_LEAD else None


def _as_puzzle(view: View) -> Puzzle | None:
    # A dead card invites a trade, and what is best after that depends on the card drawn.
    no_dead = not any(map(view.board.is_dead, view.hand))
    only_plays = no_dead and all(action.kind == "play" for action in view.legal)
    if len(view.legal) < 6 or not only_plays or not (best := _clearly_best(view)):
        return None
    easy, medium = (
        [Action(bots.make(level, seed)(view)) for seed in range(3)] for level in ("easy", "medium")
    )
    theme = explain(view, best, COLOURS).theme
    if best.card[0] != "J" and all(action.card[0] == "J" for action in medium):
        theme = "patience"
    plays = [entry for entry in view.history if entry.action.kind in ("play", "pass")]
    puzzle = Puzzle(
        players=view.players,
        sides=view.sides,
        seat=view.seat or 0,
        board=" ".join(view.board.rows),
        hand=" ".join(view.hand),
        discards=[" ".join(pile) for pile in view.discards],
        last_round=[str(entry) for entry in plays[-view.players :]],
        turns_played=view.turns_played,
        best=str(best),
        theme=theme,
        difficulty=3 if best not in medium else 1 if set(easy) == {best} else 2,
        lead=0,
        margin=0,
        rollouts=0,
    )
    # A puzzle shows only the last round, so its answer must not rest on an older tell.
    return puzzle if _clearly_best(puzzle.view()) == best else None

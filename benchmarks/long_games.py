"""What a move costs at each stage of games that are made to last: python benchmarks/long_games.py

It makes each move, saves it in SQLite and encodes every seat's changes, with no sockets. Tables at
the different stages take turns, so that a change in the machine's speed falls on all of them.
"""

import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from sequence_game import Game
from sequence_game.rules.actions import Entry
from sequence_game.server.api.snapshot import Snapshot
from sequence_game.store import database
from sequence_game.store.queries import Change, Store
from sequence_game.tables import lobby, play
from sequence_game.tables.seats import Caller
from sequence_game.tables.table import Table
from sequence_game.tables.tokens import new_id

STAGES = 0, 50, 100, 250  # how many actions have been taken
GAMES, MOVES = 10, 40


def long_game(players: int, rng: Random) -> tuple[dict, int]:
    """The record and seed of a game whose players make no sequence if they can help it."""
    while True:
        game = Game(players, rules={"sequences_to_win": 3}, seed=(seed := rng.getrandbits(32)))
        while not game.over:
            for action in rng.sample(legal := game.legal(), len(legal)):
                (trial := game.copy()).apply(action)
                if trial.sequences == game.sequences:
                    break
            game = trial
            if len(game.history) > STAGES[-1] + MOVES:
                return game.record(), seed


def table_at(game: Game) -> Table:
    table, _ = lobby.open_table(game.players, None, game.rules, None, time.time())
    for seat in range(game.players):
        lobby.join(table, Caller(), f"Player {seat}", seat, False)
    table.resumes = game
    play.start(table, Caller(host=True))
    return table


def move_all(store: Store, old: list[Snapshot], records: list[dict]) -> tuple[list, float, list]:
    """The next versions, the seconds that a move took, and the size of each seat's message."""
    seats = [Caller(seat) for seat in range(len(old[0].table.seats))]
    held = [list(map(each.holding, seats)) for each in old]
    stage, attempt = len(old[0].table.deal.game.history), new_id(21)
    new, changes, sizes, began = [], [], [], time.process_time()
    for before, record, holdings in zip(old, records, held, strict=True):
        mover, action = Entry.parse(record["actions"][stage])
        draft = before.table.draft(time.time())
        play.act(draft, seats[mover], action, draft.version)
        changes.append(Change.to(draft, before.table))
        new.append(now := Snapshot(draft))
        for caller, was in zip(seats, holdings, strict=True):
            done = [attempt] if caller.seat == mover else []
            sizes.append(len(now.step_from(before).json_for(was, now.holding(caller), done)))
    store.save(changes)
    return new, (time.process_time() - began) / len(old), sizes


def measure(store: Store, players: int, rng: Random) -> None:
    games = [long_game(players, rng) for _ in range(GAMES)]
    shown, seconds, sizes = defaultdict(list), defaultdict(list), defaultdict(list)
    for stage in STAGES:
        for record, seed in games:
            store.create(table := table_at(Game.from_record(record, stage, seed=seed)))
            shown[stage].append(Snapshot(table))
    for _ in range(MOVES):
        for stage in STAGES:
            shown[stage], took, sent = move_all(store, shown[stage], [game[0] for game in games])
            seconds[stage].append(took)
            sizes[stage] += sent
    for stage in STAGES:
        whole = mean(len(each.json_for(Caller(0))) for each in shown[stage])
        over = mean(size >= 600 for size in sizes[stage])
        print(
            f"{players:2} players, from move {stage:3}: {1e3 * median(seconds[stage]):.2f} ms;",
            f"{mean(sizes[stage]):.0f} bytes to a screen (most {max(sizes[stage])},",
            f"{over:.1%} of 600 or more), and {whole:.0f} for the whole table",
        )


def main() -> None:
    with TemporaryDirectory() as folder:
        store = Store(database.connect(Path(folder) / "long.db"))
        for players in (2, 4, 12):
            measure(store, players, Random(0))
        store.engine.dispose()


if __name__ == "__main__":
    main()

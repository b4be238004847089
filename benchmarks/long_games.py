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

from sequence_game import Rules
from sequence_game.server.api.snapshot import Snapshot
from sequence_game.store import database
from sequence_game.store.queries import Change, Store
from sequence_game.tables import lobby, play
from sequence_game.tables.seats import Caller
from sequence_game.tables.table import Table
from sequence_game.tables.tokens import new_id

STAGES = 0, 50, 100, 200  # turns played
BATCH, MOVES = 10, 30


def prolonging(table: Table, rng: Random) -> str:
    """A random action that makes no sequence, if there is one."""
    game = table.deal.game
    for action in rng.sample(legal := game.legal(), len(legal)):
        (trial := game.copy()).apply(action)
        if trial.sequences == game.sequences:
            break
    return action


def moved(table: Table, action: str) -> Table:
    draft = table.draft(time.time())
    play.act(draft, Caller(draft.deal.game.actor), action, draft.version)
    return draft


def after(turns: int, players: int, rng: Random) -> Table:
    while True:
        table, _ = lobby.open_table(players, None, Rules(sequences_to_win=3), None, time.time())
        for seat in range(players):
            lobby.join(table, Caller(), f"Player {seat}", seat, False)
        play.start(table, Caller(host=True))
        while table.phase == "playing" and table.deal.game.turns_played < turns:
            play.act(table, Caller(table.deal.game.actor), prolonging(table, rng), table.version)
        if table.phase == "playing":
            return table


def measure(store: Store, players: int, rng: Random) -> None:
    seats = [Caller(seat) for seat in range(players)]
    shown = {
        turns: [Snapshot(after(turns, players, rng)) for _ in range(BATCH)] for turns in STAGES
    }
    for snapshots in shown.values():
        for snapshot in snapshots:
            store.create(snapshot.table)
    seconds, sizes = defaultdict(list), defaultdict(list)
    for _ in range(MOVES):
        for turns in STAGES:
            if not (old := [each for each in shown[turns] if each.table.phase == "playing"]):
                continue
            actions = [prolonging(each.table, rng) for each in old]
            held = [list(map(each.holding, seats)) for each in old]
            attempt, began = new_id(21), time.process_time()
            shown[turns] = new = list(map(Snapshot, map(moved, (s.table for s in old), actions)))
            store.save([Change.to(b.table, a.table) for a, b in zip(old, new, strict=True)])
            for before, now, holdings in zip(old, new, held, strict=True):
                for caller, was in zip(seats, holdings, strict=True):
                    done = [attempt] if caller.seat == before.table.deal.game.actor else []
                    text = now.step_from(before).json_for(was, now.holding(caller), done)
                    sizes[turns].append(len(text))
            seconds[turns].append((time.process_time() - began) / len(old))
    for turns in STAGES:
        whole = mean(len(each.json_for(seats[0])) for each in shown[turns])
        print(
            f"{players:2} players, from turn {turns:3}: {1e3 * median(seconds[turns]):.2f} ms;",
            f"bytes to a screen: mean {mean(sizes[turns]):.0f}, most {max(sizes[turns])},",
            f"or {whole:.0f} for the whole table",
        )


def main() -> None:
    with TemporaryDirectory() as folder:
        store = Store(database.connect(Path(folder) / "long.db"))
        for players in (2, 4, 12):
            measure(store, players, Random(0))
        store.engine.dispose()


if __name__ == "__main__":
    main()

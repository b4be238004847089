"""Moves that are stored after a table's row."""

import random
from contextlib import nullcontext

import pytest
from sqlalchemy import delete, func, select

from sequence_game import Game, Rules
from sequence_game.rules.actions import Action
from sequence_game.store import codec, database, schema
from sequence_game.store.queries import Change, Store
from sequence_game.tables import chat, play
from sequence_game.tables.seats import Caller
from sequence_game.tables.tokens import new_code
from tests.support.postgresql import scratch_database
from tests.support.tables import playing


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def store(request, tmp_path_factory):
    file = nullcontext(str(tmp_path_factory.mktemp("appended") / "games.db"))
    with file if request.param == "sqlite" else scratch_database() as place:
        engine = database.connect(database.locate(place))
        yield Store(engine)
        engine.dispose()


def created(store, game=None):
    table = playing(game or Game(4, seed=0))
    table.code = new_code()
    assert store.create(table)
    return table


def moved(table, rng=random, automatic=None):
    draft = table.draft(table.changed_at + 1.5)
    game = draft.deal.game
    play.apply(draft, draft.deal, game.actor, Action(rng.choice(game.legal())), automatic)
    return draft


def saved(store, table, draft):
    assert store.save([Change.to(draft, table, None, f"key{draft.version}")]) == {table.code}
    return draft


def count_moves(store, code):
    counted = select(func.count()).where(schema.moves.c.code == code)
    return store.query(lambda connection: connection.scalar(counted))


def test_a_game_is_written_whole_only_at_a_reshuffle_and_at_its_end(store):
    rng, whole = random.Random(0), []
    first = table = follower = created(store, Game(12, 2, Rules(sequences_to_win=3), seed=0))
    while table.phase == "playing" and len(whole) < 2:
        table = saved(store, table, moved(table, rng, rng.choice([None, "bot", "timer"])))
        if not count_moves(store, table.code):
            whole.append(table)
        if table.version % 5 == 0:  # as another process does, now and then
            follower = store.load(table.code, follower).table
            assert codec.encode(follower) == codec.encode(table)
    assert whole and table.version > 50
    assert all(t.phase == "over" or t.notices[-1].code == "deck-reshuffled" for t in whole)
    loaded, keys = store.load(table.code)
    assert codec.encode(loaded) == codec.encode(table)
    assert keys == {f"key{n}" for n in range(first.version + 1, table.version + 1)}


def test_any_other_change_is_written_whole_and_keeps_the_ids_of_the_moves(store):
    first = table = created(store)
    for _ in range(3):
        table = saved(store, table, moved(table))
    assert count_moves(store, table.code) == 3
    assert len(store.load(table.code).attempts) == 3
    draft = moved(table)
    chat.react(draft, Caller(0), "hello")
    saved(store, table, draft)
    assert count_moves(store, table.code) == 0
    loaded, keys = store.load(table.code, first)
    assert (codec.encode(loaded), len(keys)) == (codec.encode(draft), 4)


def test_only_the_beaten_changes_of_a_batch_are_left_out(store):
    tables = [created(store) for _ in range(5)]
    winner = saved(store, tables[3], moved(tables[3]))
    changes = [Change.to(moved(table), table) for table in tables]
    assert store.save(changes) == {table.code for table in tables} - {winner.code}
    assert [count_moves(store, table.code) for table in tables] == [1] * 5
    assert codec.encode(store.load(winner.code).table) == codec.encode(winner)


@pytest.mark.parametrize("lost", [1, 2])
def test_a_missing_move_is_damage(store, lost):
    first = table = created(store)
    for _ in range(2):
        table = saved(store, table, moved(table))
    gone = delete(schema.moves).filter_by(code=table.code, version=first.version + lost)
    store.transact(lambda connection: connection.execute(gone))
    with pytest.raises(database.StoreError, match="damaged"):
        store.load(table.code)


def test_moves_expire_with_their_table(store):
    table = created(store)
    saved(store, table, moved(table))
    assert table.code in store.expire_tables(False, table.changed_at + 10)
    assert count_moves(store, table.code) == 0


def test_a_process_that_is_ahead_of_a_restored_database_reads_all_of_it(store):
    table = created(store)
    table = saved(store, table, moved(table))
    assert codec.encode(store.load(table.code, moved(table)).table) == codec.encode(table)

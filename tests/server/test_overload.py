"""With more to do than it can, the server keeps its games going and turns newcomers away."""

import asyncio
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import chain, groupby

import pytest
from websockets.exceptions import ConnectionClosed

from sequence_game import Game, Rules
from sequence_game.server import workers
from sequence_game.server.edge import arrivals
from sequence_game.server.edge.limits import BusyError
from sequence_game.server.edge.line import PLACES, Line
from sequence_game.server.edge.strain import CROWD, TICK_SECONDS, Strain
from sequence_game.server.live import async_store
from sequence_game.server.settings import Settings
from sequence_game.store import database
from sequence_game.store.queries import Change, Store
from sequence_game.tables import lobby
from tests.support.held_workers import busy, hold_workers
from tests.support.server import Server, hear

pytestmark = pytest.mark.anyio

LATE = 2 * TICK_SECONDS


@pytest.fixture
def anyio_backend():
    return "asyncio"


def test_a_busy_server_refuses_newcomers_plays_on_and_recovers(tmp_path, monkeypatch):
    hold_workers(tmp_path, monkeypatch)
    with Server(tmp_path) as server:
        table = server.table("human", "easy")
        with table.listen() as tv:
            hear(tv)
            with busy(server):
                for answer in (
                    server.http.post("/api/tables", json={}),
                    table.send("GET"),
                    server.http.post("/api/reviews", json=Game(seed=0).record()),
                    server.http.post("/api/replays", json=Game(seed=0).record()),
                    server.http.post("/api/advice", json={"board": [], "hand": ""}),
                    server.http.post("/api/practice", json={"board": [], "hands": []}),
                    server.http.post("/api/puzzles/any/answer", json={"action": "pass"}),
                ):
                    assert (answer.status_code, answer.json()["code"]) == (503, "server-busy")
                    assert 5 <= int(answer.headers["Retry-After"]) <= 10
                with table.listen() as late, pytest.raises(ConnectionClosed) as closed:
                    hear(late)
                assert closed.value.rcvd.code == 4503 and "very busy" in closed.value.rcvd.reason

                with table.listen(table.tokens[0]) as phone:
                    seen = hear(phone, lambda message: message["view"]["legal"])
                    assert table.act(0, seen["view"]["legal"][0], seen["version"]).is_success
                hear(tv, lambda message: message["version"] > seen["version"] + 1)  # the bot's too
                assert server.http.get("/healthz").is_success
        assert server.table("human", "human").get()["phase"] == "playing"
    assert "too busy" in server.log and "Traceback" not in server.log


def busy_after(strain, ticks, connections=CROWD):
    states = []
    for took in ticks:
        strain.tick(took, connections)
        states.append(strain.busy)
    return states


@pytest.mark.parametrize("took", [LATE, 5, 8 * 3600])
def test_one_family_is_never_refused_however_slow_the_computer(took):
    strain = Strain(Settings())
    strain.bots_waiting = 1
    twelve_phones_and_a_tv = 13 * 7
    assert not any(busy_after(strain, [took] * 1000, twelve_phones_and_a_tv))


def test_a_crowd_is_not_refused_for_a_sleep_or_a_pause_now_and_then():
    assert not any(busy_after(Strain(Settings()), [8 * 3600, 1, *[TICK_SECONDS] * 10] * 100))


def test_it_is_busy_after_a_second_behind_and_free_two_seconds_after_however_long():
    strain = Strain(Settings())
    behind = busy_after(strain, [0.25] * 1000)
    assert behind.index(True) == 4 and all(behind[4:])
    assert all(busy_after(strain, [TICK_SECONDS, LATE] * 50))
    assert busy_after(strain, [0.125] * 20).index(False) == 15


async def queue_up(line, count, leave):
    """Tasks that each hold a place until `leave` is set, and the numbers of those let in so far."""
    entered = []

    async def visit(number):
        async with line:
            entered.append(number)
            await leave.wait()

    tasks = [asyncio.create_task(visit(number)) for number in range(count)]
    await asyncio.sleep(0)
    return tasks, entered


async def test_only_a_change_that_has_waited_too_long_is_refused():
    line, leave = Line(patience=-1), asyncio.Event()
    tasks, entered = await queue_up(line, 3 * PLACES, leave)
    leave.set()
    outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    assert entered == list(range(PLACES)) and not any(outcomes[:PLACES])
    assert {(type(each), each.code) for each in outcomes[PLACES:]} == {(BusyError, "server-behind")}


async def test_a_standing_line_means_busy_and_is_served_in_order():
    strain, leave = Strain(Settings()), asyncio.Event()
    tasks, entered = await queue_up(strain.changes, PLACES + 5, leave)
    assert busy_after(strain, [TICK_SECONDS] * 20, connections=0)[-1] and len(entered) == PLACES
    assert strain.changes.longest_wait() == 60
    tasks.pop().cancel()
    leave.set()
    await asyncio.gather(*tasks)
    assert entered == list(range(PLACES + 4)) and strain.changes.longest_wait() == 0
    assert not busy_after(strain, [TICK_SECONDS] * 21)[-1]


async def test_moves_gather_only_until_there_is_a_full_batch(tmp_path, monkeypatch):
    for wait in ("_GATHER_SECONDS_A_MOVE", "_LONGEST_GATHER_SECONDS"):
        monkeypatch.setattr(async_store, wait, 1000)
    engine = database.connect(tmp_path / "games.db")
    store, begun = async_store.AsyncStore(Store(engine), 15), []
    tables = [lobby.open_table(2, None, Rules(), None, 0)[0] for _ in range(2)]
    await asyncio.gather(*(store.save(Change.to(table)) for table in tables))
    for number in range(16):
        assert not begun
        store.before_next_commit(partial(begun.append, number))
        for _ in range(3):
            await asyncio.sleep(0)
    assert begun == list(range(16))
    store.close()
    engine.dispose()


async def test_callers_are_accepted_together():
    transports = []

    class Caller(asyncio.Protocol):
        def connection_made(self, transport):
            transports.append(transport)

    with socket.create_server(("127.0.0.1", 0)) as listening, ExitStack() as callers:
        listening.setblocking(False)
        for _ in range(40):
            callers.enter_context(socket.create_connection(listening.getsockname()))
        await arrivals.accept_waiting(listening, Caller)
    for transport in transports:
        transport.close()
    assert len(transports) == 40


async def test_sockets_open_a_few_at_a_turn_newest_first_and_not_for_those_who_hung_up():
    handshakes, happened = arrivals.Handshakes(), []
    for caller in range(41):
        handshakes.add(caller, lambda caller=caller: happened.append(caller))
    handshakes.discard(40)
    while 0 not in happened:
        await asyncio.sleep(0)
        happened.append(None)
    turns = [list(run) for opened, run in groupby(happened, lambda n: n is not None) if opened]
    assert list(chain(*turns)) == list(range(39, -1, -1))
    assert [len(turn) for turn in turns] == [16, 16, 8]


async def test_a_bots_move_waits_behind_one_hint_at_most():
    pool = workers.Pool(1)
    try:
        hints = [asyncio.create_task(pool.run_unless_busy(time.perf_counter_ns)) for _ in range(10)]
        await asyncio.sleep(0)
        move = await pool.run(time.perf_counter_ns)
        assert sum(hint < move for hint in await asyncio.gather(*hints)) == 1
    finally:
        pool.close()


async def test_a_hint_waits_for_the_compiler_without_holding_up_a_bot(monkeypatch):
    compiled = threading.Event()
    compiler = threading.Thread(target=compiled.wait, daemon=True)
    compiler.start()
    monkeypatch.setattr(workers, "_coach_compiler", lambda: compiler)
    monkeypatch.setattr(workers, "_choose", lambda bot, view: view.legal[0])
    monkeypatch.setattr(workers, "local_pool", OneThread)
    both, game = workers.Workers(Settings(), Strain(Settings())), Game(seed=0)
    try:
        hint = asyncio.create_task(both.advise(compiled.wait, 30))
        await asyncio.sleep(0)
        assert await both.choose("hard", game.view(game.turn)) in game.legal()
        assert not hint.done()
        compiled.set()
        assert await hint
    finally:
        both.close()


def test_the_expert_moves_without_its_search_while_that_compiles(monkeypatch):
    compiling, made, view = threading.Event(), [], (game := Game(seed=0)).view(game.turn)
    monkeypatch.setattr(workers, "_compiling_search", compiling)
    monkeypatch.setattr(workers.bots, "make", lambda name: made.append(name) or first_legal)
    for change in (compiling.set, compiling.clear):
        change()
        workers._choose("expert", view)
        workers._choose("hard", view)
    assert made == ["net", "hard", "expert", "hard"]


def first_legal(view):
    return view.legal[0]


class OneThread(ThreadPoolExecutor):
    """Stands in for a worker, so that the test decides when the compiler is done."""

    def shutdown(self, kill_workers):
        super().shutdown()

"""While the workers start and compile, the server keeps answering, and says what it waits for."""

import asyncio
import threading

from sequence_game.server import workers
from sequence_game.server.workers import Pool
from tests.support.held_workers import hold_workers
from tests.support.server import Server, hear, until


def test_a_table_is_told_while_its_bot_warms_up_and_when_it_has(tmp_path, monkeypatch):
    let_go = hold_workers(tmp_path, monkeypatch)
    with Server(tmp_path) as server:
        table = server.table("hard", "hard", start=False)
        with table.listen(presence=True) as screen:
            assert not hear(screen, lambda message: "present" in message)["warming_up"]
            table.ok("POST", "/start", table.host)
            try:
                hear(screen, lambda message: message.get("warming_up"))
                assert table.get()["view"]["history"] == []
            finally:
                let_go()
            until(lambda: table.get()["view"]["history"], 200)
            hear(screen, lambda message: message.get("warming_up") is False)


def test_a_pool_that_blocks_does_not_hold_up_the_event_loop(monkeypatch):
    blocked, released, local_pool = threading.Event(), threading.Event(), workers.local_pool

    def slow_to_start(size):
        blocked.set()
        assert released.wait(20), "Nothing else could run"
        return local_pool(size)

    async def scenario():
        job = asyncio.create_task(pool.run(int, "7"))
        await asyncio.to_thread(blocked.wait)
        released.set()
        return await job

    monkeypatch.setattr(workers, "local_pool", slow_to_start)
    pool = Pool(1)
    try:
        assert asyncio.run(scenario()) == 7
    finally:
        pool.close()

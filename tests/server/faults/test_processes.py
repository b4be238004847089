"""Several processes on one PostgreSQL database, with no sticky routing."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from sequence_game import Game
from sequence_game.store import database
from tests.support.moves import hear_version, history, next_move
from tests.support.postgresql import scratch_database
from tests.support.server import Server, hear, until


def present(table):
    return table.ok("GET", "/presence")["present"]


def test_a_table_split_between_two_processes_plays_a_whole_game(two_processes):
    rng, table = random.Random(0), two_processes[0].table(*["human"] * 4)
    ways = [table.via(server) for server in two_processes]
    with ExitStack() as stack:
        sockets = [stack.enter_context(ways[n % 2].listen(table.tokens[n])) for n in range(4)]
        screens = [hear(socket) for socket in sockets]
        while not screens[0]["view"]["over"]:
            seen = screens[screens[0]["view"]["turn"]]
            if (legal := seen["view"]["legal"]) != ["pass"]:
                answer = rng.choice(ways).act(
                    seen["you"]["seat"], rng.choice(legal), seen["version"]
                )
                assert answer.status_code == 200
            # The server makes forced passes itself, so one screen can get ahead of another.
            version = seen["version"] + 1
            while behind := [n for n in range(4) if screens[n]["version"] < version]:
                screens[behind[0]] = hear_version(sockets[behind[0]], version)
                version = screens[behind[0]]["version"]
    assert screens == [ways[1].get(seat) for seat in range(4)]
    record = two_processes[1].http.get(f"/api/games/{screens[0]['deal']['id']}").json()
    assert Game.from_record(record).over and record["actions"] == history(table)


def test_a_read_at_one_process_follows_a_write_at_the_other(two_processes):
    table = two_processes[0].table("human", "human")
    for _ in range(8):
        seat, body = next_move(table.via(two_processes[1]))
        assert table.act(seat, **body).json() == table.via(two_processes[1]).get(seat)


def test_each_bot_move_is_made_by_one_process(two_processes):
    def moves_chosen():
        return sum(server.metric("bot_seconds_count") for server in two_processes)

    before, table = moves_chosen(), two_processes[0].table("easy", "easy")
    with table.via(two_processes[1]).listen() as socket:
        ended = hear(socket, lambda seen: seen["phase"] == "over")
    assert 0 < moves_chosen() - before <= len(ended["view"]["history"])


def test_presence_is_known_at_a_process_that_has_never_seen_the_table(two_processes):
    table, marker = (two_processes[0].table("human", "human") for _ in range(2))
    there = table.via(two_processes[1])
    with table.listen(table.tokens[1]) as socket:
        seat = hear(socket)["seats"][1]["id"]
        with marker.listen(marker.tokens[0]):  # News comes in order.
            until(lambda: present(marker.via(two_processes[1])))
        assert there.send("POST", "/seats/1/reissue", table.host).status_code == 409
        with there.listen(presence=True) as television:
            hear(television, lambda news: news.get("present") == [seat])
            until(lambda: table.ok("GET", "/presence")["watchers"] == 1)
            socket.close()
            hear(television, lambda news: news.get("present") == [])


def test_a_seat_reissued_at_one_process_is_shut_out_at_the_other(two_processes):
    table = two_processes[0].table("human", "human")
    there = table.via(two_processes[1])
    there.get(1)
    table.ok("POST", "/seats/1/reissue", table.host)
    assert there.send("GET", "", table.tokens[1]).status_code == 401


def test_a_table_that_expires_is_gone_from_every_process(two_processes, postgresql, tmp_path):
    table = two_processes[0].table("human", "human")
    with table.listen() as socket:
        hear(socket)
        with psycopg.connect(postgresql) as connection:
            connection.execute("UPDATE tables SET changed_at = 0 WHERE code = %s", [table.code])
        with Server(tmp_path, database=postgresql), pytest.raises(ConnectionClosed) as closed:
            socket.recv(30)
    assert closed.value.rcvd.code == 4404
    assert table.send("GET").status_code == 404


@pytest.mark.slow
def test_another_process_takes_over_the_leases_of_one_that_dies(tmp_path):
    with scratch_database() as url, Server(tmp_path, "--bot-delay", 0.3, database=url) as doomed:
        early = doomed.table("human", "human")
        with early.listen(early.tokens[0]), Server(tmp_path, database=url) as heir:
            until(lambda: present(early.via(heir)))  # The newcomer asked who was connected.
            bots = doomed.table("easy", "easy").via(heir)
            timed = doomed.table("human", "human", turn_seconds=2).via(heir)
            begun = until(lambda: history(bots))
            doomed.kill()
            with timed.listen() as socket:
                waiting = json.loads(socket.recv(30))["view"]["turns_played"]
                moved = hear(socket, lambda seen: seen["view"]["turns_played"] > waiting)
            assert moved["view"]["turns_played"] == waiting + 1
            assert moved["deal"]["recent"][-1]["automatic"] == "timer"
            until(lambda: bots.get()["phase"] == "over")
            assert bots.ok("GET", "/record")["actions"][: len(begun)] == begun
            until(lambda: not present(early.via(heir)))


def test_processes_that_start_together_migrate_once():
    with scratch_database() as url, ThreadPoolExecutor(3) as pool:
        for engine in pool.map(database.connect, [database.locate(url)] * 3):
            with engine.connect() as connection:
                assert (
                    connection.exec_driver_sql("SELECT count(*) FROM alembic_version").scalar() == 1
                )
            engine.dispose()

"""A group's results, across processes, a failed commit and a backup; and the coach's figures."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.groups import Family, Person
from tests.support.server import Server, Table, until


@pytest.mark.slow
def test_games_that_end_at_once_on_two_processes_each_count_once(two_processes):
    family = Family(two_processes[0], "Ann", "Bob")
    dealt = [family.deal("Ann", "Bob") for _ in range(6)]

    def resign(server, path, token):
        return Person(server, token).send("POST", f"{path}/vote", question="resign").status_code

    with ThreadPoolExecutor(18) as pool:
        entered = [pool.submit(family.enter, "Bob", "Ann", id=str(n % 3)) for n in range(6)]
        resigned = [
            pool.submit(resign, server, path, seats[1].token)
            for path, _, seats in dealt
            for server in two_processes
        ]
    assert len({future.result()["id"] for future in entered}) == 3
    assert sum(future.result() == 200 for future in resigned) == 6
    assert family.record() == {"Ann": (9, 6), "Bob": (9, 3)}
    elsewhere = Person(two_processes[1], family.organiser.token)
    assert elsewhere.ok("GET", family.path)["standings"] == family.get()["standings"]


def sql(database, script):
    with closing(sqlite3.connect(database, timeout=30)) as connection:
        connection.executescript(script)


@pytest.mark.slow
def test_a_game_ends_only_with_its_result_and_a_backup_has_it_for_the_coach(tmp_path):
    with Server(tmp_path) as server:
        family = Family(server, "Ann", "Bob")
        path, host, seats = family.deal("Ann", "Bob")
        tokens = {number: seat.token for number, seat in enumerate(seats)}
        table = Table(server, path.removeprefix("/tables/"), host.token, tokens)
        for _ in range(6):
            table.step()
        fail = "BEFORE INSERT ON results BEGIN SELECT RAISE(ABORT, 'full'); END"
        sql(server.database, f"CREATE TRIGGER fail {fail}")
        assert seats[1].send("POST", f"{path}/vote", question="resign").status_code == 503
        assert table.get()["phase"] == "playing"
        assert family.organiser.ok("GET", "/players/me/games") == []
        sql(server.database, "DROP TRIGGER fail")
        game = seats[1].ok("POST", f"{path}/vote", question="resign")["deal"]["id"]
        before, copy = family.standings(), tmp_path / "copy.db"
        backup = [sys.executable, "-m", "sequence_game", "backup", copy]
        subprocess.run([*backup, "--database", server.database], check=True, capture_output=True)
        server.stop()
        sql(copy, "UPDATE pending_reviews SET due_at = 0")  # It needn't wait its half minute.
        server.database = str(copy)
        server.start()
        assert family.standings() == before and before["Ann"]["wins"] == 1

        found = until(lambda: family.organiser.ok("GET", "/players/me/games")[0]["figures"], 200)
        account = family.organiser.ok("GET", f"/games/{game}/review")["players"][0]
        assert found == {key: account[key] for key in found}
        assert [(form["games"], form["means"]) for form in family.get("/form")] == [(1, None)] * 2
        family.organiser.ok("PATCH", f"{family.path}/results/{game}", struck=True)
        assert [form["games"] for form in family.get("/form")] == [0, 0]

"""Sockets that are sent changes and that take moves: at one process, and between two."""

import json
import random
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.moves import history, next_move
from tests.support.server import Screen, hear


def test_changes_add_up_to_the_table_and_stay_small(doors):
    rng, table = random.Random(0), doors[0].table("human", "human", rules={"sequences_to_win": 1})
    sizes = []
    with ExitStack() as stack:
        screens = {
            seat: Screen(stack.enter_context(table.via(door).listen(token, changes=True)))
            for (seat, token), door in zip(table.tokens.items(), doors, strict=True)
        }
        while not (view := screens[0].table["view"])["over"] and len(sizes) < 60:
            mover = screens[view["turn"]]
            assert "done" in mover.move(rng.choice(mover.table["view"]["legal"]))
            for seat, screen in screens.items():
                assert screen.reach(mover.table["version"]) == table.get(seat)
                sizes.append(screen.size)
        table.ok("POST", "/chat", table.tokens[0], text="Hyvä peli")
        table.ok("POST", "/host", table.host, seat=1)
        for seat, screen in screens.items():
            assert screen.reach(table.get()["version"]) == table.get(seat)
    assert sum(sizes) / len(sizes) < 600


def test_a_move_counts_once_by_socket_and_by_http_together(doors):
    table = doors[0].table("human", "human")
    seat, body = next_move(table)
    with table.via(doors[1]).listen(table.tokens[seat], changes=True) as socket:
        screen = Screen(socket)
        socket.send(json.dumps(body))
        assert table.act(seat, **body).status_code == 200
        assert body["id"] in screen.move(**body)["done"]
        assert screen.table["view"]["history"] == history(table) == [f"{seat} {body['action']}"]


def test_a_move_is_refused_as_it_is_by_http_and_the_socket_stays_open(doors):
    table = doors[0].table("human", "human")
    seat, body = next_move(table)
    with (
        table.listen(table.tokens[seat], changes=True) as own,
        table.listen(changes=True) as watching,
    ):
        screen = Screen(own)
        refusal = table.act(seat, "play 2S a1").json()
        assert screen.move("play 2S a1", id="a") == {"refused": "a", "status": 422, **refusal}
        assert Screen(watching).move(**body)["code"] == "players-only"
        assert "done" in screen.move(**body)
        assert screen.move(body["action"], body["version"])["status"] == 409


def test_a_malformed_move_closes_the_socket_and_says_why(doors):
    table = doors[0].table("human", "human")
    with table.listen(table.tokens[0], changes=True) as socket:
        hear(socket)
        socket.send(json.dumps({"action": "pass", "id": "a"}))
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(30)
    assert closed.value.rcvd.code == 4422 and "version" in closed.value.rcvd.reason


def test_a_socket_that_did_not_ask_for_changes_takes_any_message_as_a_ping(doors):
    table = doors[0].table("human", "human")
    seat, body = next_move(table)
    with table.listen(table.tokens[seat], presence=True) as socket:
        hear(socket, lambda message: "present" in message)
        socket.send(json.dumps(body))
        assert "present" in hear(socket)
    assert history(table) == []

"""Notifications, from a real server to a push service on loopback that decrypts them."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from sequence_game.server.push.endpoints import is_allowed
from tests.support import push
from tests.support.postgresql import scratch_database
from tests.support.server import Server, hear, until

TURN, STARTING, OVER = "Your turn", "The table is starting", "The game is over"

service, server = push.service, push.server


def subscribe(table, seat, inbox, **more):
    answer = table.send("PUT", "/push", table.tokens[seat], **inbox.subscription | more)
    assert answer.is_success, answer.text
    return inbox


def waiting_seat(table):
    return 1 - table.get()["view"]["turn"]


def pass_turn(table):
    turn = table.get()["view"]["turn"]
    while table.get()["view"]["turn"] == turn:
        table.step()


def settle(server, service):
    """Return once all that is queued has been dealt with, by waiting for a later message."""
    table = server.table("human", "human", start=False)
    inbox = subscribe(table, 0, service.inbox())
    table.ok("POST", "/start", table.host)
    inbox.wait(1)
    table.ok("POST", "/vote", table.tokens[1], question="resign")
    inbox.wait(2)


def subscribed(server, inbox):
    with closing(sqlite3.connect(server.database)) as stored:
        query = "SELECT count(*) FROM subscriptions WHERE endpoint = ?"
        return stored.execute(query, [inbox.endpoint]).fetchone()[0]


def test_the_start_each_turn_and_the_end_are_told_once_and_hold_no_card(server, service):
    table = server.table("human", "human", start=False)
    inboxes = [subscribe(table, seat, service.inbox(), language="en-NZ") for seat in (0, 1)]
    table.ok("POST", "/start", table.host)
    second = waiting_seat(table)
    assert inboxes[1 - second].wait(1)["body"] == f"Your game with Player {second}. You play first."
    inbox = inboxes[second]
    inbox.wait(1)
    pass_turn(table)
    assert inbox.wait(2) == {
        "title": TURN,
        "body": f"Your game with Player {1 - second}",
        "lang": "en",
        "dir": "ltr",
        "code": table.code,
    }
    table.ok("POST", "/chat", table.tokens[0], text="This is not a turn")
    settle(server, service)
    table.ok("POST", "/vote", table.tokens[0], question="resign")
    assert inbox.wait(3)["body"] == "Player 1 won."
    assert inbox.titles == [STARTING, TURN, OVER]
    key = server.http.get("/api/push/key").json()["key"]
    assert set(inbox.signatures) == {(key, "https://games.example.org")}


def test_nothing_is_sent_to_someone_who_is_looking(server, service):
    table = server.table("human", "human")
    seat = waiting_seat(table)
    inbox = subscribe(table, seat, service.inbox())
    with table.listen(table.tokens[seat], presence=True) as socket:
        hear(socket)
        pass_turn(table)
        hear(socket, lambda message: message.get("view", {}).get("turn") == seat)
        socket.send(json.dumps({"looking": False}))
        settle(server, service)
        assert inbox.titles == []
        pass_turn(table)
        pass_turn(table)
        assert inbox.wait(1)["title"] == TURN


def test_a_socket_that_was_dead_all_along_does_not_count_as_looking(server, service):
    table = server.table("human", "human")
    seat = waiting_seat(table)
    inbox = subscribe(table, seat, service.inbox())
    with table.listen(table.tokens[seat]) as socket:
        hear(socket)
        pass_turn(table)
    assert inbox.wait(1)["title"] == TURN


def test_a_push_service_may_be_slow_busy_gone_or_point_elsewhere(server, service):
    table, elsewhere = server.table("human", "human"), service.inbox()
    slow, busy, gone = service.inbox(held=True), service.inbox(503), service.inbox(410)
    moved = service.inbox(307, location=elsewhere.endpoint)
    for inbox in (slow, busy, gone, moved):
        subscribe(table, waiting_seat(table), inbox)
    pass_turn(table)
    slow.wait(1)
    busy.wait(2)
    until(lambda: not subscribed(server, gone))
    pass_turn(table)  # The slow one hasn't answered yet.
    slow.released.set()
    assert [len(each.messages) for each in (slow, busy, gone, moved, elsewhere)] == [1, 2, 1, 1, 0]
    assert "push failed" in server.log and moved.endpoint not in server.log


def test_a_subscription_ends_with_its_token_or_when_asked(server, service):
    table = server.table("human", "human")
    lost, tired = (subscribe(table, seat, service.inbox()) for seat in (0, 1))
    table.ok("POST", "/seats/0/reissue", table.host)
    assert server.http.post("/api/push/unsubscribe", json={"endpoint": tired.endpoint}).is_success
    table.ok("POST", "/vote", table.tokens[1], question="resign")
    settle(server, service)
    assert lost.messages == tired.messages == []


def test_a_players_device_hears_of_every_game_once_until_it_is_cut_off(server, service):
    token = server.http.post("/api/players", json={"name": "Ann"}).json()["token"]
    ann, (old, inbox) = {"Authorization": f"Bearer {token}"}, (service.inbox(), service.inbox())
    for each in (old, inbox):
        assert server.http.put(
            "/api/players/me/push", headers=ann, json=each.subscription
        ).is_success
    table = server.table("human", "human", start=False)
    held = {"seats": [{"code": table.code, "token": table.tokens[0]}]}
    assert server.http.post("/api/players/me/adopt", headers=ann, json=held).is_success
    table.ok("POST", "/start", table.host)
    inbox.wait(1)
    subscribe(table, 0, inbox)
    table.ok("POST", "/vote", table.tokens[1], question="resign")
    settle(server, service)
    assert (old.titles, inbox.titles) == ([], [STARTING, OVER])

    (device,) = server.http.get("/api/players/me", headers=ann).json()["devices"]
    assert server.http.delete(f"/api/players/me/devices/{device['id']}", headers=ann).is_success
    table.ok("POST", "/rematch", table.host)
    settle(server, service)
    assert len(inbox.messages) == 2


def test_a_bad_subscription_is_refused_and_nothing_is_contacted(server, service, tmp_path):
    table, good = server.table("human", "human"), service.inbox().subscription

    def refusal(token=table.tokens[0], **change):
        return table.send("PUT", "/push", token, **good | change).json()["code"]

    with push.PushService(tmp_path) as unlisted:
        assert refusal(endpoint=unlisted.inbox().endpoint) == "push-service-unknown"
        assert refusal(endpoint=f"http://{service.host}/plain") == "push-service-unknown"
        assert refusal(keys=good["keys"] | {"p256dh": "B" * 87}) == "push-key-invalid"
        assert refusal(table.host) == "players-only"
        first, *_ = [subscribe(table, 0, service.inbox()) for _ in range(5)]
        assert refusal() == "too-many-subscriptions"
        subscribe(table, 0, first)
        assert unlisted.connections == 0


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("https://push.example.org:8443/a", True),
        ("https://push.example.org/a", False),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:444/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://example.org#.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
        ("https:///a", False),
    ],
)
def test_only_known_and_listed_hosts_are_allowed(endpoint, allowed):
    assert is_allowed(endpoint, "push.example.org:8443") == allowed


@pytest.mark.slow
def test_a_kill_loses_no_queued_alert_and_an_idle_game_is_warned_once(tmp_path, service):
    with Server(tmp_path, *service.flags, env=service.env) as server:
        table, idle = server.table("human", "human"), server.table("human", "human")
        inbox = subscribe(table, waiting_seat(table), service.inbox())
        warned = subscribe(idle, 0, service.inbox())
        key = server.http.get("/api/push/key").json()["key"]
        with closing(sqlite3.connect(server.database)) as stored, stored:
            state = stored.execute("SELECT state FROM tables WHERE code = ?", [idle.code])
            row, then = json.loads(state.fetchone()[0]), time.time() - 24.5 * 86_400
            row["table"]["changed_at"] = then
            aged = then, json.dumps(row), idle.code
            stored.execute("UPDATE tables SET changed_at = ?, state = ? WHERE code = ?", aged)
        pass_turn(table)
        server.restart()
        inbox.wait(1)
        assert warned.wait(1)["body"] == f"Table {idle.code} has 5 days left. Open it to keep it."
        server.restart()
        settle(server, service)
        assert (inbox.titles, len(warned.messages)) == ([TURN], 1)
        assert inbox.signatures[0][0] == key == server.http.get("/api/push/key").json()["key"]
        assert idle.ok("POST", "/keep", idle.tokens[0])["changed_at"] > then + 86_400


@pytest.mark.slow
def test_two_processes_send_once_and_know_who_is_looking_at_the_other(tmp_path, service):
    with (
        scratch_database() as url,
        Server(tmp_path, *service.flags, database=url, env=service.env) as one,
        Server(tmp_path, *service.flags, database=url, env=service.env) as two,
    ):
        assert one.http.get("/api/push/key").json() == two.http.get("/api/push/key").json()
        table = one.table(*["human"] * 6, start=False)
        looking, *away = (subscribe(table, seat, service.inbox()) for seat in range(6))
        with table.via(two).listen(table.tokens[0]):
            until(lambda: table.ok("GET", "/presence")["present"])
            table.ok("POST", "/start", table.host)
            until(lambda: all(inbox.titles for inbox in away))
            settle(one, service)
            settle(two, service)
            assert [inbox.titles for inbox in (looking, *away)] == [[], *[[STARTING]] * 5]
    assert "Traceback" not in one.log + two.log

"""Messages that are dropped, repeated, late or racing: at one process, and between two."""

import random
from concurrent.futures import ThreadPoolExecutor

from tests.support import wire
from tests.support.moves import hear_version, history, next_move


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))


def send_and_hang_up(table, seat, body, whole):
    bearer = f"Bearer {table.tokens[seat]}"
    sent = wire.request("POST", f"/api/tables/{table.code}/actions", body, Authorization=bearer)
    with wire.dial(table.server) as line:
        line.sendall(sent if whole else sent[:-5])


def test_each_move_is_applied_once_however_it_arrives(doors):
    rng = random.Random(1)
    table = doors[0].table("human", "human", rules={"manual_draw": True, "sequences_to_win": 1})
    ways, made = [table.via(door) for door in doors], []
    while (move := next_move(table, rng)) and len(made) < 60:
        seat, body = move
        if (fault := rng.choice(["request lost", "answer lost", "doubled"])) != "doubled":
            send_and_hang_up(rng.choice(ways), seat, body, whole=fault == "answer lost")
        answers = together(*(lambda w=way, m=move: w.act(m[0], **m[1]) for way in ways))
        made.append(move)
        late_seat, late = rng.choice(made)
        answers.append(rng.choice(ways).act(late_seat, **late))
        for answer in answers:
            assert answer.status_code == 200, answer.text
            assert answer.json()["view"]["history"] == [f"{s} {b['action']}" for s, b in made]


def test_of_two_tabs_racing_for_a_move_exactly_one_wins(doors):
    table = doors[0].table("human", "human")
    ways, won = [table.via(door) for door in doors], []
    with ways[1].listen() as socket:
        for _ in range(16):
            seat = table.get()["view"]["turn"]
            seen = table.get(seat)
            actions = seen["view"]["legal"][0], seen["view"]["legal"][-1]
            answers = together(
                *(
                    lambda w=way, a=action, s=seat, v=seen["version"]: w.act(s, a, v)
                    for way, action in zip(ways, actions, strict=True)
                )
            )
            statuses = [answer.status_code for answer in answers]
            assert sorted(statuses) == [200, 409]
            won.append(f"{seat} {actions[statuses.index(200)]}")
            assert hear_version(socket, seen["version"] + 1)["view"]["history"] == won
            if table.get()["view"]["over"]:
                break


def test_of_many_racing_for_the_last_seat_exactly_one_sits(doors):
    table = doors[0].table("human", "easy", start=False)
    table.ok("PUT", "/seats/0", table.host, occupant="human")
    ways = [table.via(door) for door in doors * 3]
    answers = together(*(lambda w=way: w.send("POST", "/seats", name="Quick") for way in ways))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5


def test_a_late_move_from_the_last_game_is_stale_in_the_rematch(doors):
    table = doors[0].table("human", "human")
    old = table.get()["version"]
    table.ok("POST", "/vote", table.tokens[0], question="resign")
    table.ok("POST", "/rematch", table.host)
    seat, body = next_move(table)
    assert table.via(doors[1]).act(seat, body["action"], old).status_code == 409
    assert history(table) == []

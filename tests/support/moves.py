"""Small steps that the server's fault tests share."""

import random
import uuid

from tests.support.server import hear


def next_move(table, rng=random):
    """The seat that is awaited and a body for its move, or `None` once the game is over."""
    view = table.get()["view"]
    if view["over"]:
        return None
    seat = view["turn"] if view["may_draw"] is None else view["may_draw"]
    seen = table.get(seat)
    action = rng.choice(seen["view"]["legal"])
    return seat, {"action": action, "version": seen["version"], "id": uuid.uuid4().hex}


def history(table):
    return table.get()["view"]["history"]


def hear_version(socket, version):
    return hear(socket, lambda message: message.get("version", 0) >= version)

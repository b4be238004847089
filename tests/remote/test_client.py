import asyncio
import socket
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Close

from sequence_game.remote.client import RefusedError, UnreachableError
from sequence_game.remote.seats import sit_down

pytestmark = pytest.mark.anyio


async def test_the_same_name_returns_to_the_same_seat(server):
    table = server.table("human", "human", start=False)
    for seat in (0, 1):
        table.ok("PUT", f"/seats/{seat}", table.host, occupant="human")
    link = f"{server.url}/t/{table.code}"
    mum = await sit_down(link, "Mum", seat=1)
    assert (await sit_down(table.code.lower(), " mum ", server.url)).token == mum.token
    assert (await sit_down(f"{link}#seat={mum.token}", None)).seat == 1
    assert (await sit_down(link, "Dad")).seat == 0
    assert (await sit_down(link, None)).seat is None
    with pytest.raises(RefusedError, match="Every seat is taken"):
        await sit_down(link, "Gran")

    table.ok("PUT", "/seats/1", table.host, occupant="human")
    with pytest.raises(RefusedError) as refusal:
        await asyncio.wait_for(mum.follow(), 30)
    assert refusal.value.status == 401
    assert (await sit_down(link, "Mum")).token != mum.token


async def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(server, monkeypatch):
    table = server.table("human", "human")
    turn = table.get()["view"]["turn"]
    client = await sit_down(f"{server.url}/t/{table.code}#seat={table.tokens[turn]}", None)
    send, bodies = httpx.AsyncClient.send, []

    async def lossy(self, request, **options):
        bodies.append(request.content)
        response = await send(self, request, **options)
        if len(bodies) == 1:
            raise httpx.ReadError("lost on the way back")
        return response

    monkeypatch.setattr(httpx.AsyncClient, "send", lossy)
    action = client.view.legal[0]
    await client.act(action, client.table["version"])
    assert len(bodies) == 2 and bodies[0] == bodies[1]
    assert list(map(str, client.view.history)) == [f"{turn} {action}"]


async def test_a_wrong_address_gets_a_plain_reason(server, tmp_path):
    with pytest.raises(RefusedError, match="no table"):
        await sit_down("BCDFGH", "Mum", server.url)
    pages = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), pages) as other:
        threading.Thread(target=other.handle_request, daemon=True).start()
        with pytest.raises(RefusedError, match="isn't answering as a Sequence server"):
            await sit_down("BCDFGH", None, f"127.0.0.1:{other.server_port}")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(UnreachableError, match=r"Can't reach http://127\.0\.0\.1"):
            await sit_down("BCDFGH", "Mum", f"127.0.0.1:{silent.getsockname()[1]}")


async def test_it_waits_as_long_as_a_busy_server_asks(server, monkeypatch):
    table = server.table("human", "human")
    turn = table.get()["view"]["turn"]
    client = await sit_down(f"{server.url}/t/{table.code}#seat={table.tokens[turn]}", None)
    send, waits = httpx.AsyncClient.send, []
    asked = ["9", "7", "86400", "Sun, 06 Nov 1994 08:49:37 GMT"]

    async def busy(self, request, **options):
        if asked:
            return httpx.Response(503, headers={"Retry-After": asked.pop(0)}, json={})
        return await send(self, request, **options)

    async def closed_with(codes):
        raise ConnectionClosed(Close(codes.pop(0), ""), None)

    async def note(_, at_least):
        waits.append(at_least)

    monkeypatch.setattr(httpx.AsyncClient, "send", busy)
    monkeypatch.setattr("sequence_game.remote.client._back_off", note)
    monkeypatch.setattr(client, "_listen", partial(closed_with, [4503, 1012, 4404]))
    with pytest.raises(RefusedError):
        await client.follow()
    await client.act(client.view.legal[0], client.table["version"])
    assert waits == [9, 0, 7, 60, 0] and client.view.history

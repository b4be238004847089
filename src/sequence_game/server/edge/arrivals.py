"""Letting a crowd in, as after a restart, without shutting anyone out or stopping the games."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

ACCEPT_SECONDS = 0.1
_ACCEPTS_AT_ONCE = 256
_HANDSHAKES_AT_ONCE = 16


async def accept_waiting(
    listening: socket.socket, protocol: Callable[[], asyncio.Protocol]
) -> None:
    """Accept the callers that the event loop hasn't got round to.

    libuv accepts one for each turn of the loop, which on a busy server is a few a second. The rest
    would wait unseen until they gave up and called again, at the back of the same queue.
    """
    callers: list[socket.socket] = []
    with suppress(OSError):  # Nobody else is waiting.
        while len(callers) < _ACCEPTS_AT_ONCE:
            callers.append(listening.accept()[0])
    connect = asyncio.get_running_loop().connect_accepted_socket
    await asyncio.gather(*(connect(protocol, each) for each in callers), return_exceptions=True)


class Handshakes:
    """Opens a few sockets at each turn of the event loop, the newest first.

    A client waits only a few seconds before it calls again. Taken in order, a long queue would
    spend all of the server's time on those who are about to hang up.
    """

    def __init__(self) -> None:
        self._waiting: dict[object, Callable[[], None]] = {}
        self._due = False

    def add(self, caller: object, shake: Callable[[], None]) -> None:
        self._waiting[caller] = shake
        self._come_back()

    def discard(self, caller: object) -> None:
        self._waiting.pop(caller, None)

    def _come_back(self) -> None:
        if self._waiting and not self._due:
            self._due = True
            asyncio.get_running_loop().call_soon(self._open_some)

    def _open_some(self) -> None:
        self._due = False
        self._come_back()
        for _ in range(min(len(self._waiting), _HANDSHAKES_AT_ONCE)):
            self._waiting.popitem()[1]()

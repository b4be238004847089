"""Other processes on the same database: their changes, and who is connected to them."""

import asyncio
import time
from typing import Any

from sequence_game.server.live.hall import Hall
from sequence_game.server.live.room import Crowd, Room
from sequence_game.server.live.upkeep import every
from sequence_game.tables.keys import new_id

HEARTBEAT_SECONDS = 3


class Peers:
    """Presence is told, never stored. On SQLite there is nobody to tell."""

    def __init__(self, hall: Hall) -> None:
        self._hall, self._name = hall, new_id(8)
        self._heard_at: dict[str, float] = {}
        self._channel = None
        if hall.store.shared:
            from sequence_game.store.channel import Channel

            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._channel = Channel(
                hall.store.engine.url,
                lambda news: soon(self._hear, news),
                lambda: soon(self._rejoin),
            )
            self._channel.start()
            hall.on_open = lambda room: self.tell(room, ask=True)
            hall.spawn(every(HEARTBEAT_SECONDS, self._beat))

    def tell(self, room: Room, ask: bool = False) -> None:
        """Say who is connected to a table here. With `ask`, the others answer in kind."""
        if self._channel:
            present, watchers = room.crowd_here()
            crowd = {"present": list(present), "watchers": watchers, "ask": ask}
            self._channel.send({"process": self._name, "code": room.table.code, **crowd})

    def close(self) -> None:
        if self._channel:
            self._channel.stop()

    def _hear(self, news: dict[str, Any]) -> None:
        room, process = self._hall.rooms.get(news.get("code", "")), news.get("process")
        if process is None:
            if room and room.listeners and news["version"] > room.table.version:
                self._hall.spawn(self._catch_up(room, news["version"]))
        elif process != self._name:
            self._heard_at[process] = time.monotonic()
            if room:
                room.elsewhere[process] = Crowd(frozenset(news["present"]), news["watchers"])
                room.crowd_changed()
                if news["ask"] and room.listeners:
                    self.tell(room)

    async def _catch_up(self, room: Room, version: int) -> None:
        # The news may be of this process's own commit, which it is about to show anyway.
        async with room.lock:
            behind = room.table.version < version
        if behind:
            await self._hall.refresh(room)

    def _rejoin(self) -> None:
        for room in self._hall.rooms.values():
            room.elsewhere.clear()
            self.tell(room, ask=True)
            self._hall.spawn(self._hall.refresh(room))

    async def _beat(self) -> None:
        assert self._channel
        self._channel.send({"process": self._name})
        for process, heard_at in list(self._heard_at.items()):
            if time.monotonic() - heard_at > 4 * HEARTBEAT_SECONDS:
                del self._heard_at[process]
                for room in self._hall.rooms.values():
                    if room.elsewhere.pop(process, None):
                        room.crowd_changed()

"""Keeping one socket's screen up to date, and answering the moves that it sends."""

from collections.abc import Callable

from pydantic_core import to_json

from sequence_game.rules.errors import SequenceError
from sequence_game.rules.view import Holding
from sequence_game.server.api.access import TableContext
from sequence_game.server.api.requests import Attempt
from sequence_game.server.api.snapshot import Snapshot, Step, encode, presence_of, snapshot_of
from sequence_game.server.edge.connections import Wire
from sequence_game.server.edge.refusals import describe, explain
from sequence_game.server.live.table import Listener
from sequence_game.tables.errors import NotFoundError
from sequence_game.tables.seats import Caller


class Screen:
    def __init__(
        self,
        context: TableContext,
        listener: Listener,
        wire: Wire,
        wants_changes: bool,
        refuse: Callable[[SequenceError], None],
    ) -> None:
        self._context, self._listener, self._wire = context, listener, wire
        self._wants_changes, self._refuse = wants_changes, refuse
        self._shown: Snapshot | None = None
        self._caller, self._holding = Caller(), Holding()
        self._done: list[str] = []  # the ids of its moves that are on disk, until it is told

    def update(self) -> None:
        """Send whatever is new. A reader that is behind gets nothing until it has caught up."""
        if not self._wire.is_clear():
            return
        live = self._context.live
        try:
            if live.closed:
                raise NotFoundError("no-such-table")
            if not self._shown or live.table.version > self._shown.table.version or self._done:
                self._show(snapshot_of(live))
        except SequenceError as error:
            self._refuse(error)
            return
        if self._listener.presence_due:
            self._listener.presence_due = False
            self._wire.write(to_json(presence_of(live)))

    async def act(self, move: Attempt, address: str) -> None:
        services, live = self._context.services, self._context.live
        try:
            services.limits.requests.spend(address)
            if move.version > live.table.version:  # Another process has answered this client.
                await services.registry.find(live.table.code)
            await self._context.act(move)
        except SequenceError as error:
            status, cause = explain(error)
            self._wire.write(to_json({"refused": move.id, "status": status, **describe(cause)}))
        else:
            self._done.append(move.id)
            live.wake_listeners()

    def _show(self, now: Snapshot) -> None:
        before, self._shown = self._shown, now
        step = self._step(before, now) if before and self._wants_changes else None
        if step is None:
            self._caller = self._context.caller
            self._wire.write(now.json_for(self._caller))
            if not self._wants_changes:
                return
            self._holding = now.holding(self._caller)
            if not self._done:
                return
            step = now.step_from(now)
        held, self._holding = self._holding, now.holding(self._caller)
        changes = step.changes(held, self._holding)
        if self._done:
            changes["done"], self._done = self._done, []
        self._wire.write(encode(changes))

    def _step(self, before: Snapshot, now: Snapshot) -> Step | None:
        """`None` where only the whole table will do: in the lobby, or for another reader."""
        if not (before.table.deal and now.table.deal):
            return None
        step = now.step_from(before)
        return step if step.only_moved or self._context.caller == self._caller else None

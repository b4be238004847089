"""Keeping one socket's screen up to date, and answering the moves that it sends."""

import time
from collections.abc import Callable

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from pydantic_core import to_json

from sequence_game.rules.errors import SequenceError
from sequence_game.rules.view import Holding
from sequence_game.server.api.access import TableContext
from sequence_game.server.api.requests import Attempt
from sequence_game.server.api.snapshot import Snapshot, presence_of, snapshot_of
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
        address: str,
        wants_changes: bool,
        refuse: Callable[[Exception], None],
    ) -> None:
        self._context, self._listener, self._wire = context, listener, wire
        self._address, self._wants_changes, self._refuse = address, wants_changes, refuse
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
            if not self._shown or live.table.version > self._shown.table.version:
                self._show(snapshot_of(live))
        except SequenceError as error:
            self._refuse(error)
            return
        if self._done:  # It didn't come with changes, as when a move is a repeat.
            self._wire.write(to_json({"done": self._done}))
            self._done = []
        if self._listener.presence_due:
            self._listener.presence_due = False
            self._wire.write(to_json(presence_of(live)))

    def take_move(self, text: bytes) -> bool:
        """Whether a message is a move. If so, it is made, and pings are answered meanwhile."""
        if b'"action"' not in text:
            return False
        registry = self._context.services.registry
        registry.store.before_next_commit(lambda: registry.spawn(self._move(text)))
        return True

    async def _move(self, text: bytes) -> None:
        services, live = self._context.services, self._context.live
        self._listener.heard_at = time.time()
        try:
            move = Attempt.model_validate_json(text)
        except ValidationError as error:
            self._refuse(RequestValidationError(error.errors()))
            return
        try:
            services.limits.requests.spend(self._address)
            if move.version > live.table.version:  # Another process has answered this client.
                await services.registry.find(live.table.code)
            if services.strain.changes.waiting:  # Or the client would ping to see what is wrong.
                self._wire.write(to_json({"queued": move.id}))
            await self._context.act(move)
        except SequenceError as error:
            status, cause = explain(error)
            self._wire.write(to_json({"refused": move.id, "status": status, **describe(cause)}))
        else:
            self._done.append(move.id)
            live.wake_listeners()

    def _show(self, now: Snapshot) -> None:
        before, was, held = self._shown, self._caller, self._holding
        self._shown, self._caller = now, self._context.caller
        if not self._wants_changes:
            self._wire.write(now.json_for(self._caller))
            return
        self._holding = now.holding(self._caller)
        if before and before.table.deal and now.table.deal and self._caller == was:
            self._wire.write(now.step_from(before).json_for(held, self._holding, self._done))
            self._done = []
        else:
            self._wire.write(now.json_for(self._caller))

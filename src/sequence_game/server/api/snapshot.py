"""A table as each reader may see it, built up from public parts and that reader's own view."""

import time
from typing import Any, cast

from pydantic_core import to_json

from sequence_game import text
from sequence_game.rules.actions import Action
from sequence_game.rules.board import Board
from sequence_game.rules.game import COUNTS, counts, holding, since
from sequence_game.rules.runs import CHIPS, find_runs
from sequence_game.rules.spaces import INDEX, LINES_THROUGH, in_reading_order
from sequence_game.rules.view import Holding, View, public_fields
from sequence_game.server.api import responses
from sequence_game.server.api.differences import Differences, Log
from sequence_game.server.live.table import LiveTable
from sequence_game.tables import chat, clock, seat_requests
from sequence_game.tables.deal import Deal, Move
from sequence_game.tables.events import GameFinished, Notice
from sequence_game.tables.seats import Caller
from sequence_game.tables.table import Message, Score, Table, Vote
from sequence_game.tables.versions import only_moved

_NOTHING = Holding()


class Snapshot:
    """One version of a table. What all readers share is worked out once, and only if it is sent."""

    __slots__ = ("_encoded", "_step", "table")

    def __init__(self, table: Table) -> None:
        self.table = table
        self._encoded: tuple[bytes, bytes] | None = None
        self._step: Step | None = None

    def holding(self, caller: Caller) -> Holding:
        deal = self.table.deal
        return holding(deal.game, caller.seat) if deal and caller.seat is not None else _NOTHING

    def json_for(self, caller: Caller) -> bytes:
        """A `responses.Table`."""
        if not self._encoded:
            self._encoded = _members(_shared(self.table)), _members(self._view() or {})
        shared, public_view = self._encoded
        hand, dead, legal = self.holding(caller)
        you: responses.You = {"seat": caller.seat, "host": caller.host, "dead": list(dead)}
        own_view = _members({"seat": caller.seat, "hand": hand, "legal": legal})
        view = b"{%s,%s}" % (own_view, public_view) if public_view else b"null"
        return b'{%s,"you":%s,"view":%s}' % (shared, to_json(you), view)

    def step_from(self, before: "Snapshot") -> "Step":
        if not self._step or self._step.since != before.table.version:
            public = Differences()
            if only_moved(before.table, self.table):
                _note_moves(public, before.table, self.table)
            else:
                public.of_fields("", before._public(), self._public())
            self._step = Step(before.table.version, public)
        return self._step

    def _public(self) -> dict[str, Any]:
        return {**_shared(self.table), "view": self._view()}

    def _view(self) -> dict[str, Any] | None:
        if not (deal := self.table.deal):
            return None
        view = deal.game.view()
        return {
            "players": view.players,
            "sides": view.sides,
            "rules": view.rules.to_json(),
            "hand_sizes": view.hand_sizes,
            "history": Log(view.history, str),
            **public_fields(view),
        }


class Step:
    """The changes from an earlier version, as docs/api.md describes them."""

    __slots__ = ("_start", "since")

    def __init__(self, since: int, public: Differences) -> None:
        self.since = since
        changes = {"since": since, "drop": public.drop, "set": public.set}
        self._start = _encode(changes)[:-2]  # `set` is left open, for each reader's own.

    def json_for(self, old: Holding, new: Holding, done: list[str]) -> bytes:
        """For a reader whose seat and powers are the same in both versions."""
        text = self._start
        if new.hand != old.hand:
            text += b',"view.hand":' + to_json(new.hand)
        if new.dead != old.dead:
            text += b',"you.dead":' + to_json(new.dead)
        text += b"}"
        if new.legal != old.legal:
            text += b',"legal":' + to_json(_abridged(new.legal))
        if done:
            text += b',"done":' + to_json(done)
        return text + b"}"


def snapshot_of(live: LiveTable) -> Snapshot:
    """The current version's snapshot, which is kept until the table changes or leaves memory."""
    snapshot: Snapshot | None = live.snapshot
    if snapshot is None or snapshot.table is not live.table:
        snapshot = live.snapshot = Snapshot(live.table)
    return snapshot


def presence_of(live: LiveTable) -> responses.Presence:
    present, watchers, unseated, _ = live.presence
    return {
        "present": sorted(present),
        "watchers": watchers,
        "unseated": unseated,
        "warming_up": live.warming_up,
        "now": time.time(),
    }


def seat_requests_of(table: Table) -> list[responses.SeatRequest]:
    return [
        {"id": request.id, "seat": seat, "check": request.check}
        for seat, request in seat_requests.waiting(table)
    ]


def runs_on(board: Board) -> list[responses.Run]:
    runs = board.runs()
    return [{"side": run.side, "spaces": run.spaces, "sequences": run.sequences} for run in runs]


def dead_in(view: View) -> list[str]:
    return [card for card in view.hand if view.board.is_dead(card)]


def _encode(value: object) -> bytes:
    return to_json(value, fallback=list)  # for a `Log`


def _members(fields: object) -> bytes:
    """A JSON object without its braces, so that it is encoded once and joined to many others."""
    return _encode(fields)[1:-1]


def _abridged(legal: tuple[Action, ...]) -> list[str]:
    """A card's plays share one entry, since a jack can have nearly a hundred."""
    entries: list[str] = []
    card = None  # of the play before
    for action in legal:
        if action.card == card:
            entries[-1] += "|" + action.space
        else:
            entries.append(action)
            card = action.card if action.space else None
    return entries


def _note_moves(changes: Differences, before: Table, after: Table) -> None:
    """A shortcut for versions that are only moves, which costs much less than comparing them."""
    old, new, values = before.playing(), after.playing(), changes.set
    was, game = old.game, new.game
    values["version"], values["changed_at"] = after.version, after.changed_at
    changes.of_log("deal.recent", Log(old.recent, _move), Log(new.recent, _move))
    board, earlier = game.board, was.board
    for index, entry, discarded in since(was, game):
        seat, action = entry
        values[f"view.history.{index}"] = str(entry)
        if action.card:
            values[f"view.discards.{seat}.{discarded}"] = action.card
        if action.space:
            row = INDEX[action.space] // 10
            values[f"view.board.{row}"] = board.cells[10 * row : 10 * row + 10]
            if any(game.sequences) and _in_a_run(action.space, board, earlier):
                values["deal.runs"] = runs_on(board)
    for name, then, now in zip(COUNTS, counts(was), counts(game), strict=True):
        if now != then:
            values[f"view.{name}"] = now
    if board.locked != earlier.locked:
        values["view.locked"] = in_reading_order(board.locked)
    if board.full != earlier.full:
        values["deal.board_full"] = board.full
    values["deal.awaited"] = game.awaited
    if after.turn_seconds:
        values["deal.deadline"] = clock.deadline(after)


def _in_a_run(space: str, *boards: Board) -> bool:
    index = INDEX[space]
    for board in boards:
        if (side := CHIPS.find(board.cells[index])) >= 0:
            for run in find_runs(board.cells, side, LINES_THROUGH[index]):
                if index in run.indexes:
                    return True
    return False


def _shared(table: Table) -> responses.Shared:
    return {
        "code": table.code,
        "version": table.version,
        "phase": table.phase,
        "players": len(table.seats),
        "sides": table.sides,
        "rules": cast("responses.Options", table.rules.to_json()),
        "colours": table.colours,
        "seats": [
            {
                "id": seat.id,
                "name": seat.name,
                "side": number % table.sides,
                "kind": seat.kind,
                "bot": seat.bot,
                "helped": seat.helped,
            }
            for number, seat in enumerate(table.seats)
        ],
        "host_seat": table.host_seat,
        "turn_seconds": table.turn_seconds,
        "hints": table.hints,
        "hints_allowed": table.hints_allowed,
        "solo": table.solo,
        "slow": table.slow,
        "changed_at": table.changed_at,
        "team_talk": table.team_talk,
        "group": table.group,
        "chat_open": chat.is_open(table),
        "chat": Log(table.chat, _message),
        "notices": Log(table.notices, _notice),
        "vote": _vote(table.vote) if table.vote else None,
        "seat_requests": seat_requests_of(table),
        "scores": Log(table.scores, _score),
        "results": Log(table.results, _result),
        "deal": _deal(table, table.deal) if table.deal else None,
    }


def _deal(table: Table, deal: Deal) -> responses.Deal:
    game, call = deal.game, deal.call
    assert game.rules.sequences_to_win
    return {
        "id": deal.id,
        "number": deal.number,
        "dealer": game.dealer,
        "cuts": deal.cuts,
        "fingerprint": deal.fingerprint,
        "layout": game.rules.layout,
        "wild_jacks": game.rules.wild_jacks,
        "sequences_to_win": game.rules.sequences_to_win,
        "runs": runs_on(game.board) if any(game.sequences) else [],
        "recent": Log(deal.recent, _move),
        "awaited": game.awaited,
        "board_full": game.board.full,
        "deadline": clock.deadline(table),
        "paused": deal.paused_at is not None,
        "taken_back": deal.taken_back,
        "call": {"caller": call.caller, "accused": call.accused} if call else None,
    }


def _move(move: Move) -> responses.Move:
    return {
        "index": move.index,
        "seat": move.seat,
        "kind": move.kind,
        "card": move.card,
        "space": move.space,
        "removed": move.removed,
        "sequences": move.sequences,
        "automatic": move.automatic,
    }


def _notice(notice: Notice) -> responses.Notice:
    return {
        "id": notice.id,
        "kind": notice.topic,
        "seat": notice.seat,
        "code": notice.code,
        "values": dict(notice.values),
        "text": text.render(notice.code, notice.values),
    }


def _vote(vote: Vote) -> responses.Vote:
    return {
        "question": vote.question,
        "seat": vote.seat,
        "agreed": vote.agreed,
        "waiting": vote.waiting,
    }


def _message(m: Message) -> responses.Message:
    return {"id": m.id, "author": m.author, "name": m.name, "text": m.text, "reaction": m.reaction}


def _score(s: Score) -> responses.Score:
    return {"id": s.id, "name": s.name, "games": s.games, "wins": s.wins, "draws": s.draws}


def _result(result: GameFinished) -> responses.Result:
    return {"id": result.id, "number": result.number, "winners": result.winners}

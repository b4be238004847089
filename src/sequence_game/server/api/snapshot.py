"""A table as each reader may see it, built up from public parts and that reader's own view."""

import time
from typing import Any, NamedTuple, cast
from weakref import WeakKeyDictionary

from pydantic_core import to_json

from sequence_game import text
from sequence_game.rules.actions import Action
from sequence_game.rules.board import Board
from sequence_game.rules.view import View, public_fields
from sequence_game.server.api import responses
from sequence_game.server.api.differences import Differences, Log
from sequence_game.server.live.table import LiveTable
from sequence_game.tables import chat, clock, seat_requests
from sequence_game.tables.deal import Deal, Move
from sequence_game.tables.events import GameFinished, Notice
from sequence_game.tables.seats import Caller
from sequence_game.tables.table import Message, Score, Table, Vote


class Snapshot:
    """One version of a table. What all readers share is worked out once."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._game = table.deal.game if table.deal else None
        self._shared = _shared(table)
        self._view = _public_view(self._game.view()) if self._game else None
        self._own: dict[Caller, _Own] = {}
        self._encoded: tuple[bytes, bytes] | None = None
        self._since: dict[int, Differences] = {}

    def json_for(self, caller: Caller) -> bytes:
        """A `responses.Table`."""
        self._encoded = self._encoded or (_members(self._shared), _members(self._view or {}))
        shared, public_view = self._encoded
        own, legal = self._own_part(caller)
        view = b"null"
        if self._game:
            view = b"{%s,%s}" % (_members(own["view"] | {"legal": legal}), public_view)
        return b'{%s,"you":%s,"view":%s}' % (shared, to_json(own["you"]), view)

    def follows(self, before: "Snapshot") -> bool:
        """Whether it can be sent as changes. Between the lobby and a game, little stays."""
        return (self._game is None) == (before._game is None)

    def changes_for(self, caller: Caller, before: "Snapshot", was: Caller) -> responses.Changes:
        """What turns `before.json_for(was)` into `json_for(caller)`."""
        since = before.table.version
        if not (public := self._since.get(since)):
            public = self._since[since] = Differences(before._public(), self._public())
        old, new = before._own_part(was), self._own_part(caller)
        changes: responses.Changes = {"since": since, "set": public.set}
        if public.drop:
            changes["drop"] = public.drop
        if new.fields != old.fields:
            changes["set"] = public.set | Differences(old.fields, new.fields).set
        if new.legal != old.legal:
            changes["legal"] = _abridged(new.legal)
        return changes

    def _public(self) -> dict[str, Any]:
        return {**self._shared, "view": self._view}

    def _own_part(self, caller: Caller) -> "_Own":
        if caller not in self._own:
            self._own[caller] = _own(caller, self._game.view(caller.seat) if self._game else None)
        return self._own[caller]


class _Own(NamedTuple):
    """What differs from reader to reader."""

    fields: dict[str, Any]
    legal: tuple[Action, ...]


_latest: WeakKeyDictionary[LiveTable, Snapshot] = WeakKeyDictionary()


def snapshot_of(live: LiveTable) -> Snapshot:
    """The current version's snapshot, which is kept until the table changes or leaves memory."""
    snapshot = _latest.get(live)
    if snapshot is None or snapshot.table is not live.table:
        snapshot = _latest[live] = Snapshot(live.table)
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


def encode(value: object) -> bytes:
    return to_json(value, fallback=list)  # for a `Log`


def _members(fields: object) -> bytes:
    """A JSON object without its braces, so that it is encoded once and joined to many others."""
    return encode(fields)[1:-1]


def _own(caller: Caller, view: View | None) -> _Own:
    you: responses.You = {"seat": caller.seat, "host": caller.host, "dead": []}
    if view is None:
        return _Own({"you": you}, ())
    you["dead"] = dead_in(view)
    return _Own({"you": you, "view": {"seat": view.seat, "hand": view.hand}}, view.legal)


def _abridged(legal: tuple[Action, ...]) -> list[str]:
    """A card's plays share one entry, since a jack can have nearly a hundred."""
    entries: list[str] = []
    card = None
    for action in legal:
        if action.space and action.card == card:
            entries[-1] += f"|{action.space}"
        else:
            entries.append(str(action))
            card = action.card if action.space else None
    return entries


def _public_view(view: View) -> dict[str, Any]:
    return {
        "players": view.players,
        "sides": view.sides,
        "rules": view.rules.to_json(),
        "hand_sizes": view.hand_sizes,
        "history": Log(view.history, str),
        **public_fields(view),
    }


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

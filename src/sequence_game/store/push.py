"""Push subscriptions, and the alerts that wait to be sent to them."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from typing import NamedTuple

from sqlalchemy import Connection, delete, false, func, or_, select, update

from sequence_game.store import appended
from sequence_game.store.schema import pending_alerts, server_keys, subscriptions, tables
from sequence_game.store.sql import BATCH, insert_new, upsert
from sequence_game.tables import alerts
from sequence_game.tables.alerts import Alert, Kind
from sequence_game.tables.errors import ConflictError
from sequence_game.tables.tokens import digest

BROWSERS_PER_TOKEN = 5
UNRENEWED_DAYS = 180


@dataclass(frozen=True)
class Subscription:
    """How to reach one browser."""

    endpoint: str
    p256dh: str
    auth: str
    language: str
    contact: str  # the site that it subscribed at, which push services ask for

    @property
    def browser(self) -> str:
        return digest(self.endpoint)


class Pending(NamedTuple):
    code: str
    browser: str
    owner: str
    seat_id: str
    kind: Kind
    tries: int


_SUBSCRIPTION = [subscriptions.c[field.name] for field in fields(Subscription)]


def signing_key(connection: Connection, fresh: str) -> str:
    """The server's key. The first that any process offers is kept."""
    insert_new(connection, server_keys, name="push", secret=fresh)
    return str(connection.scalar(select(server_keys.c.secret).filter_by(name="push")))


def subscribe_seat(
    connection: Connection,
    code: str,
    token_hash: str,
    working: Collection[str],
    new: Subscription,
    now: float,
) -> None:
    """Subscribe for as long as a token lasts. `working` has all of the table's tokens' hashes."""
    connection.execute(select(tables.c.code).filter_by(code=code).with_for_update())
    ended = subscriptions.c.owner.not_in(working)
    connection.execute(delete(subscriptions).filter_by(code=code).where(ended))
    others = (subscriptions.c.owner == token_hash) & (subscriptions.c.browser != new.browser)
    if (connection.scalar(select(func.count()).where(others)) or 0) >= BROWSERS_PER_TOKEN:
        raise ConflictError("too-many-subscriptions", most=BROWSERS_PER_TOKEN)
    _keep(connection, token_hash, new, code=code, renewed_at=now)


def subscribe_player(
    connection: Connection, player: str, device: str, new: Subscription, now: float
) -> None:
    """A device has one subscription, so a player has no more of them than of devices."""
    forget_device(connection, device)
    _keep(connection, player, new, device=device, renewed_at=now)


def forget_device(connection: Connection, device: str) -> None:
    connection.execute(delete(subscriptions).filter_by(device=device))


def forget_players(connection: Connection, players: Collection[str]) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.owner.in_(players)))


def forget_tables(connection: Connection, codes: Collection[str]) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.code.in_(codes)))


def unsubscribe(connection: Connection, endpoint: str) -> None:
    connection.execute(delete(subscriptions).filter_by(browser=digest(endpoint)))


def expire(connection: Connection, before: float) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.renewed_at < before))


def queue(connection: Connection, raised: Sequence[Alert], due_at: float) -> None:
    """A browser waits for one alert from a table: the latest, however many seats it has there."""
    by_owner: dict[str, list[Alert]] = {}
    for alert in raised:
        for owner in alert.owners:
            by_owner.setdefault(owner, []).append(alert)
    reached = select(subscriptions.c.owner, subscriptions.c.browser)
    found = connection.execute(reached.where(subscriptions.c.owner.in_(by_owner)))
    waiting = {
        (alert.code, browser): Pending(alert.code, browser, owner, alert.seat_id, alert.kind, 0)
        for owner, browser in found
        for alert in by_owner[owner]
    }
    for _, pending in sorted(waiting.items()):
        row = pending._asdict() | {"due_at": due_at}
        statement = upsert(connection, pending_alerts).values(row)
        connection.execute(
            statement.on_conflict_do_update(index_elements=pending_alerts.primary_key, set_=row)
        )


def queue_again(connection: Connection, pending: Pending, due_at: float) -> None:
    """Unless a later alert has taken its place."""
    again = pending._replace(tries=pending.tries + 1)
    insert_new(connection, pending_alerts, **again._asdict(), due_at=due_at)


def queue_warnings(connection: Connection, before: float, now: float) -> int:
    """Queue one warning of expiry for each of a batch of unfinished tables idle since a time.

    Returns the size of the batch.
    """
    unwarned = or_(tables.c.warned_in.is_(None), tables.c.warned_in != tables.c.version)
    batch = select(tables.c.code, tables.c.state, appended.MOVES).where(
        tables.c.finished == false(), tables.c.changed_at < before, unwarned
    )
    rows = connection.execute(batch.limit(BATCH).with_for_update(skip_locked=True)).all()
    warned = tables.c.code.in_([row.code for row in rows])
    connection.execute(update(tables).where(warned).values(warned_in=tables.c.version))
    for _, state, moves in rows:
        with suppress(ValueError):  # One damaged table mustn't silence the rest.
            queue(connection, alerts.for_everyone(appended.read(state, moves), "expiring"), now)
    return len(rows)


def any_due(connection: Connection, now: float) -> bool:
    due = select(pending_alerts.c.code).where(pending_alerts.c.due_at <= now)
    return connection.scalar(due.limit(1)) is not None


def take_due(connection: Connection, now: float, most: int) -> list[tuple[Pending, Subscription]]:
    """Remove alerts from the queue before they are sent, so that nothing can send one twice."""
    due = (
        select(*(pending_alerts.c[name] for name in Pending._fields))
        .where(pending_alerts.c.due_at <= now)
        .order_by(pending_alerts.c.due_at)
    )
    taken = []
    for row in connection.execute(due.limit(most).with_for_update(skip_locked=True)).all():
        connection.execute(delete(pending_alerts).filter_by(code=row.code, browser=row.browser))
        reached = select(*_SUBSCRIPTION).filter_by(owner=row.owner, browser=row.browser)
        if found := connection.execute(reached).first():
            taken.append((Pending(*row), Subscription(*found)))
    return taken


def _keep(connection: Connection, owner: str, new: Subscription, **more: object) -> None:
    row = {"owner": owner, "browser": new.browser, **asdict(new), **more}
    statement = upsert(connection, subscriptions).values(row)
    connection.execute(
        statement.on_conflict_do_update(index_elements=subscriptions.primary_key, set_=row)
    )
    # The language is the browser's, at all of its tables.
    same = update(subscriptions).filter_by(browser=new.browser)
    connection.execute(same.values(language=new.language))

"""Asking to be notified of a turn, a start and an end."""

import re
import time
from typing import Annotated

from fastapi import Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from sequence_game import text
from sequence_game.server.api.access import TABLE, Member, new_router, services_of
from sequence_game.server.api.identity import AnyPlayer, store_of
from sequence_game.server.api.requests import Body
from sequence_game.server.edge.limits import address_of
from sequence_game.server.push import endpoints
from sequence_game.store import push
from sequence_game.tables.errors import InvalidError
from sequence_game.tables.tokens import digest

router = new_router("Notifications", "/api")

_COST = 10  # Each of these writes, so it counts as this many requests.
_SITE = re.compile(r"https://[a-z0-9-]+(\.[a-z0-9-]+)+")

Endpoint = Annotated[str, Field(max_length=2000)]


class PushKey(TypedDict):
    key: str


class SubscriptionKeys(Body):
    p256dh: str = Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")


class Subscribe(Body):
    """A browser's `PushSubscription`, as JSON."""

    endpoint: Endpoint
    """At one of the browsers' push services, or at a host in `--push-hosts`."""
    keys: SubscriptionKeys
    expiration_time: float | None = Field(None, alias="expirationTime", description="Not used.")
    language: str = Field("en", max_length=35)


class Unsubscribe(Body):
    endpoint: Endpoint


@router.get("/push/key")
async def get_push_key(request: Request) -> PushKey:
    """The `applicationServerKey` to subscribe with. It never changes."""
    return {"key": await services_of(request).push.public_key()}


@router.put("/tables/{code}/push", **TABLE)
async def subscribe_seat(request: Request, context: Member, body: Subscribe) -> Response:
    """Notify a browser of this seat's games, for as long as the token works."""
    context.caller.seated()
    new, table = await _checked(request, body), context.live.table
    working = [hashed for seat in table.seats for hashed in seat.token_hashes]
    await store_of(request).transact(
        push.subscribe_seat, table.code, digest(context.token or ""), working, new, time.time()
    )
    return context.respond()


@router.put("/players/me/push", status_code=204)
async def subscribe_player(request: Request, who: AnyPlayer, body: Subscribe) -> None:
    """Notify this device of all your games, wherever they were begun. It replaces the last."""
    new = await _checked(request, body)
    await store_of(request).transact(
        push.subscribe_player, who.player.id, who.device.id, new, time.time()
    )


@router.post("/push/unsubscribe", status_code=204)
async def unsubscribe(request: Request, body: Unsubscribe) -> None:
    """Stop all notifications to a browser. Its endpoint is a secret, so no token is needed."""
    services_of(request).limits.requests.spend(address_of(request.scope), _COST)
    await store_of(request).transact(push.unsubscribe, body.endpoint)


async def _checked(request: Request, body: Subscribe) -> push.Subscription:
    services = services_of(request)
    services.limits.requests.spend(address_of(request.scope), _COST)
    if not endpoints.is_allowed(body.endpoint, services.settings.push_hosts):
        raise InvalidError("push-service-unknown")
    if not await services.push.can_encrypt_for(body.keys.p256dh):
        raise InvalidError("push-key-invalid")
    # Apple refuses a sender who names no real site.
    site = _SITE.match(services.network.public_url or request.headers.get("origin", "")[:200])
    contact = site[0] if site else "https://localhost"
    language = text.nearest_language(body.language)
    return push.Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, language, contact)

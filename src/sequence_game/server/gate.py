"""What happens to every HTTP request: a rate limit on the way in, safety headers on the way out."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sequence_game.server.limits import BYTES_PER_REQUEST, TooManyError, address_of
from sequence_game.server.refusals import respond

_POLICY = (
    b"default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = (
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
)


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        allowance, address = scope["state"]["services"].limits.requests, address_of(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = (b"cache-control", _caching(scope["path"], message["status"]))
                message["headers"] = [*message["headers"], *_HEADERS, caching]
            elif not scope["path"].startswith("/api/"):
                allowance.charge(address, len(message.get("body", b"")) // BYTES_PER_REQUEST)
            await send(message)

        answer = self._app
        try:
            allowance.spend(address)
        except TooManyError as error:
            answer = respond(error)
        return await answer(scope, receive, send_with_headers)


def _caching(path: str, status: int) -> bytes:
    if path.startswith("/assets/") and status < 400:
        return b"public, max-age=31536000, immutable"  # Their names change with their contents.
    return b"no-store" if path.startswith("/api/") else b"no-cache"

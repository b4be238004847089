"""How much anyone may ask of the server. docs/server.md lists every limit."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Network, ip_address

from starlette.types import Scope

from sequence_game.server.settings import Settings
from sequence_game.text import CodedError

BODY_BYTES = 16_000  # Routes that take a record allow a record's size instead.
HEAD_BYTES = 32_000
PIPELINED_REQUESTS = 16
BYTES_PER_REQUEST = 2_000  # A larger body or file counts as several requests.
SOCKET_MESSAGE_BYTES = 4_000
SOCKET_MESSAGES_PER_MINUTE = 120
SOCKET_BYTES_PER_MINUTE = 64_000
SOCKETS_PER_TABLE = 300
CONNECTIONS_PER_SOCKET = 4  # A browser opens a few for requests beside its socket.
CHAT_PER_MINUTE = 60
SEAT_REQUESTS_PER_HOUR = 60
ANALYSES_WAITING = 16  # for each worker


class TooManyError(CodedError):
    """Its value `seconds`, if it has one, says how long to wait."""


class BusyError(TooManyError):
    """The server has too much to do, through no fault of the caller's."""


class TokenBucket:
    """So many uses a period for each key, which may all come at once and are earned back evenly."""

    def __init__(self, uses: int, seconds: float, code: str) -> None:
        self._cost, self._period, self._code = seconds / uses, seconds, code
        self._full_at: dict[str, float] = {}  # when each key's allowance is whole again
        self._prune_at = 0.0

    def check(self, key: str, uses: float = 1) -> None:
        wait = self._full_at.get(key, 0) + uses * self._cost - self._period - time.monotonic()
        if key in self._full_at and wait > 0:
            raise TooManyError(self._code, seconds=math.ceil(wait))

    def spend(self, key: str, uses: float = 1) -> None:
        self.check(key, uses)
        self.charge(key, uses)

    def charge(self, key: str, uses: float) -> None:
        """Count uses that have already happened, even if they go over the limit."""
        now = time.monotonic()
        if now > self._prune_at:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._prune_at = now + 60
        self._full_at[key] = max(now, self._full_at.get(key, now)) + uses * self._cost


class Limits:
    def __init__(self, settings: Settings) -> None:
        self.requests = TokenBucket(settings.requests_per_minute, 60, "too-many-requests")
        self.tables = TokenBucket(settings.tables_per_hour, 3600, "too-many-tables")
        self.players = TokenBucket(settings.players_per_hour, 3600, "too-many-players")
        self.guesses = TokenBucket(settings.guesses_per_hour, 3600, "too-many-wrong-codes")
        self.analyses = TokenBucket(settings.analyses_per_minute, 60, "too-many-analyses")
        self.chat = TokenBucket(CHAT_PER_MINUTE, 60, "too-many-messages")
        self.seat_requests = TokenBucket(SEAT_REQUESTS_PER_HOUR, 3600, "too-many-seat-requests")
        self._settings = settings
        self._held: Counter[str] = Counter()
        self.sockets = 0

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self.sockets >= self._settings.sockets:
            raise TooManyError("server-full")
        if self._held[address] >= self._settings.sockets_per_address:
            raise TooManyError("too-many-connections")
        self.sockets += 1
        self._held[address] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._held[address] -= 1
            if not self._held[address]:
                del self._held[address]


def address_of(scope: Scope) -> str:
    return address_key(scope["client"][0]) if scope.get("client") else ""


@lru_cache(maxsize=4096)
def address_key(host: str) -> str:
    """An IPv6 home has a whole /64 to itself, so that is what counts as one address."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if address.version == 4:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))

"""Where a table is, read from a link or a code as people paste them."""

import re
from dataclasses import dataclass

import httpx

from sequence_game import SequenceError
from sequence_game.rules.errors import quote

THIS_COMPUTER = "http://127.0.0.1:8000"

_LINK = re.compile(r"(?P<server>.+?)/(?:t|api/tables)/(?P<code>[^/?#]+)[^#]*(?:#(?P<rest>.*))?")


@dataclass(frozen=True)
class Address:
    server: str
    code: str

    @property
    def link(self) -> str:
        return f"{self.server}/t/{self.code}"

    @property
    def api(self) -> str:
        return f"{self.server}/api/tables/{self.code}"

    @property
    def socket(self) -> str:
        return f"ws{self.api.removeprefix('http')}/live"


def read_address(text: str, server: str | None = None) -> tuple[Address, str | None]:
    """A table's address, and the token if `text` is a seat's private link."""
    code, token = text.strip().strip("<>"), None
    if link := _LINK.fullmatch(code):
        server, code = link["server"], link["code"]
        if private := re.fullmatch(r"seat=([\w-]+)", link["rest"] or "", re.ASCII):
            token = private[1]
    code = re.sub(r"[\s-]", "", code).upper()
    if not re.fullmatch("[A-Z0-9]{1,32}", code):
        raise SequenceError(f"{quote(text)} is neither a table's link nor its code")
    return Address(_read_server(server or THIS_COMPUTER), code), token


def _read_server(text: str) -> str:
    problem = SequenceError(f"{quote(text)} is not a server's address, such as {THIS_COMPUTER}")
    try:
        url = httpx.URL(text.strip() if "://" in text else f"http://{text.strip()}")
    except httpx.InvalidURL:
        raise problem from None
    if url.scheme not in ("http", "https") or not url.host or not 0 <= (url.port or 0) < 65536:
        raise problem
    return str(url.copy_with(query=None, fragment=None)).rstrip("/")

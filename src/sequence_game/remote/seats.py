"""Taking a seat, and finding it again after a restart."""

import hashlib
from contextlib import suppress
from pathlib import Path

import platformdirs

from sequence_game.remote.address import Address, read_address
from sequence_game.remote.client import RefusedError, TableClient


async def sit_down(
    table: str, name: str | None, server: str | None = None, seat: int | None = None
) -> TableClient:
    """Connect to a table, named by its link or code. With no `name` or private link, watch.

    The seat's token is kept on this computer, so the same name returns to the same seat.
    """
    address, token = read_address(table, server)
    if token or name is None:
        return await _connect(address, token)

    keepsake = _token_file(address, name)
    with suppress(FileNotFoundError, RefusedError):  # Never here, or the seat has since been lost.
        return await _connect(address, keepsake.read_text(encoding="ascii"))

    # Made first: a seat whose token can't be kept would be lost with the first restart.
    keepsake.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    seated = await TableClient(address).send("POST", "/seats", name=name, seat=seat)
    keepsake.write_text(seated["token"], encoding="ascii")
    return await _connect(address, seated["token"])


async def _connect(address: Address, token: str | None) -> TableClient:
    client = TableClient(address, token)
    await client.send("GET")
    return client


def _token_file(address: Address, name: str) -> Path:
    key = f"{address.link} {' '.join(name.casefold().split())}".encode(errors="replace")
    folder = platformdirs.user_data_path("sequence-game", appauthor=False) / "seats"
    return folder / hashlib.sha256(key).hexdigest()[:32]

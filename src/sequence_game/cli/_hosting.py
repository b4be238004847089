"""What the commands about a server have in common."""

import math
from typing import Annotated

import typer

Database = Annotated[
    str | None,
    typer.Option(
        envvar="SEQUENCE_DATABASE",
        metavar="PATH_OR_URL",
        help="A SQLite file or a postgresql:// URL. By default, a file in your data folder.",
    ),
]


def finite(value: object) -> object:
    """Typer lets `nan` past any minimum and maximum."""
    if isinstance(value, float) and not math.isfinite(value):
        raise typer.BadParameter("write an ordinary number")
    return value

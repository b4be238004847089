"""The option that names a server's database."""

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

"""What the requests of several routes have in common."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field

from sequence_game.docstrings import describe_fields
from sequence_game.tables.table import TeamTalk

TurnSeconds = Annotated[int, Field(ge=1, le=7 * 86_400)]
Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9-]{1,64}$")]
Skip = Annotated[int, Query(ge=0, le=10**9, description="How many to leave out, from the first.")]
AttemptId = Annotated[
    str | None,
    Field(
        description="Random, and kept as secret as a token. If no answer comes, send the same "
        "request again: it is carried out once, and answered as before."
    ),
]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", json_schema_extra=describe_fields)


TeamTalkField = Annotated[
    TeamTalk,
    Field(
        description="In a team game: `quiet` closes the chat; `penalty` also has screens offer a "
        "call of table talk, which the API takes under either; `chat` allows talk."
    ),
]


class Attempt(Body):
    action: str = Field(examples=["play 2S b1"])
    version: int
    """The version that you chose from."""
    id: str
    """Unique to this attempt. Send it again if no answer comes: it is applied only once."""
    times_draw: bool = False
    """With `manual_draw`: you will send `draw-time-up` once the player has had five seconds to
    draw. Until then a bot waits, for up to 30 seconds, so a dropped connection costs no card."""


class Repeatable(Body):
    id: AttemptId = None


class OpenLink(Body):
    link: str


class SeatRequestAnswer(Body):
    allow: bool

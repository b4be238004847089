"""Turning an error into a status, a code with its values, and a `detail` in English."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from sequence_game.rules.errors import SequenceError, quote
from sequence_game.server import logs, metrics
from sequence_game.server.edge.limits import BusyError, TooManyError
from sequence_game.store.database import StoreError
from sequence_game.tables.errors import (
    ConflictError,
    ForbiddenError,
    NotFoundError,
    UnknownTokenError,
)
from sequence_game.text import CodedError

_STATUSES = {
    UnknownTokenError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    TooManyError: 429,
    BusyError: 503,
    StoreError: 503,
}
_HTTP_CODES = {404: "no-such-route", 405: "wrong-method", 413: "request-too-large"}


def install(app: FastAPI) -> None:
    for kind in (SequenceError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _handle)


def explain(error: Exception) -> tuple[int, SequenceError]:
    """Count a refusal, and give its status and its cause."""
    status = _STATUSES.get(type(error), 422)
    if isinstance(error, RequestValidationError):
        error = _invalid_request(error.errors()[0])
    elif isinstance(error, HTTPException):
        status = error.status_code
        error = CodedError(_HTTP_CODES.get(status, "bad-request"))
    elif isinstance(error, StoreError):
        logs.database_error(error)
        error = CodedError("database-away")
    assert isinstance(error, SequenceError)
    metrics.refusals.labels(status).inc()
    return status, error


def respond(error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException) and isinstance(error.__cause__, SequenceError):
        error = error.__cause__  # It was raised while FastAPI read the body.
    status, cause = explain(error)
    headers = dict(getattr(error, "headers", None) or {})
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        headers["Retry-After"] = str(cause.values.get("seconds", 5 if status == 429 else 2))
    return JSONResponse(describe(cause), status, headers)


def describe(cause: SequenceError) -> dict[str, Any]:
    return {"detail": str(cause), "code": cause.code, "values": cause.values}


def _invalid_request(fault: Any) -> CodedError:
    path = [part for part in fault["loc"] if part not in ("body", "path", "query")]
    if not path:
        return CodedError("request-not-an-object")
    field = quote(".".join(map(str, path)))
    if fault["type"] == "missing":
        return CodedError("request-field-missing", field=field)
    if fault["type"] == "extra_forbidden":
        return CodedError("request-field-unknown", field=field)
    return CodedError("request-field-invalid", field=field, reason=fault["msg"])


async def _handle(_: Request, error: Exception) -> JSONResponse:
    return respond(error)

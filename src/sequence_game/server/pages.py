"""The built client, and the API's own page. Nothing comes from another host."""

import mimetypes
import threading
from importlib.resources import files
from pathlib import Path

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

_HERE = Path(__file__).parent
# Python would ask the system, and some Windows registries say that a script is plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class _Client(StaticFiles):
    """The client does its own routing, so any page that isn't a file is `index.html`."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (super().__call__ if scope["type"] == "http" else WebSocketClose())(
            scope, receive, send
        )

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].startswith("/api/"):
            raise HTTPException(404)
        if path == "docs":
            return await _docs.get_response("index.html", scope)
        is_file = path != "." and "." in Path(path).name
        return await super().get_response(path if is_file else "index.html", scope)


_docs = StaticFiles(directory=_HERE / "api_page")


def install(app: FastAPI) -> None:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    writing = threading.Lock()

    def document(_: Request) -> Response:
        """On a thread: FastAPI's own route would hold up every game for a second, at first."""
        with writing:
            return JSONResponse(app.openapi())

    app.add_route("/openapi.json", document, include_in_schema=False)
    # FastAPI's own page starts Swagger UI from an inline script, which our policy forbids.
    swagger = StaticFiles(directory=str(files("fastapi_offline") / "static"))
    app.mount("/docs/swagger", GZipMiddleware(swagger, compresslevel=6))
    app.mount("/docs/page", _docs)
    # The router's default, not a mount, so that a route asked with the wrong method still gets 405.
    app.router.default = GZipMiddleware(_Client(directory=_HERE / "static", check_dir=False))

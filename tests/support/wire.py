"""Bytes on a test server's own connections, for what a polite client can't be made to do."""

import json
import socket
import threading
from contextlib import suppress

UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec-WebSocket-Version": 13,
}
TEXT, CONTINUATION, PING = 1, 0, 9


def dial(server, buffer=None):
    line = socket.socket()
    if buffer:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
    line.settimeout(30)
    line.connect(("127.0.0.1", server.port))
    return line


def request(method, path, body=None, **headers):
    content = b"" if body is None else json.dumps(body).encode()
    if content:
        headers |= {"Content-Type": "application/json", "Content-Length": len(content)}
    lines = [f"{method} {path} HTTP/1.1", "Host: test", *(f"{k}: {v}" for k, v in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + content


def frame(kind, payload=b"", last=True):
    """A short WebSocket frame, under a mask of zeros."""
    return bytes([last << 7 | kind, 128 | len(payload), 0, 0, 0, 0]) + payload


def open_socket(table, buffer=None):
    """A spectator's WebSocket that has said hello, and reads nothing by itself."""
    line = dial(table.server, buffer)
    line.sendall(request("GET", f"/api/tables/{table.code}/live", **UPGRADE))
    assert line.recv(1000).startswith(b"HTTP/1.1 101")
    line.sendall(frame(TEXT, b'{"token": null}'))
    return line


def rest_of(line):
    """All that arrives until the other end hangs up."""
    received = b""
    with suppress(ConnectionError):
        while chunk := line.recv(65536):
            received += chunk
    return received


class Relay:
    """Stands between a server and its database, and can lose the answer to a commit."""

    def __init__(self, host, port):
        self._target, self._door = (host, port), socket.create_server(("127.0.0.1", 0))
        self.port = self._door.getsockname()[1]
        self.lose_commit_of = None  # bytes that mark the transaction
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self._door.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, far = self._door.accept()[0], socket.create_connection(self._target)
                marked = threading.Event()
                for ends in ((near, far), (far, near)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    arguments = (*ends, marked, ends[0] is far)
                    threading.Thread(target=self._carry, args=arguments, daemon=True).start()

    def _carry(self, source, sink, marked, from_database):
        with source, suppress(OSError):
            while chunk := source.recv(65536):
                if self.lose_commit_of and self.lose_commit_of in chunk and not from_database:
                    self.lose_commit_of = None
                    marked.set()
                if from_database and marked.is_set() and b"COMMIT" in chunk:
                    break
                sink.sendall(chunk)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

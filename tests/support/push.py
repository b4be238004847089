"""A push service on loopback. It checks each message's signature, and decrypts it as a browser."""

import base64
import datetime
import ipaddress
import json
import os
import secrets
import ssl
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from py_vapid import Vapid

from tests.support.server import Server, until


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("service")) as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    """A server that sends its notifications to `service`."""
    flags = *service.flags, "--public-url", "https://games.example.org:8443"
    with Server(tmp_path_factory.mktemp("server"), *flags, env=service.env) as running:
        yield running
    assert "Traceback" not in running.log


def _encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


@dataclass
class Inbox:
    """One browser. Its first requests get `statuses`, and none is answered until `released`."""

    endpoint: str
    statuses: list
    location: str = ""
    key: ec.EllipticCurvePrivateKey = field(
        default_factory=lambda: ec.generate_private_key(ec.SECP256R1())
    )
    secret: bytes = field(default_factory=lambda: secrets.token_bytes(16))
    released: threading.Event = field(default_factory=threading.Event)
    messages: list = field(default_factory=list)
    signatures: list = field(default_factory=list)

    @property
    def subscription(self):
        point = self.key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": _encoded(point), "auth": _encoded(self.secret)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    @property
    def titles(self):
        return [message["title"] for message in self.messages]

    def wait(self, count):
        """The message with this number, counting from 1."""
        until(lambda: len(self.messages) >= count)
        return self.messages[count - 1]


class PushService(ThreadingHTTPServer):
    """`with PushService(folder) as service`. A server needs its `flags` and its `env`."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host, self.inboxes, self.connections = f"127.0.0.1:{self.server_port}", {}, 0
        certificate = folder / "push.pem"
        certificate.write_bytes(_self_signed())
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.flags = "--push-hosts", self.host
        direct = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
        self.env = direct | {"SSL_CERT_FILE": str(certificate)}
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def get_request(self):
        self.connections += 1
        return super().get_request()

    def inbox(self, *statuses, location="", held=False):
        path = f"/{secrets.token_hex(8)}"
        inbox = self.inboxes[path] = Inbox(f"https://{self.host}{path}", list(statuses), location)
        if not held:
            inbox.released.set()
        return inbox


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox, signed = self.server.inboxes[self.path], self.headers["Authorization"]
        assert Vapid.verify(signed) and int(self.headers["TTL"]) > 0
        token, key = signed.removeprefix("vapid t=").split(",k=")
        claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
        assert claims["aud"] == f"https://{self.server.host}"
        plain = http_ece.decrypt(
            self.rfile.read(int(self.headers["Content-Length"])),
            private_key=inbox.key,
            auth_secret=inbox.secret,
            version=self.headers["Content-Encoding"],
        )
        inbox.signatures.append((key, claims["sub"]))
        inbox.messages.append(json.loads(plain))
        inbox.released.wait(30)
        self.send_response(inbox.statuses.pop(0) if inbox.statuses else 201)
        self.send_header("Location", inbox.location)
        self.end_headers()

    def log_message(self, *_):
        pass


def _self_signed():
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "push")])
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    day = datetime.timedelta(days=1)
    certificate = x509.CertificateBuilder(
        name, name, key.public_key(), 1, now - day, now + day
    ).add_extension(address, critical=False)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return certificate.sign(key, hashes.SHA256()).public_bytes(pem) + private

"""The shipped nginx configuration, with TLS, in front of a real server."""

import json
import os
import shutil
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.moves import hear_version
from tests.support.postgresql import free_port
from tests.support.server import Server, hear, until

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"
NGINX = shutil.which("nginx", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)
pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server whose `http` goes through nginx."""
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    with Server(folder, "--guesses-per-hour", 2) as server:
        site = (
            SHIPPED.read_text()
            .replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
            .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
            .replace("listen 443", f"listen 127.0.0.1:{port}")
            .replace("/etc/letsencrypt/live/sequence.example.org", str(folder))
        )
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        places = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\n"
            f"http {{ access_log access.log; {places}\n{site}}}"
        )
        server.http.close()
        server.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        server.origin = f"https://127.0.0.1:{port}"
        server.http = httpx.Client(base_url=server.origin, verify=server.tls, trust_env=False)

        def answers():
            with suppress(httpx.TransportError):
                return server.http.get("/healthz").is_success

        with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                until(answers)
                yield server
            finally:
                nginx.terminate()


def socket_to(table, origin):
    address = f"{table.server.origin.replace('https', 'wss')}/api/tables/{table.code}/live"
    return connect(address, ssl=table.server.tls, origin=origin, proxy=None, max_queue=None)


def test_a_whole_game_goes_through_and_leaves_no_token_in_the_proxys_log(server):
    page = server.http.get("/")
    assert "<html" in page.text and "default-src" in page.headers["content-security-policy"]
    table = server.table("human", "easy")
    with socket_to(table, server.origin) as socket:
        socket.send(json.dumps({"token": table.tokens[0]}))
        assert hear(socket)["view"]["hand"]
        assert hear_version(socket, table.finish()["version"])["phase"] == "over"
    log = (server.folder / "access.log").read_text()
    assert table.code in log and table.tokens[0] not in log and table.host not in log


def test_other_sites_and_the_metrics_are_kept_out(server):
    table = server.table("human", "human")
    with pytest.raises(InvalidStatus, match="403"), socket_to(table, "https://example.net"):
        pass
    assert server.http.get("/metrics").status_code == 404


def test_limits_count_each_visitors_own_address(server):
    def guess(source, claimed):
        transport = httpx.HTTPTransport(verify=server.tls, local_address=source)
        with httpx.Client(transport=transport, trust_env=False) as http:
            url = f"{server.origin}/api/tables/BBBBBB"
            return http.get(url, headers={"X-Forwarded-For": claimed}).status_code

    assert [guess("127.0.0.2", f"192.0.2.{n}") for n in range(3)] == [404, 404, 429]
    assert guess("127.0.0.3", "192.0.2.0") == 404

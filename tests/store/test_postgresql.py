"""A PostgreSQL database is named however psql would take it, and its password is never shown."""

import subprocess
import sys
import traceback
import uuid
from pathlib import Path
from urllib.parse import quote

import psycopg
import pytest

from sequence_game import SequenceError
from sequence_game.store.database import connect, locate
from tests.support.postgresql import Cluster, free_port
from tests.support.server import Server, hear

HOME = {"user": "ann", "host": "localhost", "dbname": "games"}


@pytest.mark.parametrize(
    ("text", "more"),
    [
        ("postgresql://ann:two%20words@localhost/games", {"password": "two words"}),
        ("postgresql://ann:two words@localhost/games", {"password": "two words"}),
        ("postgres://ann:a@b/c?d#e:100%+@localhost/games", {"password": "a@b/c?d#e:100%+"}),
        (" PostgreSQL+psycopg://ann@localhost:5433/games\n", {"port": "5433"}),
        ("postgresql://ann@localhost:1/games?password=a@b", {"port": "1", "password": "a@b"}),
        (
            "postgresql://ann@localhost/games?options=-c+a=b%20-c+c%3Dd",
            {"options": "-c a=b -c c=d"},
        ),
        ("postgresql:///games?host=localhost&user=ann", {}),
        ("postgresql://ann@[::1]:1,localhost:2/games", {"host": "::1,localhost", "port": "1,2"}),
        ("host=localhost dbname=games user=ann password='a/b c'", {"password": "a/b c"}),
        ("sslmode=require host = localhost dbname=games user=ann", {"sslmode": "require"}),
    ],
)
def test_an_address_is_read_as_people_write_it(text, more):
    place = locate(text)
    assert place.given == HOME | more
    assert more.get("password", "password") not in f"{place} {place!r}"


@pytest.mark.parametrize(
    "text",
    [
        "postgresql://ann:SECRET/games",
        "postgresql://ann:x?SECRET=y@localhost/games",
        "postgresql://ann:SECRET@[::1/games",
        "postgresql://ann:SECRET@localhost/games?nonsense=1",
        "postgresql://ann@localhost/games?password=x&SECRET",
        "postgresql:/ann:SECRET@localhost/games",
        "ann:SECRET@localhost/games",
        "mysql://ann:SECRET@localhost/games",
        "host=localhost password=very SECRET",
        "Host=localhost;Password=SECRET",
    ],
)
def test_a_mistyped_address_is_neither_shown_nor_taken_for_a_file(text):
    with pytest.raises(SequenceError, match="can't be read") as refused:
        locate(text)
    assert "SECRET" not in "".join(traceback.format_exception(refused.value))


@pytest.mark.parametrize("name", ["a=b.db", "./host=x", "postgres.db", "me@home.db", r"C:\a@b.db"])
def test_an_odd_file_name_is_still_a_file(name):
    assert locate(name) == locate(f"sqlite:///{name}") == Path(name).absolute()


def test_a_file_that_an_earlier_version_named_after_an_address_can_be_opened(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    connect(locate("./host=localhost dbname=games")).dispose()
    with pytest.raises(SequenceError, match=r"Put \./ before it"):
        locate("host=localhost dbname=games")


def test_a_database_that_is_away_is_named_without_its_password():
    address = f"postgresql://ann:very%20SECRET@127.0.0.1:{free_port()}/games?sslpassword=SECRET"
    command = [sys.executable, "-m", "sequence_game", "serve", "--port=0", "--database", address]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    (line,) = (done.stdout + done.stderr).splitlines()
    assert "Can't use the database PostgreSQL (host=127.0.0.1" in line and "SECRET" not in line


@pytest.fixture(scope="module")
def cluster():
    with Cluster() as cluster, psycopg.connect(cluster.url, autocommit=True) as admin:
        yield admin


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
@pytest.mark.slow
def test_two_processes_hear_each_other_whatever_the_address_and_encoding(
    cluster, encoding, tmp_path
):
    name, port, away = f"d{uuid.uuid4().hex}", cluster.info.port, free_port()
    cluster.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
    with psycopg.connect(cluster.info.dsn, dbname=name, autocommit=True) as inside:
        inside.execute("CREATE SCHEMA site")
        options = "-c search_path=site"
        url = f"postgresql://postgres:very%20SECRET@127.0.0.1:{away},127.0.0.1:{port}/{name}"
        keywords = f"host=127.0.0.1 port={port} user=postgres dbname={name} password='very SECRET'"
        with (
            Server(tmp_path, database=f"{keywords} options='{options}'") as one,
            Server(tmp_path, "--log-level=info", database=f"{url}?options={quote(options)}") as two,
        ):
            table = one.table("human", "human", start=False)
            with table.via(two).listen() as socket:
                hear(socket)
                table.ok("POST", "/start", table.host)
                hear(socket, lambda shown: shown["view"])
            code = one.http.post("/api/tables", json={}).json()["code"]
            assert one.http.post(f"/api/tables/{code}/seats", json={"name": "Zoë 李"}).is_success
            assert two.http.get(f"/api/tables/{code}").json()["seats"][0]["name"] == "Zoë 李"
            assert two.http.get("/healthz").is_success
        assert inside.execute("SELECT count(*) FROM site.tables").fetchone() == (2,)
    for log in (one.log, two.log):
        assert "SECRET" not in log and "warning" not in log and "Traceback" not in log


def test_options_of_the_operators_keep_the_limit_on_a_frozen_transaction(cluster):
    engine = connect(locate(f"{cluster.info.dsn} options='-c statement_timeout=7s'"))
    with engine.connect() as connection:
        names = "statement_timeout", "idle_in_transaction_session_timeout"
        assert [connection.exec_driver_sql(f"SHOW {n}").scalar() for n in names] == ["7s", "5s"]
    engine.dispose()

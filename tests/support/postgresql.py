"""A real PostgreSQL: the one at SEQUENCE_TEST_POSTGRESQL, or else a throwaway cluster."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import make_url


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Cluster:
    def __init__(self):
        places = [*map(str, Path("/usr/lib/postgresql").glob("*/bin")), os.environ["PATH"]]
        if not (initdb := shutil.which("initdb", path=os.pathsep.join(places))):
            pytest.skip("PostgreSQL's server programs aren't installed")
        self._programs, self._port = Path(initdb).resolve().parent, free_port()
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"

    def __enter__(self):
        self._folder = tempfile.mkdtemp(prefix="sequence-postgresql-")
        if self._user:  # PostgreSQL refuses to run as root.
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "-A", "trust", "-U", "postgres", "-E", "UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        if Path(self._folder, "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "-w", "-l", "log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder, *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )


@contextmanager
def scratch_database():
    """The URL of a new, empty database."""
    if not (given := os.environ.get("SEQUENCE_TEST_POSTGRESQL")):
        with Cluster() as cluster:
            yield cluster.url
        return
    name = f"sequence_test_{uuid.uuid4().hex[:8]}"
    with psycopg.connect(given, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield make_url(given).set(database=name).render_as_string(hide_password=False)
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")

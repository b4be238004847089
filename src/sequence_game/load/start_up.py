"""Times a first run, with no database and nothing compiled. Run it with `python -m`."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from sequence_game.load.process import LOOPBACK, ServerProcess


def first_run() -> tuple[float, float]:
    """Seconds from the command to the first page, and to an expert's first move."""
    with TemporaryDirectory(prefix="sequence-load-") as folder:
        server = ServerProcess(
            str(Path(folder) / "new.db"), NUMBA_CACHE_DIR=folder, SEQUENCE_BOT_DELAY="0"
        )
        began = time.perf_counter()
        with (
            server,
            httpx.Client(base_url=f"http://{LOOPBACK}:{server.port}", trust_env=False) as http,
        ):
            http.get("/").raise_for_status()
            page = time.perf_counter() - began
            made = http.post("/api/tables", json={"seats": ["expert", "expert"]}).json()
            table = f"/api/tables/{made['code']}"
            http.post(f"{table}/start", headers={"Authorization": f"Bearer {made['token']}"})
            while not http.get(table).json()["view"]["history"]:
                time.sleep(0.1)
            return page, time.perf_counter() - began


if __name__ == "__main__":
    print("First page after {:.2f} s; an expert's first move after {:.1f} s".format(*first_run()))

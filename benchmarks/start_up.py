"""Times a first run, with no database and nothing compiled: python benchmarks/start_up.py"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from sequence_game.load.process import LOOPBACK, ServerProcess


def main() -> None:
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
            took, cpu = time.perf_counter() - began, server.cpu_seconds()
            print(f"First page after {took:.2f} s, and {cpu:.2f} s of CPU", flush=True)
            made = http.post("/api/tables", json={"seats": ["expert", "expert"]}).json()
            table = f"/api/tables/{made['code']}"
            http.post(f"{table}/start", headers={"Authorization": f"Bearer {made['token']}"})
            while not http.get(table).json()["view"]["history"]:
                time.sleep(0.1)
            print(f"An expert's first move after {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    main()

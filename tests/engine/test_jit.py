import os
import shutil
import subprocess
import sys
from pathlib import Path

import sequence_game
from sequence_game.engine.benchmark import signature


def test_a_plain_processor_with_nowhere_to_cache_plays_the_same_games(tmp_path):
    package = tmp_path / "sequence_game"
    skipped = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(sequence_game.__file__).parent, package, ignore=skipped)
    # Files where folders should be stop even a user who may write anywhere.
    blocked = package / "engine" / "__pycache__"
    blocked.touch()
    settings = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked))
    settings |= {"PYTHONPATH": str(tmp_path), "NUMBA_CPU_NAME": "generic"}
    program = "from sequence_game.engine import benchmark as b; print(b.__file__, b.signature())"
    printed = subprocess.check_output(
        [sys.executable, "-c", program], env=os.environ | settings, text=True
    )
    assert printed == f"{package / 'engine' / 'benchmark.py'} {signature()}\n"

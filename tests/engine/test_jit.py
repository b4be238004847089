import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import sequence_game
from sequence_game.engine.benchmark import signature


@pytest.mark.slow
def test_a_plain_processor_with_nowhere_to_cache_plays_the_same_games(tmp_path):
    package = tmp_path / "sequence_game"
    skipped = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(sequence_game.__file__).parent, package, ignore=skipped)
    # Files where folders should be stop even a user who may write anywhere.
    blocked = package / "engine" / "__pycache__"
    for source in package.glob("engine/**/*.py"):
        source.with_name(blocked.name).touch()
    settings = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked))
    settings |= {"PYTHONPATH": str(tmp_path), "NUMBA_CPU_NAME": "generic"}
    program = "from sequence_game.engine import benchmark as b; print(b.__file__, b.signature())"
    printed = subprocess.check_output(
        [sys.executable, "-c", program], env=os.environ | settings, text=True
    )
    assert printed == f"{package / 'engine' / 'benchmark.py'} {signature()}\n"


def test_an_edit_anywhere_in_the_engine_renames_the_cache(tmp_path):
    engine = tmp_path / "engine"
    skipped = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(sequence_game.__file__).parent / "engine", engine, ignore=skipped)
    sources, revisions = list(engine.rglob("*.py")), set()
    for source in sources:
        source.write_bytes(source.read_bytes() + b"# An edit.\n")
        revisions.add(runpy.run_path(str(engine / "simd" / "jit.py"))["_REVISION"])
    assert len(revisions) == len(sources) > 20

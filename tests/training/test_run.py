from dataclasses import replace

import pytest
from typer.testing import CliRunner

from sequence_game import SequenceError
from sequence_game.bots import weights
from sequence_game.cli import build
from sequence_game.engine.net.layers import rows_of
from sequence_game.parallel import open_executor
from sequence_game.training.recipe import RECIPE
from sequence_game.training.run import Run
from sequence_game.training.trials import measure
from tests.support.cluster import cluster

STAGES = (replace(RECIPE[0], rounds=1), replace(RECIPE[-1], parent="duel", rounds=2))


def train(folder, stages=STAGES, workers=1, scheduler=None):
    run = Run(folder, stages, 0, 1)
    with open_executor(workers, scheduler) as executor:
        rounds = list(run.train(executor))
    return b"".join(rows_of(net).tobytes() for net in run.nets.values()), len(rounds)


@pytest.fixture(scope="module")
def uninterrupted(tmp_path_factory):
    return train(tmp_path_factory.mktemp("run"))[0]


@pytest.mark.slow
def test_a_run_stopped_within_a_stage_resumes_to_the_same_nets(
    tmp_path, uninterrupted, monkeypatch
):
    monkeypatch.setattr("sequence_game.training.run._CHECKPOINT_SECONDS", -1)
    with open_executor(1) as executor:
        rounds = Run(tmp_path, STAGES, 0, 1).train(executor)
        next(rounds), next(rounds)
    assert train(tmp_path) == (uninterrupted, 1)
    assert train(tmp_path) == (uninterrupted, 0)


@pytest.mark.slow
def test_local_workers_give_the_same_nets(tmp_path, uninterrupted):
    assert train(tmp_path, workers=2) == (uninterrupted, 3)


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_same_nets(tmp_path, uninterrupted):
    run = Run(tmp_path / "run", STAGES, 0, 1)
    with cluster(tmp_path) as dask, open_executor(scheduler=dask.address) as executor:
        rounds = run.train(executor)
        next(rounds)
        dask.workers[0].kill()
        list(rounds)
    assert b"".join(rows_of(net).tobytes() for net in run.nets.values()) == uninterrupted


@pytest.mark.slow
def test_a_net_learns_from_nothing(tmp_path):
    train(tmp_path, [replace(STAGES[0], rounds=16, rate=2e-2)])
    assert measure(weights.load(tmp_path / "weights.npz", "duel"), "random", 2, 2, 200).score > 0.9


@pytest.mark.slow
def test_a_checkpoint_that_does_not_fit_is_refused_and_kept(tmp_path):
    train(tmp_path, STAGES[:1])
    checkpoint = tmp_path / "checkpoint.npz"
    saved = checkpoint.read_bytes()
    with pytest.raises(SequenceError, match="other settings"):
        Run(tmp_path, STAGES[:1], 1, 1)
    assert checkpoint.read_bytes() == saved
    for junk in (b"", b"junk", saved[:1000]):
        checkpoint.write_bytes(junk)
        with pytest.raises(SequenceError, match="not a training checkpoint"):
            Run(tmp_path, STAGES[:1], 0, 1)


@pytest.mark.parametrize(
    ("options", "rivals", "tables"), [([], ["baseline"], 10), (["--exploit"], [], 1)]
)
def test_the_command_trains_and_measures(tmp_path, options, rivals, tables):
    arguments = [str(tmp_path), "--effort", "0.0001", "--games", "6", "--workers", "1", *options]
    result = CliRunner().invoke(build(), ["train", *arguments])
    assert result.exit_code == 0
    for opponent in (*rivals, "shipped net"):
        assert result.stdout.count(f"against {opponent}") == tables
    assert (tmp_path / "weights.npz").exists()

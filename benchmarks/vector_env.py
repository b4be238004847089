"""Steps a second of the Gymnasium vector environment, on one core. Needs the `envs` extra.

CPU time counts during `step` alone: the bots' moves, resets, observations and masks.
"""

from time import process_time
from typing import Annotated

import gymnasium
import numpy as np
import typer

import sequence_game.envs.gymnasium  # noqa: F401 - registers the environment
from sequence_game.envs import encoding


def main(
    envs: Annotated[list[int], typer.Option(help="Environments in a batch.")] = [16, 256, 4096],  # noqa: B006
    players: int = 2,
    opponent: str = "random",
    steps: Annotated[int, typer.Option(help="Steps to time for each batch size.")] = 500_000,
) -> None:
    for size in envs:
        alone, with_agent = measure(size, players, opponent, steps)
        print(f"{size:6,} environments: {alone:10,.0f} steps/s; {with_agent:8,.0f} with the agent")


def measure(size: int, players: int, opponent: str, steps: int) -> tuple[float, float]:
    """Steps a second in the environment alone, and with an agent that picks legal actions."""
    # In this mode every step is a real move: none is spent on a reset.
    envs = gymnasium.make_vec(
        "sequence_game/Sequence-v1",
        size,
        players=players,
        opponent=opponent,
        autoreset_mode=gymnasium.vector.AutoresetMode.SAME_STEP,
    )
    rng = np.random.default_rng(0)
    _, info = envs.reset(seed=0)
    envs.step(info["action_mask"].argmax(axis=1))  # Compiles, or loads from the cache.
    _, info = envs.reset(seed=0)
    batches, stepping, began = max(steps // size, 1), 0.0, process_time()
    for _ in range(batches):
        legal = np.flatnonzero(info["action_mask"].view(bool))
        bounds = np.searchsorted(legal, np.arange(size + 1) * encoding.ACTIONS)
        actions = legal[rng.integers(bounds[:-1], bounds[1:])] % encoding.ACTIONS
        started = process_time()
        *_, info = envs.step(actions)
        stepping += process_time() - started
    return batches * size / stepping, batches * size / (process_time() - began)


if __name__ == "__main__":
    typer.run(main)

"""A small agent that learns from the vector environment, by REINFORCE. Needs the `envs` extra.

It scores an action by the rows of five through its space: how many have 0, 1, 2, 3 or 4 of its own
chips and none of the other side's, and the reverse. Every weight starts at 0, which is random play.
"""

import gymnasium
import numpy as np
from numpy.typing import NDArray

import sequence_game.envs.gymnasium  # noqa: F401 - registers the environment
from sequence_game.envs import encoding

Array = NDArray[np.float32]
GAMES, ROUNDS, LEARNING_RATE = 200, 6, 2.0

# FIVES[row, space] is 1 for each space in each of the board's 192 rows of five.
FIVES = np.array(
    [
        np.isin(np.arange(100), [(y + i * down) * 10 + x + i * across for i in range(5)])
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
        for y in range(10 - 4 * down)
        for x in range(10)
        if 0 <= x + 4 * across < 10
    ],
    np.float32,
)


def features_of(observations: NDArray[np.int8]) -> Array:
    """[game, feature, space]: the rows through each space that a side could still complete."""
    parts = encoding.split(observations.astype(np.float32))
    chips = parts["chips"][:, :2].reshape(-1, 2, 100) @ FIVES.T
    filled = chips + (parts["corners"].reshape(-1, 1, 100) @ FIVES.T)
    alive = (chips[:, ::-1] == 0)[:, :, None] & (filled[:, :, None] == np.arange(5)[:, None])
    return np.reshape(alive.reshape(-1, len(FIVES)).astype(np.float32) @ FIVES, (-1, 10, 100))


def main() -> None:
    envs = gymnasium.make_vec("sequence_game/Sequence-v1", GAMES, opponent="random")
    rng = np.random.default_rng(1)
    weights = np.zeros(10, np.float32)
    for number in range(ROUNDS):
        observations, info = envs.reset(seed=number * GAMES)
        playing, results, gradients = np.ones(GAMES, bool), np.zeros(GAMES), np.zeros((GAMES, 10))
        while playing.any():
            features = features_of(observations)
            scores = np.zeros((GAMES, encoding.ACTIONS))
            scores[:, :500] = np.tile(weights @ features, 5)  # Action n < 500 is on space n % 100.
            scores[info["action_mask"] == 0] = -1e9
            chances = np.exp(scores - scores.max(axis=1, keepdims=True))
            chances /= chances.sum(axis=1, keepdims=True)
            actions = rng.multinomial(1, chances)

            surprise = (actions - chances)[:, :500].reshape(-1, 5, 100).sum(axis=1)
            gradients += playing[:, None] * np.einsum("gfs,gs->gf", features, surprise)
            observations, rewards, ended, _, info = envs.step(actions.argmax(axis=1))
            results += playing * rewards
            playing &= ~ended  # A finished game begins again by itself; only the first one counts.

        gradient = (results - results.mean()) @ gradients / GAMES
        weights += LEARNING_RATE * gradient / (gradients.std(axis=0) + 1e-9)
        print(f"Round {number + 1:2}: won {np.mean(results > 0):.0%} of {GAMES} games")


if __name__ == "__main__":
    main()

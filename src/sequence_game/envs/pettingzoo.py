"""Sequence for PettingZoo: an agent in every seat. Importing this registers the environment."""

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from sequence_game import Game
from sequence_game.envs._extra import from_extra

with from_extra():
    import pettingzoo
    from gymnasium import spaces
    from gymnasium.utils import seeding
    from pettingzoo.utils import wrappers

from sequence_game.envs import _rendering, encoding
from sequence_game.envs._table import ID, ILLEGAL_REWARD, Options, Table

__all__ = ["env", "raw_env"]

Observation = dict[str, NDArray[np.int8]]


def env(
    players: int = 2,
    sides: int | None = None,
    rules: Options = None,
    render_mode: str | None = None,
) -> pettingzoo.AECEnv:
    """The environment, wrapped as PettingZoo's own board games are: an illegal action loses."""
    plain = raw_env(players, sides, rules, render_mode)
    strict = wrappers.TerminateIllegalWrapper(plain, ILLEGAL_REWARD)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(strict))


class raw_env(pettingzoo.AECEnv):  # noqa: N801 - the name that PettingZoo's tools look for
    """The environment with no wrappers. An illegal action raises an error, and changes nothing.

    `player_N` has seat N. `game` is the game under way, hidden cards and all.
    """

    metadata = _rendering.METADATA | {
        "name": f"sequence_v{encoding.VERSION}",
        "is_parallelizable": False,
    }
    game: Game

    def __init__(
        self,
        players: int = 2,
        sides: int | None = None,
        rules: Options = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self._table = Table.checked(players, sides, rules)
        self._generator, _ = seeding.np_random()
        self.render_mode = _rendering.checked_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {
            agent: spaces.Discrete(encoding.ACTIONS) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, encoding.HIGH, dtype=np.int8),
                action_mask=spaces.Box(0, 1, (encoding.ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(0, np.tile(encoding.HIGH, players), dtype=np.int8)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._generator, _ = seeding.np_random(seed)
        self.game = self._table.deal(self._generator)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Any] = {agent: {} for agent in self.agents}
        self._move_on()

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = encoding.decode(action, self.game.rules)  # type: ignore[arg-type]
        self.game.apply(move, self.game.actor)
        if self.game.over:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = self._table.reward(seat, self.game.winner)
                self.terminations[agent] = True
            self._accumulate_rewards()
        self._move_on()

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        view = self.game.view(seat)
        # The seat to play has legal actions while another is owed a draw, but isn't asked yet.
        mask = encoding.mask(view) * (seat == self.game.actor)
        return {"observation": encoding.observe(view), "action_mask": mask}

    def state(self) -> NDArray[np.int8]:
        """Every seat's observation, end to end, for a critic that may see all the hands."""
        seats = range(self.game.players)
        return np.concatenate([encoding.observe(self.game.view(seat)) for seat in seats])

    def render(self) -> _rendering.Frame:
        seat = self.possible_agents.index(self.agent_selection)
        return _rendering.render(self.game.view(seat), self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""

    def _move_on(self) -> None:
        if self.game.actor is not None:
            self.agent_selection = self.possible_agents[self.game.actor]
        if self.render_mode == "human":
            self.render()


pettingzoo.register("aec", ID, entry_point=f"{__name__}:env")

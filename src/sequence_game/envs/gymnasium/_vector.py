"""Many games at once, on the compiled engine."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from sequence_game import Entry, Game, NotationError, SequenceError
from sequence_game.bots.weights import net_for
from sequence_game.engine.bridge import convert
from sequence_game.engine.bridge.records import record_of
from sequence_game.engine.core.state import LOCK, parts_of
from sequence_game.engine.net.evaluate import Scratch
from sequence_game.engine.players.choose import NET_ALONE, PLAYERS, RANDOM
from sequence_game.envs import _rendering, encoding
from sequence_game.envs._table import ILLEGAL_REWARD, Options, Table
from sequence_game.envs.gymnasium import _kernels
from sequence_game.rules.errors import quote
from sequence_game.rules.spaces import CORNERS

Array = NDArray[Any]
Info = dict[str, Any]
_Whole = int | np.integer
_BOTS = PLAYERS | {"net": NET_ALONE}


class SequenceVectorEnv(VectorEnv[Array, Array, Array]):
    """`num_envs` copies of `SequenceEnv`, on one core. `opponent` and `partner` are names."""

    def __init__(
        self,
        num_envs: int = 1,
        players: int = 2,
        sides: int | None = None,
        rules: Options = None,
        opponent: str = "random",
        partner: str | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        if not isinstance(num_envs, _Whole) or num_envs < 1:
            raise SequenceError(f"num_envs must be at least 1, not {quote(num_envs)}")
        self.num_envs = num_envs = int(num_envs)
        self.render_mode = _rendering.checked_mode(render_mode)
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = _rendering.METADATA | {"autoreset_mode": self._mode}
        self.single_action_space = spaces.Discrete(encoding.ACTIONS)
        self.single_observation_space = spaces.Box(0, encoding.HIGH, dtype=np.int8)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

        self._table = table = Table.checked(players, sides, rules)
        bots = np.array([_compiled(opponent if partner is None else partner), _compiled(opponent)])
        net = net_for(players, table.sides) if (bots != RANDOM).any() else None
        self._bots = bots, net, Scratch.zeros()
        self._games = convert.new_games(num_envs, *table)
        self._episodes = np.zeros(num_envs, _kernels.Episode.dtype)
        self._logs = np.zeros((num_envs, table.most_actions), np.int32)
        self._numbers = _action_numbers(table)
        self._all = np.arange(num_envs)
        # By seat and winner. The engine's winner is -1 until there is one: the last column.
        winners = (*range(table.sides), None)
        self._rewards = np.array([[table.reward(s, w) for w in winners] for s in range(players)])
        self._dealt = False

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, Info]:
        """Environment `i` takes `seed + i`. `options["reset_mask"]` picks which ones to reset."""
        which = self._picked((options or {}).get("reset_mask"))
        seeds = self._seeds(seed)
        if isinstance(seed, _Whole):
            super().reset(seed=int(seed))
        if not self._dealt:
            self._episodes["seed"] = self.np_random.integers(2**63, size=self.num_envs)
        for i in which:
            if (own := seeds[i]) is not None:
                self._episodes["seed"][i], self._episodes["number"][i] = int(own) % 2**63, 0
        self._deal(which)
        self._dealt = True
        return self._report()

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        chosen, episodes = self._checked(actions), self._episodes
        finished = np.flatnonzero(episodes["ended"])
        if len(finished) and self._mode is AutoresetMode.DISABLED:
            raise ResetNeeded(f"The episode of environment {finished[0]} is over: reset it first")
        _kernels.step(self._games, episodes, self._logs, *self._bots, self._numbers, chosen)
        self._deal(finished)
        ended = episodes["ended"].copy()
        rewards = self._rewards[episodes["seat"], self._games["winner"]]
        rewards[episodes["illegal"]] = ILLEGAL_REWARD
        final: Info = {}
        if self._mode is AutoresetMode.SAME_STEP and ended.any():
            final = self._final_info(ended)
            self._deal(np.flatnonzero(ended))
        observations, info = self._report()
        return observations, rewards, ended, np.zeros_like(ended), info | final

    def game(self, index: int) -> Game:
        """A copy of one environment's game so far, hidden cards and all. The agent has seat 0."""
        self._require_reset()
        seed, number, seat, length = (
            int(self._episodes[field][index]) for field in ("seed", "number", "seat", "length")
        )
        record = record_of(*self._table, seed, number, self._logs[index, :length].tolist())
        players = self._table.players
        record["dealer"] = (record["dealer"] - seat) % players
        history = map(Entry.parse, record["actions"])
        record["actions"] = [f"{(who - seat) % players} {move}" for who, move in history]
        return Game.from_record(record)

    def render(self) -> tuple[Any, ...]:
        views = (self.game(index).view(0) for index in range(self.num_envs))
        return tuple(_rendering.render(view, self.render_mode) for view in views)

    def _deal(self, which: Array) -> None:
        if len(which):
            _kernels.deal(self._games, self._episodes, self._logs, *self._bots, which)

    def _report(self) -> tuple[Array, Info]:
        if self.render_mode == "human":
            self.render()
        return self._observe(np.ones(self.num_envs, bool))

    def _observe(self, wanted: Array) -> tuple[Array, Info]:
        observations = np.zeros((self.num_envs, len(encoding.HIGH)), np.int8)
        masks = np.zeros((self.num_envs, encoding.ACTIONS), np.int8)
        which = np.flatnonzero(wanted)
        _kernels.observe(self._games, self._episodes, self._numbers, which, observations, masks)
        # Beside each key, Gymnasium has one that tells which environments gave it a value.
        return observations, {
            "action_mask": masks,
            "_action_mask": wanted.copy(),
            "illegal": self._episodes["illegal"].copy(),
            "_illegal": wanted.copy(),
        }

    def _final_info(self, ended: Array) -> Info:
        observations, info = self._observe(ended)
        final = np.full(self.num_envs, None, object)
        for i in np.flatnonzero(ended):
            final[i] = observations[i].copy()
        return {
            "final_obs": final,
            "_final_obs": ended.copy(),
            "final_info": info,
            "_final_info": ended.copy(),
        }

    def _require_reset(self) -> None:
        if not self._dealt:
            raise ResetNeeded("No game is under way: call reset() first, for every environment")

    def _picked(self, mask: ArrayLike | None) -> Array:
        if mask is None:
            return self._all
        mask = np.asarray(mask)
        if mask.shape != (self.num_envs,) or mask.dtype != bool:
            raise SequenceError(f"reset_mask must be {self.num_envs} booleans, not {quote(mask)}")
        if not mask.all():
            self._require_reset()
        return np.flatnonzero(mask)

    def _seeds(self, seed: Any) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        seeds = range(int(seed), int(seed) + self.num_envs) if isinstance(seed, _Whole) else seed
        if np.shape(seeds) != (self.num_envs,) or not all(
            each is None or (isinstance(each, _Whole) and int(each) >= 0) for each in seeds
        ):
            raise SequenceError(
                f"seed must be a whole number from 0, or a list of {self.num_envs}, "
                f"not {quote(seed)}"
            )
        return list(seeds)

    def _checked(self, actions: ArrayLike) -> Array:
        self._require_reset()
        chosen = np.asarray(actions)
        if chosen.shape != (self.num_envs,) or chosen.dtype.kind not in "iu":
            raise NotationError(
                f"Give one whole number for each of the {self.num_envs} environments, "
                f"not {chosen.dtype} of shape {chosen.shape}"
            )
        if len(stray := chosen[(chosen < 0) | (chosen >= encoding.ACTIONS)]):
            raise NotationError(f"Actions are numbered 0 to {encoding.ACTIONS - 1}, not {stray[0]}")
        return chosen.astype(np.int64)


def _compiled(bot: object) -> int:
    number = _BOTS.get(bot.strip().lower()) if isinstance(bot, str) else None
    if number is None:
        raise SequenceError(
            f"The compiled vector environment has no bot {quote(bot)}. Choose from "
            f"{', '.join(_BOTS)}; or, for any other, give make_vec vectorization_mode='sync'"
        )
    return number


def _action_numbers(table: Table) -> Array:
    """The encoding's number for each of the engine's actions, by the action's three parts."""
    numbers = np.full((LOCK + 1, 100, 100), -1, np.int16)
    for number in set(range(encoding.ACTIONS)) - CORNERS:
        if (move := encoding.decode(number, table.rules)).kind != "forfeit":
            numbers[parts_of(convert.encode(move))] = number
    return numbers

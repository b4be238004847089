"""One game at a time, on the plain rules, among bots of any kind."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from sequence_game import Game, NotationError, SequenceError, bots
from sequence_game.bots import Bot
from sequence_game.envs import _rendering, encoding
from sequence_game.envs._table import ILLEGAL_REWARD, Options, Table
from sequence_game.rules.errors import quote

Observation = NDArray[np.int8]
Info = dict[str, Any]


class SequenceEnv(gymnasium.Env[Observation, np.int64]):
    """The agent has seat 0, `opponent` fills the other sides' seats, and `partner` its own side's.

    Each is a bot's name or a function of a view; `partner` is by default the same as `opponent`.
    An illegal action ends the episode as a loss. `game` is the game under way, hidden cards and
    all.
    """

    metadata = _rendering.METADATA.copy()
    game: Game

    def __init__(
        self,
        players: int = 2,
        sides: int | None = None,
        rules: Options = None,
        opponent: str | Bot = "random",
        partner: str | Bot | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._table = Table.checked(players, sides, rules)
        self._opponent, self._partner = opponent, opponent if partner is None else partner
        for bot in (self._opponent, self._partner):
            _seated(bot, 0)  # An unknown name is refused now, not at the first reset.
        self._playing = False
        self.render_mode = _rendering.checked_mode(render_mode)
        self.action_space = spaces.Discrete(encoding.ACTIONS)
        self.observation_space = spaces.Box(0, encoding.HIGH, dtype=np.int8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._bots = {
            seat: _seated(
                self._opponent if seat % self._table.sides else self._partner,
                int(self.np_random.integers(2**63)),
            )
            for seat in range(1, self._table.players)
        }
        self._playing = False
        while not self._playing:  # At a big table, a game can end before the agent's first turn.
            self.game = self._table.deal(self.np_random)
            self._let_bots_play()
        return self._report(illegal=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        if not self._playing:
            raise ResetNeeded("No game is under way: call reset() first")
        if action not in self.action_space:
            last = encoding.ACTIONS - 1
            raise NotationError(f"An action is a number from 0 to {last}, not {quote(action)}")
        move = {encoding.encode(move): move for move in self.game.legal(0)}.get(int(action))
        if move is None:
            self._playing, reward = False, ILLEGAL_REWARD
        else:
            self.game.apply(move, 0)
            self._let_bots_play()
            reward = self._table.reward(0, self.game.winner)
        observation, info = self._report(illegal=move is None)
        return observation, reward, not self._playing, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that sb3-contrib's MaskablePPO asks for."""
        return (encoding.mask(self.game.view(0)) > 0) & self._playing

    def render(self) -> Any:
        return _rendering.render(self.game.view(0), self.render_mode)

    def _let_bots_play(self) -> None:
        while seat := self.game.actor:
            self.game.apply(self._bots[seat](self.game.view(seat)), seat)
        self._playing = not self.game.over

    def _report(self, illegal: bool) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        view = self.game.view(0)
        mask = encoding.mask(view) * self._playing
        return encoding.observe(view), {"action_mask": mask, "illegal": illegal}


def _seated(bot: str | Bot, seed: int) -> Bot:
    if isinstance(bot, str):
        return bots.make(bot, seed)
    if not callable(bot):
        raise SequenceError(f"A bot is a name or a function of a view, not {quote(bot)}")
    return bot

"""Sequence for Gymnasium: one seat among bots. Importing this registers the environment."""

from sequence_game.envs._extra import from_extra

with from_extra():
    import gymnasium

from sequence_game.envs._table import ID
from sequence_game.envs.gymnasium._single import SequenceEnv
from sequence_game.envs.gymnasium._vector import SequenceVectorEnv

__all__ = ["SequenceEnv", "SequenceVectorEnv"]

gymnasium.register(
    ID, entry_point=f"{__name__}:SequenceEnv", vector_entry_point=f"{__name__}:SequenceVectorEnv"
)

"""Sequence for OpenSpiel. Importing this registers the game `python_sequence`."""

from sequence_game.envs._extra import from_extra

with from_extra():
    import pyspiel

from sequence_game.envs.openspiel._game import GAME_TYPE, SequenceGame, state_from_view

__all__ = ["state_from_view"]

pyspiel.register_game(GAME_TYPE, SequenceGame)

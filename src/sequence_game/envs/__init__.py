"""Sequence for reinforcement learning. Importing a library's module registers the game with it.

`pettingzoo`, `gymnasium` and `openspiel` need the `envs` extra. All three share `encoding`.
"""

"""Experiments in self-play: on the coach itself, on strategy, and to find puzzles."""

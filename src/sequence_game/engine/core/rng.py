"""Seeded random numbers (SplitMix64), for any record with an `rng` field."""

from typing import Protocol

import numpy as np

from sequence_game.engine.simd.jit import inline, signed

STEP = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)


class HasRng(Protocol):
    rng: np.uint64


@inline
def _scramble(word: np.uint64) -> np.uint64:
    word = (word ^ word >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ word >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return word ^ word >> np.uint64(31)


@inline
def reseed(owner: HasRng, seed: int, stream: int) -> None:
    """Start one of a seed's many unrelated streams."""
    owner.rng = _scramble(_scramble(np.uint64(seed) + STEP) + np.uint64(stream) * STEP)


@inline
def top_half(word: np.uint64) -> int:
    return signed(word >> _HALF)


@inline
def bits_of(rng: np.uint64) -> int:
    """The 32 random bits that a generator gives on reaching this state."""
    return top_half(_scramble(rng))


@inline
def random_bits(owner: HasRng) -> int:
    """32 random bits."""
    owner.rng += STEP
    return bits_of(owner.rng)


@inline
def random_below(owner: HasRng, limit: int) -> int:
    """A whole number from 0 up to a small limit."""
    return random_bits(owner) * limit >> 32


@inline
def random_fraction(owner: HasRng) -> float:
    """A number from 0 up to 1."""
    return random_below(owner, 1 << 24) / (1 << 24)


@inline
def first_choices(owner: HasRng) -> np.uint64:
    """Start a cheaper generator, Knuth's linear one, by whose `top_half` random players choose."""
    return np.uint64(random_bits(owner)) << _HALF | np.uint64(random_bits(owner))


@inline
def next_choices(choices: np.uint64) -> np.uint64:
    return choices * _MULTIPLIER + _INCREMENT

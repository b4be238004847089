"""Random games, many at once, in the lanes of the processor's vectors.

Each is the very game that `core` would play from the same seed. A turn is cut into steps, and each
step is a loop over the lanes with no branch in it, which LLVM turns into vector instructions. What
is rare, such as a trade or a sequence, is done afterwards for just the lanes that need it.
"""

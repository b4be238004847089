"""The one message for a missing `envs` extra."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def from_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This environment needs {error.name}: install sequence-game with the 'envs' extra",
            name=error.name,
        ) from None

"""The one message for a missing `envs` extra."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def from_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        python = "on Python 3.14 or earlier, " if error.name == "pyspiel" else ""
        advice = f"{python}install sequence-game with the 'envs' extra"
        raise ModuleNotFoundError(
            f"This environment needs {error.name}: {advice}", name=error.name
        ) from None

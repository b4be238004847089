"""The built-in bots. A bot is any callable that takes a `View` and returns an action."""

from collections.abc import Callable

from sequence_game import SequenceError, View
from sequence_game.bots.simple import Casual, Easy, Medium, RandomBot
from sequence_game.rules.errors import quote
from sequence_game.rules.seating import is_whole

__all__ = ["NAMES", "Bot", "make"]

Bot = Callable[[View], str]

NAMES = ("random", "easy", "casual", "medium", "hard", "expert")
"""The levels, weakest first."""

_PLAIN: dict[str, Callable[[int | None], Bot]] = {
    "random": RandomBot,
    "easy": Easy,
    "casual": Casual,
    "medium": Medium,
}


def make(name: str, seed: int | None = None) -> Bot:
    """A new bot: a level, a yardstick such as `baseline`, or `net`. A seed fixes its play."""
    key = name.strip().lower() if isinstance(name, str) else ""
    seed = int(seed) if is_whole(seed) else seed  # `Random` refuses NumPy's integers.
    if key in _PLAIN:
        return _PLAIN[key](seed)

    # The rest load the compiled engine, which the plain levels never wait for.
    if key in (*NAMES, "net"):
        from sequence_game.bots.expert import Expert, Hard, NetAlone

        return {"hard": Hard, "net": NetAlone, "expert": Expert}[key](seed)

    from sequence_game.bots.yardsticks import YARDSTICKS

    if key not in YARDSTICKS:
        raise SequenceError(
            f"There is no bot called {quote(name)}. The levels are {', '.join(NAMES)}"
        )
    return YARDSTICKS[key](seed)

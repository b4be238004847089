"""The two strongest levels, which play by the value net."""

from abc import ABC, abstractmethod
from random import Random

from sequence_game import Action, Game, IllegalActionError, View
from sequence_game.bots.evaluation import forfeit_chances
from sequence_game.bots.simple import legal_in
from sequence_game.bots.weights import net_for
from sequence_game.engine.bridge.convert import decode, from_view
from sequence_game.engine.core.rng import reseed
from sequence_game.engine.core.state import Game as EngineGame
from sequence_game.engine.net.evaluate import Scratch
from sequence_game.engine.net.layers import Net
from sequence_game.engine.players.choose import EXPERT, HARD, NET_ALONE, first_choice
from sequence_game.engine.players.search import WORK, search
from sequence_game.engine.simd.jit import kernel

_compiled: set[type] = set()


# Two kernels, so that a first move needn't wait while the search compiles.
@kernel
def _first_choice(
    game: EngineGame, player: int, net: Net, scratch: Scratch, seed: int
) -> tuple[int, bool]:
    reseed(scratch, seed, 0)
    return first_choice(game, player, net, scratch)


@kernel
def _search(game: EngineGame, work: int, net: Net, scratch: Scratch) -> int:
    return search(game, work, net, scratch)


class CompiledBot(ABC):
    """What the compiled bots share: the actions that need no thought, and a check on the rest."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def __call__(self, view: View) -> str:
        legal = legal_in(view)
        if len(legal) == 1:
            return legal[0]
        if "draw" in legal:
            return Action("draw")
        if legal[0].kind == "forfeit":
            return self._forfeit(view)
        if view.seat is None or view.seat != view.turn:
            raise IllegalActionError("It is not this seat's turn")
        action = decode(self._choose(view, self._random.getrandbits(63)))
        if action not in view.legal:
            raise IllegalActionError("The view's legal actions don't fit its hand and board")
        return action

    def compile_engine(self) -> None:
        """Compile all that this bot needs, or load it from the cache. Its play isn't affected."""
        if type(self) not in _compiled:
            self._choose(_opening(), 0)
            _compiled.add(type(self))

    def _forfeit(self, view: View) -> Action:
        chances = forfeit_chances(view)
        return max(sorted(chances), key=lambda action: chances[action][view.side or 0])

    @abstractmethod
    def _choose(self, view: View, seed: int) -> int:
        """The engine's number for the action of a seat whose turn it is."""


class Expert(CompiledBot):
    """Searches among the plays that the net likes best."""

    _player = EXPERT

    def _choose(self, view: View, seed: int) -> int:
        game, net, scratch = from_view(view), net_for(view.players, view.sides), Scratch.zeros()
        action, unsure = _first_choice(game, self._player, net, scratch, seed)
        return _search(game, WORK, net, scratch) if unsure else action


class Hard(Expert):
    """The expert with noise: it misjudges each play by a few points, and never searches."""

    _player = HARD


class NetAlone(Expert):
    """The net's first choice, with neither noise nor search: a strong opponent that is quick."""

    _player = NET_ALONE


def warm_up() -> None:
    """Compile what the expert needs, or load it from the cache, so that no move waits for it."""
    Expert().compile_engine()


def _opening() -> View:
    game = Game(seed=0)
    return game.view(game.turn)

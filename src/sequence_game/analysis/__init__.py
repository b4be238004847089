"""The coach. Importing it is quick: the compiled engine loads when something is first judged.

>>> game = Game(seed=1)
>>> best = hint(game.view(game.turn)).suggestions[0]
"""

from sequence_game.analysis.findings import Hint, Review
from sequence_game.analysis.hints import hint
from sequence_game.analysis.reviews import review

__all__ = ["Hint", "Review", "hint", "review"]

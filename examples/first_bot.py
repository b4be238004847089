"""A first bot: it keeps its jacks, and plays as near to the centre as it can.

Run this file to rate it against `random`. A bot is any function from a view to an action.
"""

from sequence_game import Action, View
from sequence_game.arena import match


def centrist(view: View) -> str:
    def cost(action: Action) -> float:
        if action.kind != "play":
            return 0  # Trade a dead card, draw, or pass before anything else.
        column, row = ord(action.space[0]) - ord("a"), int(action.space[1:]) - 1
        return abs(column - 4.5) + abs(row - 4.5) + (10 if action.card.startswith("J") else 0)

    return min(view.legal, key=cost)


if __name__ == "__main__":
    print(match([centrist, "random"], games=100, seed=1))

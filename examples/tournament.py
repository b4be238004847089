"""A round robin between a bot of your own and three levels, plotted in tournament.png.

The plot needs the `plots` extra.
"""

from first_bot import centrist

from sequence_game.arena import round_robin

if __name__ == "__main__":
    result = round_robin([centrist, "medium", "easy", "random"], games=40, seed=1)
    print(result)
    result.save_plot("tournament.png")

"""The studies' pictures."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from numpy.typing import NDArray

from sequence_game.rules.cards import show_card
from sequence_game.rules.layout import STANDARD, faces
from sequence_game.rules.spaces import COLUMNS, CORNERS
from studies.calibration import Curve
from studies.fairness import OPPONENT, Level, Luck
from studies.folk import BOTS, MANNERS, SAYINGS, Trial
from studies.lab import Estimate

_BLUE, _ORANGE, _GREEN, _GREY = "#1f63b5", "#d9730d", "#1d8a5b", "#777777"
_PALE = "#e4ecf6"


def calibration(curves: Mapping[str, Curve], path: Path) -> None:
    figure = _figure(11, 5.8, "A stated chance against the score that followed")
    grid = figure.subplots(2, len(curves), sharex=True, sharey="row", height_ratios=(5, 3))
    for (name, curve), top, bottom in zip(curves.items(), *grid, strict=True):
        top.plot((0, 1), (0, 1), color=_GREY, linewidth=1, linestyle=":")
        top.plot(curve.stated, curve.scored, "o", color=_BLUE, clip_on=False)
        top.set(title=name, xlim=(0, 1), ylim=(0, 1))
        top.yaxis.set_major_formatter(PercentFormatter(1))
        gaps = (curve.scored - curve.stated) * 100
        bottom.axhspan(-3, 3, color=_PALE, zorder=0)
        bottom.axhline(0, color=_GREY, linewidth=1, linestyle=":")
        bottom.errorbar(curve.stated, gaps, curve.margin * 100, fmt="o", color=_BLUE, markersize=4)
        bottom.set(xlabel="Stated after a move", yticks=(-3, 0, 3))
        bottom.margins(y=0.2)
        bottom.xaxis.set_major_formatter(PercentFormatter(1))
    grid[0, 0].set_ylabel("Scored")
    grid[1, 0].set_ylabel("Scored less stated,\nin points")
    _save(figure, path)


def fairness(lucks: Mapping[str, Luck], levels: Mapping[str, Level], path: Path) -> None:
    figure = _figure(11, 4, "Luck and error, as a review measures them")
    left, right = figure.subplots(1, 2)
    for (name, luck), colour in zip(lucks.items(), (_BLUE, _ORANGE, _GREEN), strict=True):
        games = np.arange(1, len(luck.players) + 1)
        left.plot(games, luck.players.mean(1).cumsum() / games * 100, color=colour, label=name)
    left.axhline(0, color=_GREY, linewidth=1, linestyle=":")
    left.set(xlabel="Games", ylabel="Mean luck of a player so far, in points", ylim=(-8, 8))
    left.margins(x=0)
    left.legend(frameon=False)
    _bars(right, {name: level.error_rate for name, level in levels.items()}, digits=2, sign="")
    right.set_xlabel(f"Points lost for each decision, against {OPPONENT}")
    _save(figure, path)


def sayings(trials: Mapping[tuple[int, str, str], Trial], path: Path) -> None:
    figure = _figure(11, 6, "A bot that follows the saying, against the same bot ignoring it")
    for saying, axes in enumerate(figure.subplots(2, 2, sharex=True, sharey=True).flat):
        axes.axvline(0.5, color=_GREY, linewidth=1, alpha=0.5, zorder=0)
        for bot, colour, lift in zip(BOTS, (_ORANGE, _BLUE), (-0.14, 0.14), strict=True):
            means, margins = np.array([trials[saying, bot, way].score for way in MANNERS]).T
            heights = np.arange(len(MANNERS)) + lift
            axes.errorbar(means, heights, xerr=margins, fmt="o", color=colour, label=f"{bot} bot")
            for mean, end, height in zip(means, means + margins, heights, strict=True):
                axes.text(end, height, f"  {mean:.1%}", color=colour, size=9, va="center_baseline")
        axes.set_yticks(range(len(MANNERS)), [way.capitalize() for way in MANNERS])
        axes.set(title=SAYINGS[saying], ylim=(len(MANNERS) - 0.5, -0.5))
        axes.margins(x=0.12)
        axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower right", ncols=2)
    figure.supxlabel("Its score, with 95% margins. Right of the line is a gain.", fontsize=10)
    _save(figure, path)


def worths(gains: Mapping[str, Estimate], path: Path) -> None:
    figure = _figure(9, 2.9, "What it is worth, between two experts")
    axes = figure.subplots()
    _bars(axes, gains, digits=1, sign="+")
    axes.set_xlabel("Points of win chance, with 95% margins")
    _save(figure, path)


def heat_maps(maps: Mapping[str, tuple[NDArray[np.float64], int]], path: Path) -> None:
    """Each map has a value for every space, and the digits to show of it as a percentage."""
    figure = _figure(12, 6.3, "The board, between two experts")
    for (title, (values, digits)), axes in zip(maps.items(), figure.subplots(1, 2), strict=True):
        shown = np.where([index in CORNERS for index in range(100)], np.nan, values * 100)
        axes.imshow(shown.reshape(10, 10), cmap="YlOrRd")
        dark = np.nanmin(shown) + 0.65 * (np.nanmax(shown) - np.nanmin(shown))
        for index, card in enumerate(faces(STANDARD)):
            row, column = divmod(index, 10)
            ink = "white" if shown[index] > dark else "black"
            if index in CORNERS:
                axes.text(column, row, "free", ha="center", va="center", color=_GREY, size=9)
                continue
            axes.text(column, row - 0.15, show_card(card), ha="center", color=ink, size=7.5)
            axes.text(column, row + 0.25, f"{shown[index]:.{digits}f}", ha="center", color=ink)
        axes.set_xticks(range(10), list(COLUMNS))
        axes.set_yticks(range(10), [str(row) for row in range(1, 11)])
        axes.tick_params(length=0)
        axes.spines[:].set_visible(False)
        axes.set_title(title, fontsize=11)
    _save(figure, path)


def _bars(axes: Axes, values: Mapping[str, Estimate], digits: int, sign: str) -> None:
    means, margins = np.array(list(values.values())).T * 100
    colours: Sequence[str] = [_BLUE if mean >= 0 else _ORANGE for mean in means]
    bars = axes.barh(list(values), means, 0.6, xerr=margins, color=colours)
    axes.bar_label(
        bars, [f"{mean:{sign}.{digits}f}".replace("-", "−") for mean in means], padding=5
    )
    axes.axvline(0, color=_GREY, linewidth=1)
    axes.invert_yaxis()
    axes.margins(x=0.13)


def _figure(width: float, height: float, title: str) -> Figure:
    figure = Figure(figsize=(width, height), layout="constrained")
    figure.suptitle(title, fontweight="bold")
    return figure


def _save(figure: Figure, path: Path) -> None:
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    path.parent.mkdir(exist_ok=True)
    figure.savefig(path, dpi=100)

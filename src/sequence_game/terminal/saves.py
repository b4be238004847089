"""Where games are kept between sittings. A save is an ordinary record."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import platformdirs

from sequence_game import Game, SequenceError

_SAVES_SEARCHED = 30


def folder() -> Path:
    return platformdirs.user_data_path("sequence-game", appauthor=False) / "games"


def new_path() -> Path:
    return folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(2)}.json"


def unused(path: Path) -> Path:
    """A path for a new save, which must not cost anyone a file."""
    if path.exists():
        raise SequenceError(f"That file already exists; choose another name than {path}")
    return path


def save(game: Game, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    game.save(path)


def unfinished() -> Iterator[tuple[Path, Game]]:
    """The recent games that can be resumed, the last played first."""
    paths = sorted(folder().glob("*.json"), key=lambda path: path.stat().st_mtime, reverse=True)
    for path in paths[:_SAVES_SEARCHED]:
        with suppress(SequenceError, OSError):
            if not (game := Game.load(path)).over:
                yield path, game

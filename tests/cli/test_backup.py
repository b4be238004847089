from typer.testing import CliRunner

from sequence_game.cli import build
from sequence_game.store.database import connect, locate


def test_a_copy_that_cannot_be_written_is_called_by_its_own_name(tmp_path):
    database = tmp_path / "games.db"
    connect(locate(str(database))).dispose()
    copy = database / "copy.db"
    result = CliRunner().invoke(build(), ["backup", str(copy), "--database", str(database)])
    assert str(result.exception).startswith(f"Can't write {copy}: ")

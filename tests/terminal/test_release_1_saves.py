"""What release 1 kept in a user's data folder still opens. It is in formats/1/terminal."""

import shutil
from pathlib import Path

import pytest

from sequence_game import Game
from sequence_game.remote import seats
from sequence_game.remote.client import TableClient
from sequence_game.terminal import saves
from sequence_game.terminal.local import LocalSession
from sequence_game.terminal.players import noted_players

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def from_release_1(data_folder):
    shutil.copytree(Path(__file__).parents[1] / "store/formats/1/terminal", data_folder.parent)


async def test_a_saved_game_goes_on_with_its_players_rules_and_hands():
    ((path, game),) = saves.unfinished()
    players = noted_players(game)
    assert [player.name for player in players] == ["Zoë 李", "Medium", "Dad", "Easy"]
    assert [player.bot for player in players] == [None, "medium", None, "easy"]
    assert (game.rules.lock, game.rules.must_trade_dead) == ("five", True)
    assert game.hands[0] == ("8D", "KC", "KD", "9C", "9S", "6C")
    session = LocalSession(game, players, path)
    session.lift_curtain()
    await session.act(session.scene().view.legal[0])
    assert len(Game.load(path).history) == 17


async def test_a_name_finds_the_token_of_its_seat(monkeypatch):
    async def without_a_server(*_):
        pass

    monkeypatch.setattr(TableClient, "send", without_a_server)
    client = await seats.sit_down("http://127.0.0.1:18764/t/F3DW6C", "gran")
    assert client.token == "db6133adcfdbe216b2ed82c178117a55408728e9"

"""What a screen is sent: the table, and the changes from one version to a later one."""

import json
import random

import pytest

from sequence_game import Game, Rules
from sequence_game.load.simulated_screen import apply_changes
from sequence_game.rules.actions import Action
from sequence_game.server.api.snapshot import Snapshot
from sequence_game.tables import play
from sequence_game.tables.seats import Caller
from tests.support.tables import playing


@pytest.mark.parametrize(
    ("players", "sides", "options"),
    [
        (2, 2, {}),
        (2, 2, {"lock": "five", "sequences_to_win": 3}),
        (3, 3, {"lock": "five", "sequences_to_win": 3, "must_trade_dead": True}),
        (4, 2, {"manual_draw": True, "sequences_to_win": 3}),
        (12, 3, {"trades_per_turn": 3, "sequences_to_win": 3}),
    ],
)
def test_changes_add_up_to_the_table_through_whole_games(players, sides, options):
    rng = random.Random(players)
    table = playing(Game(players, sides, Rules(**options), seed=players))
    table.turn_seconds = 30 if players % 2 == 0 else None
    readers = dict.fromkeys([Caller(), Caller(0), Caller(1)], Snapshot(table))
    screens = {reader: json.loads(shown.json_for(reader)) for reader, shown in readers.items()}
    while table.phase == "playing":
        table = table.draft(table.changed_at + 1)
        game = table.deal.game
        if players > sides and not game.forfeits and rng.random() < 0.03:
            play.apply(table, table.deal, 0, Action("coached"))
        else:
            play.act(table, Caller(game.actor), rng.choice(game.legal()), table.version)
        now = Snapshot(table)
        for reader, before in readers.items():
            if reader.seat == 1 and rng.random() < 0.7:  # It is slow, and misses versions.
                continue
            step = now.step_from(before).json_for(before.holding(reader), now.holding(reader), [])
            apply_changes(screens[reader], json.loads(step))
            assert screens[reader] == json.loads(now.json_for(reader))
            assert screens[reader]["view"] == game.view(reader.seat).to_json()
            readers[reader] = now


def test_a_command_that_changes_nothing_after_the_game_is_sent_as_any_other():
    rng, table = random.Random(1), playing(Game(seed=1))
    while table.phase == "playing":
        game = table.deal.game
        play.act(table, Caller(game.actor), rng.choice(game.legal()), table.version)
    before, now, reader = Snapshot(table), Snapshot(table.draft(table.changed_at + 1)), Caller(0)
    screen = json.loads(before.json_for(reader))
    step = now.step_from(before).json_for(before.holding(reader), now.holding(reader), [])
    apply_changes(screen, json.loads(step))
    assert screen == json.loads(now.json_for(reader))

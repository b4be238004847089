import pickle
from copy import deepcopy

import numpy as np
import pytest

from sequence_game import Game, IllegalActionError, RulesError, SequenceError
from tests.support.envs import every_setup, needs

pettingzoo = needs("pettingzoo")

from pettingzoo.test.api_test import api_test  # noqa: E402
from pettingzoo.test.render_test import render_test  # noqa: E402
from pettingzoo.test.seed_test import seed_test  # noqa: E402

from sequence_game.envs import encoding  # noqa: E402
from sequence_game.envs.pettingzoo import env, raw_env  # noqa: E402


def play_out(table, seed=0):
    """Play at random, and return each agent's reward."""
    table.reset(seed=seed)
    rng, rewards = np.random.default_rng(seed), {}
    for agent in table.agent_iter():
        observation, rewards[agent], ended, _, _ = table.last()
        table.step(None if ended else rng.choice(observation["action_mask"].nonzero()[0]))
    return [rewards[agent] for agent in table.possible_agents]


@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@every_setup
def test_pettingzoos_own_checks_pass(players, sides, rules):
    api_test(env(players, sides, rules), num_cycles=1000)
    seed_test(lambda: env(players, sides, rules), num_cycles=10)


def test_it_is_in_the_registry():
    table = pettingzoo.make("aec", "sequence_game/Sequence-v1", players=9, rules={"hand_size": 7})
    table.reset()
    assert (table.num_agents, table.game.sides, len(table.game.hands[8])) == (9, 3, 7)


@pytest.mark.parametrize(("players", "sides", "loss"), [(2, 2, -1), (6, 2, -1), (6, 3, -0.5)])
def test_a_team_shares_its_reward(players, sides, loss):
    table = env(players, sides)
    rewards = play_out(table)
    winner = table.game.winner
    assert rewards == [1 if seat % sides == winner else loss for seat in range(players)]


def test_a_draw_pays_nobody():
    table = env(3, rules={"sequences_to_win": 3, "full_board_draws": True})
    assert (play_out(table), table.game.over, table.game.winner) == ([0, 0, 0], True, None)


def test_an_agent_observes_nothing_that_its_seat_cannot_see():
    table = raw_env(4)
    table.reset(seed=3)
    for step in range(60):
        game = table.game
        for seat, agent in enumerate(table.agents):
            table.game = game
            before, state = table.observe(agent), table.state()
            # The same view, with other cards in the deck and in the other hands.
            table.game = Game.from_view(game.view(seat), seed=step)
            table.game._history = game.history
            assert (state != table.state()).any()
            np.testing.assert_equal(table.observe(agent), before)
        table.game = game
        table.step(encoding.encode(game.legal()[step % 3]))


def test_only_the_selected_agent_has_actions_even_while_a_draw_is_owed():
    table = env(rules={"manual_draw": True})
    table.reset(seed=0)
    mover = table.agent_selection
    table.step(table.observe(mover)["action_mask"].argmax())
    masks = {agent: table.observe(agent)["action_mask"].nonzero()[0] for agent in table.agents}
    assert (table.agent_selection, masks.pop(mover).tolist()) == (mover, [encoding.encode("draw")])
    assert [len(mask) for mask in masks.values()] == [0]


def test_a_seed_fixes_the_later_games_too():
    def deals(seed):
        table = env()
        table.reset(seed=seed)
        first = table.game.hands
        table.reset()
        return first, table.game.hands

    assert deals(1) == deals(1)
    assert len({*deals(1), *deals(2)}) == 4


def test_an_illegal_action_loses_or_unwrapped_is_refused():
    table = env()
    table.reset(seed=0)
    mover = table.agent_selection
    table.step(encoding.encode("pass"))
    assert all(table.terminations.values())
    assert table.rewards[mover] == -1

    table = raw_env()
    table.reset(seed=0)
    with pytest.raises(IllegalActionError, match="can't pass"):
        table.step(encoding.encode("pass"))
    assert (table.game.history, table.agent_selection) == ((), mover)


@pytest.mark.parametrize("duplicate", [deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_plays_on_alone(duplicate):
    table = env()
    table.reset(seed=0)
    twin = duplicate(table)
    twin.step(table.last()[0]["action_mask"].argmax())
    assert (len(table.game.history), len(twin.game.history)) == (0, 1)
    assert twin.state() in twin.state_space


def test_rendering_shows_the_board_and_only_the_movers_hand(capsys):
    render_test(env)
    assert "to play" in capsys.readouterr().out
    table = env(render_mode="ansi")
    table.reset(seed=0)
    game = table.game
    assert table.render().startswith(f"{game.board}\nHand: {' '.join(game.hands[game.turn])}\nSeat")


def test_a_picture_shows_a_new_chip_on_its_space():
    table = env(render_mode="rgb_array")
    table.reset(seed=0)
    before, space = table.render(), table.last()[0]["action_mask"].argmax()
    table.step(space)
    changed = np.argwhere((table.render() != before)[16:496, 16:496].any(axis=2)) // 48
    assert {(y, x) for y, x in changed} == {divmod(space, 10)}


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"players": 5}, RulesError, "equal teams"),
        ({"players": 4, "sides": 3}, RulesError, "3 equal sides"),
        ({"rules": {"jokers": True}}, RulesError, "no option 'jokers'"),
        ({"rules": "five"}, RulesError, "object of options"),
        ({"render_mode": "svg"}, SequenceError, "no render mode 'svg'"),
    ],
)
def test_bad_arguments_are_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        env(**arguments)

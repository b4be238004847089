import numpy as np
import pytest

from sequence_game import NotationError, SequenceError, bots
from tests.support.envs import every_setup, needs

gymnasium = needs("gymnasium")

from gymnasium.utils.env_checker import check_env  # noqa: E402

from sequence_game.envs import encoding  # noqa: E402
from sequence_game.envs.gymnasium import SequenceEnv  # noqa: E402

ID = "sequence_game/Sequence-v1"


def play_out(env, bot, seed=0):
    """Let a bot be the agent, checking each step against its view. Returns the last reward."""
    observation, info = env.reset(seed=seed)
    reward, ended = 0, False
    while not ended:
        view = env.unwrapped.game.view(0)
        assert reward == 0
        assert (observation == encoding.observe(view)).all()
        assert (info["action_mask"] == encoding.mask(view)).all()
        assert (info["action_mask"] == env.unwrapped.action_masks()).all()
        observation, reward, ended, truncated, info = env.step(encoding.encode(bot(view)))
        assert not truncated and not info["illegal"]
    assert not info["action_mask"].any()
    return reward


@pytest.mark.filterwarnings("error")
@every_setup
def test_check_env_passes_and_a_game_ends_with_its_reward(players, sides, rules):
    env = gymnasium.make(ID, players=players, sides=sides, rules=rules)
    check_env(env.unwrapped, skip_render_check=players != 2)
    reward = play_out(env, bots.make("random", 0))
    assert reward == {0: 1, None: 0}.get(env.unwrapped.game.winner, -1 / (sides - 1))


@pytest.mark.parametrize("opponent", [*bots.NAMES, "net"])
def test_every_level_is_an_opponent_and_a_seed_fixes_its_play(opponent):
    env, histories = SequenceEnv(opponent=opponent), []
    for seed in (1, 1, 2):
        play_out(env, bots.make("random", 0), seed)
        histories.append(env.game.history)
    assert histories[0] == histories[1] != histories[2]


def test_partners_and_opponents_get_their_own_seats_views():
    seats = {"partner": set(), "opponent": set()}

    def bot(role):
        return lambda view: seats[role].add(view.seat) or view.legal[0]

    env = SequenceEnv(6, 3, opponent=bot("opponent"), partner=bot("partner"))
    play_out(env, bots.make("random", 0))
    assert seats == {"partner": {3}, "opponent": {1, 2, 4, 5}}


def test_a_game_that_ends_before_the_agents_first_turn_is_dealt_again(monkeypatch):
    env = SequenceEnv()
    over, fresh = (env._table.deal(np.random.default_rng(seed)) for seed in (0, 1))
    over.apply("resigned", 0)
    deals = iter([over, fresh])
    monkeypatch.setattr(type(env._table), "deal", lambda table, generator: next(deals))
    _, info = env.reset()
    assert env.game is fresh and info["action_mask"].any()


def test_an_illegal_action_loses_the_episode():
    env = SequenceEnv()
    env.reset(seed=0)
    _, reward, ended, _, info = env.step(encoding.encode("pass"))
    assert (reward, ended, info["illegal"], info["action_mask"].any()) == (-1, True, True, False)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(1)


@pytest.mark.parametrize("action", [798, -1, 1.5, "play 2S b1", None])
def test_what_is_not_an_action_is_refused_and_the_game_goes_on(action):
    env = SequenceEnv()
    _, info = env.reset(seed=0)
    with pytest.raises(NotationError, match="0 to 797"):
        env.step(action)
    assert env.step(info["action_mask"].argmax())[1:3] == (0, False)


@pytest.mark.parametrize(("bot", "message"), [("genius", "no bot called"), (3, "name or a func")])
def test_an_unknown_bot_is_refused_at_once(bot, message):
    with pytest.raises(SequenceError, match=message):
        SequenceEnv(4, partner=bot)


def test_gymnasiums_own_vector_environment_takes_any_bot():
    envs = gymnasium.make_vec(ID, 3, vectorization_mode="sync", opponent="medium")
    _, info = envs.reset(seed=0)
    observations, *_, info = envs.step(info["action_mask"].argmax(axis=1))
    assert observations in envs.observation_space and not info["illegal"].any()

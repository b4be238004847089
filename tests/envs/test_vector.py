import pickle

import numpy as np
import pytest

from sequence_game import NotationError, Rules, SequenceError, bots
from tests.support.envs import every_setup, needs, replay

gymnasium = needs("gymnasium")

from gymnasium.vector import AutoresetMode  # noqa: E402

from sequence_game.envs import encoding  # noqa: E402
from sequence_game.envs.gymnasium import SequenceVectorEnv  # noqa: E402

ID = "sequence_game/Sequence-v1"
PASS = encoding.encode("pass")


def first_legal(info):
    return info["action_mask"].argmax(axis=1)


def run(envs, steps, seed=0):
    """Yield what each step returns."""
    _, info = envs.reset(seed=seed)
    for _ in range(steps):
        *results, info = envs.step(first_legal(info))
        yield (*results, info)


def check_against_the_referee(envs, seed):
    """Play an episode at random, replay it by the plain rules, and return its actions' kinds."""
    rng = np.random.default_rng(seed)
    observations, info = envs.reset(seed=seed)
    seen, chosen, ended = [(observations[0], info["action_mask"][0])], [], [False]
    while not ended[0]:
        chosen.append(rng.choice(info["action_mask"][0].nonzero()[0]))
        observations, rewards, ended, _, info = envs.step([chosen[-1]])
        seen.append((observations[0], info["action_mask"][0]))
    end = envs.game(0)
    views = [game.view(0) for game in replay(end.record()) if game.actor in (0, None)]
    for view, (observation, mask) in zip(views, seen, strict=True):
        assert observation.tobytes() == encoding.observe(view).tobytes()
        assert mask.tobytes() == encoding.mask(view).tobytes()
    mine = [move for seat, move in end.history if seat == 0]
    assert [encoding.decode(number, end.rules) for number in chosen] == mine
    assert end.over
    assert rewards[0] == {0: 1, None: 0}.get(end.winner, -1 / (end.sides - 1))
    return {move.kind for move in mine}


@every_setup
def test_observations_masks_and_rewards_equal_the_plain_ones(players, sides, rules):
    envs = SequenceVectorEnv(1, players, sides, rules)
    for seed in range(2):
        check_against_the_referee(envs, seed)


def test_they_are_equal_for_the_rare_actions_too():
    rules = Rules(lock="five", sequences_to_win=3, manual_draw=True, trades_per_turn=2, hand_size=3)
    envs = SequenceVectorEnv(1, 3, 3, rules)
    kinds = set().union(*(check_against_the_referee(envs, seed) for seed in range(6)))
    assert kinds == {"play", "dead", "pass", "draw", "lock"}


def test_an_observation_does_not_change_with_the_hidden_cards():
    envs = SequenceVectorEnv(50, 4)
    *_, (before, _, _, _, info) = run(envs, 10)
    games, seats = envs._games, envs._episodes["seat"]
    for field in ("held", "pairs"):
        for game, seat in zip(games, seats, strict=True):
            others = [other for other in range(4) if other != seat]
            game[field][others] = np.roll(game[field][others], 1)
    games["deck"], games["drawn"] = 0, 0
    after, later = envs.reset(options={"reset_mask": np.zeros(50, bool)})
    assert (before == after).all() and (info["action_mask"] == later["action_mask"]).all()


def test_make_vec_gives_the_compiled_environment_with_the_same_spaces_and_keys():
    envs = gymnasium.make_vec(ID, 4, players=3)
    plain = gymnasium.make_vec(ID, 4, vectorization_mode="sync", players=3)
    assert isinstance(envs, SequenceVectorEnv)
    assert envs.observation_space == plain.observation_space
    assert envs.action_space == plain.action_space


@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_returns_what_gymnasiums_own_vector_environment_would(mode):
    def outline(value):
        """All but the cards, which the two deal differently."""
        if isinstance(value, dict):
            return {key: outline(item) for key, item in value.items()}
        return value.tolist() if value.dtype != object and value.ndim == 1 else value.shape

    def story(envs):
        results = [envs.reset(seed=0)]
        results.append(envs.step([PASS, first_legal(results[-1][-1])[1]]))
        if mode is AutoresetMode.DISABLED:
            envs.reset(options={"reset_mask": np.array([True, False])})
        results.append(envs.step([PASS, PASS]))
        return [[outline(value) for value in result] for result in results]

    plain = gymnasium.make_vec(ID, 2, "sync", {"autoreset_mode": mode})
    envs = gymnasium.make_vec(ID, 2, autoreset_mode=mode)
    assert envs.metadata["autoreset_mode"] is mode
    assert story(envs) == story(plain)


def test_same_step_resets_keep_the_last_observation_and_lose_no_step():
    slow = list(run(SequenceVectorEnv(1), 150))
    quick = run(SequenceVectorEnv(1, autoreset_mode="SameStep"), 150)
    episodes = 0
    while len(slow) > 1:
        (observation, reward, ended, _, _), (other, same, also, _, info) = slow.pop(0), next(quick)
        assert (reward, ended) == (same, also)
        if ended:
            assert (info["final_obs"][0] == observation[0]).all()
            observation, reward, ended, _, _ = slow.pop(0)
            assert (reward, ended) == (0, False)
            episodes += 1
        assert (observation == other).all()
    assert episodes >= 2


def test_without_autoreset_a_finished_episode_must_be_reset_and_the_rest_go_on():
    envs = SequenceVectorEnv(2, autoreset_mode=AutoresetMode.DISABLED)
    _, info = envs.reset(seed=0)
    before, _, ended, _, _ = envs.step([first_legal(info)[0], PASS])
    with pytest.raises(gymnasium.error.ResetNeeded, match="environment 1"):
        envs.step([1, 1])
    after, _ = envs.reset(options={"reset_mask": ended})
    assert (before == after).all(axis=1).tolist() == [True, False]


@pytest.mark.parametrize("opponent", ["random", "hard"])
def test_an_environments_games_depend_on_its_own_seed_alone(opponent):
    def story(size, seed, index):
        envs = SequenceVectorEnv(size, opponent=opponent)
        return [step[0][index].tobytes() for step in run(envs, 120, seed)]

    assert story(4, 10, 2) == story(1, 12, 0) == story(2, [None, 12], 1) != story(4, 10, 1)


def test_unseeded_environments_differ_and_a_pickled_one_plays_on_the_same():
    assert (SequenceVectorEnv(2).reset()[0] != SequenceVectorEnv(2).reset()[0]).any()
    envs = SequenceVectorEnv(3, opponent="hard")
    *_, (*_, info) = run(envs, 5)
    twin = pickle.loads(pickle.dumps(envs))
    assert (envs.step(first_legal(info))[0] == twin.step(first_legal(info))[0]).all()


def test_the_agent_leads_its_share_of_the_games():
    observations, _ = SequenceVectorEnv(3000, 3).reset(seed=0)
    turns_before = encoding.split(observations)["discards"].sum(axis=1)
    assert np.bincount(turns_before) == pytest.approx([1000] * 3, abs=100)


def test_every_episode_has_a_move_even_where_bots_can_win_in_the_first_round():
    rules = Rules(sequences_to_win=1, hand_size=7)
    envs = SequenceVectorEnv(2000, 12, 2, rules, opponent="net", partner="random")
    _, info = envs.reset(seed=0)
    assert (envs._episodes["number"] > 1).any()
    assert info["action_mask"].any(axis=1).all()


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (4, 2), (3, 3)])
def test_net_is_the_same_player_here_as_in_the_single_environment(players, sides):
    envs, net = SequenceVectorEnv(1, players, sides, opponent="net"), bots.make("net")
    check_against_the_referee(envs, seed=players)
    end = envs.game(0)
    for game, (seat, move) in zip(replay(end.record()), end.history, strict=False):
        assert seat == 0 or net(game.view(seat)) == move


def test_the_searching_expert_plays_legal_games():
    check_against_the_referee(SequenceVectorEnv(1, 3, opponent="expert"), seed=1)


def test_partner_and_opponent_fill_the_right_seats():
    def mean_reward(**lineup):
        steps = list(run(SequenceVectorEnv(50, 6, **lineup), 30))
        return sum(step[1].sum() for step in steps) / sum(step[2].sum() for step in steps)

    assert mean_reward(partner="net") > 0.5
    assert mean_reward(opponent="baseline", partner="random") < -0.5


def test_gymnasiums_wrappers_count_its_episodes():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(ID, 8))
    rewards = [reward for step in run(envs, 100) for reward in step[1][step[2]]]
    assert list(envs.return_queue) == rewards and len(rewards) >= 8


def test_it_renders_each_environment():
    envs = SequenceVectorEnv(2, render_mode="ansi")
    envs.reset(seed=0)
    first, second = envs.render()
    assert first.startswith(str(envs.game(0).view(0)))
    assert second.startswith(str(envs.game(1).view(0)))


@pytest.mark.parametrize("actions", [[1], [[1, 1]], [1.0, 1.0], [1, 798], [-1, 1], None])
def test_what_is_not_a_batch_of_actions_is_refused_and_changes_nothing(actions):
    envs = SequenceVectorEnv(2)
    envs.reset(seed=0)
    before = envs._games.tobytes(), envs._episodes.tobytes()
    with pytest.raises(NotationError):
        envs.step(actions)
    assert (envs._games.tobytes(), envs._episodes.tobytes()) == before


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: SequenceVectorEnv(0), "at least 1"),
        (lambda: SequenceVectorEnv(2, opponent="medium"), "vectorization_mode='sync'"),
        (lambda: SequenceVectorEnv(2, partner=print), "vectorization_mode='sync'"),
        (lambda: SequenceVectorEnv(2, players=7), "equal teams"),
        (lambda: SequenceVectorEnv(2).reset(seed=[1]), "list of 2"),
        (lambda: SequenceVectorEnv(2).reset(seed=-1), "from 0"),
        (lambda: SequenceVectorEnv(2).reset(seed=0.5), "whole number"),
        (lambda: SequenceVectorEnv(2).reset(options={"reset_mask": [1]}), "2 booleans"),
    ],
)
def test_bad_arguments_are_refused(call, message):
    with pytest.raises(SequenceError, match=message):
        call()


def test_it_must_be_reset_whole_first():
    envs = SequenceVectorEnv(2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([1, 1])
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.reset(options={"reset_mask": np.array([True, False])})

import pickle
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from sequence_game import Game, IllegalActionError, RecordError, Rules, RulesError, SequenceError
from sequence_game.arena import match
from tests.support.envs import every_setup, needs, random_positions

pyspiel = needs("pyspiel")

from open_spiel.python import observation, rl_environment  # noqa: E402
from open_spiel.python.algorithms import ismcts, mcts  # noqa: E402

from sequence_game.envs import encoding  # noqa: E402
from sequence_game.envs.openspiel import state_from_view  # noqa: E402

# Long games, with many reshuffles, passes, and hands that are known to hold no dead card.
TANGLED = [
    (3, 3, Rules(sequences_to_win=3, hand_size=3)),
    (12, 3, Rules(sequences_to_win=3, must_trade_dead=True)),
    (12, 3, Rules(sequences_to_win=3, hand_size=7, trades_per_turn=2, must_trade_dead=True)),
]


def load(players=2, sides=2, rules=None):
    options = (rules or Rules()).to_json()
    if "layout" in options:
        options["layout"] = "/".join(options["layout"])
    return pyspiel.load_game("python_sequence", {"players": players, "sides": sides, **options})


def random_states(game, seed=0):
    state, rng = game.new_initial_state(), Random(seed)
    while not state.is_terminal():
        yield state
        if state.is_chance_node():
            state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
    yield state


def state_after(moves, game=None, seed=0):
    return next(islice(random_states(game or load(), seed), moves, None))


def checked_replay(state):
    """The state that its history leads to, with OpenSpiel checking that each step is legal."""
    again = state.get_game().new_initial_state()
    for action in state.history():
        again.apply_action_with_legality_check(action)
    return again


@every_setup
def test_random_sim_test_passes(players, sides, rules):
    game = load(players, sides, rules)
    assert game.new_initial_state().view(0).rules == rules.at_table(players, sides)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_parameters_left_out_follow_the_table():
    game = pyspiel.load_game("python_sequence(players=9)")
    assert (game.num_players(), game.min_utility(), game.max_utility()) == (9, -0.5, 1)
    assert game.get_parameters().items() >= {("sides", 3), ("hand_size", 4)}
    assert pyspiel.load_game("python_sequence").observation_tensor_shape() == [len(encoding.HIGH)]
    with pytest.raises(RulesError, match="equal teams"):
        pyspiel.load_game("python_sequence(players=5)")


def test_chance_picks_the_dealer_and_then_each_card_by_its_copies():
    state = load(3, 3).new_initial_state()
    assert state.chance_outcomes() == [(52, 1 / 3), (53, 1 / 3), (54, 1 / 3)]
    with pytest.raises(IllegalActionError, match="outcomes"):
        state.apply_action(0)
    state.apply_action(state.string_to_action("dealer 1"))
    for card in ("AS", "AS", "2S"):
        state.apply_action(state.string_to_action(card))
    assert [state.view(seat).hand for seat in range(3)] == [("AS",), ("2S",), ("AS",)]
    assert state.chance_outcomes()[:2] == [(1, 1 / 101), (2, 2 / 101)]
    with pytest.raises(IllegalActionError, match="no AS in the deck"):
        state.apply_action(0)


@every_setup
def test_a_game_through_openspiel_is_the_referees_game(players, sides, rules):
    state = load(players, sides, rules).new_initial_state()
    for game in random_positions(players, sides, rules):
        if game.history:
            seat, move = game.history[-1]
            state.apply_action(encoding.encode(move))
            cards = game.hands[seat][-1:] * state.is_chance_node()
        else:
            state.apply_action(52 + game.dealer)
            cards = game.record()["deck"].split()[: sum(map(len, game.hands))]
        for card in cards:
            state.apply_action_with_legality_check(encoding.CARDS.index(card))
        view = game.view(game.actor or 0)
        assert state.view(view.seat) == view
        assert state.legal_actions() == encoding.mask(view).nonzero()[0].tolist()
        assert state.observation_tensor(view.seat) == encoding.observe(view).tolist()
    assert state.is_terminal()
    payoffs = [{s % sides: 1, None: 0}.get(game.winner, -1 / (sides - 1)) for s in range(players)]
    assert state.returns() == payoffs
    assert state.move_number() <= state.get_game().max_move_number()


def check_resampling(state, player, rng):
    other = state.resample_from_infostate(player, rng.random)
    assert other.information_state_string(player) == state.information_state_string(player)
    assert other.observation_string(player) == state.observation_string(player)
    assert other.observation_tensor(player) == state.observation_tensor(player)
    assert other.current_player() == state.current_player()
    assert len(other.history()) == len(state.history())
    assert str(checked_replay(other)) == str(other)


@every_setup
def test_resampling_gives_a_legal_history_and_the_same_information_state(players, sides, rules):
    rng = Random(0)
    for state in random_states(load(players, sides, rules)):
        if state.move_number() in (0, 1, 5) or rng.random() < 0.015 or state.is_terminal():
            check_resampling(state, rng.randrange(players), rng)


@pytest.mark.parametrize(("players", "sides", "rules"), TANGLED)
def test_resampling_copes_with_reshuffles_passes_and_forced_trades(players, sides, rules):
    rng = Random(0)
    for state in random_states(load(players, sides, rules)):
        if state.move_number() % 101 == 100 or state.is_terminal():
            check_resampling(state, rng.randrange(players), rng)
    kinds = Counter(move.kind for _, move in state.view().history)
    assert kinds["pass"] and kinds["play"] + kinds["dead"] > 2 * 104


def test_resampling_uses_nothing_but_the_information_state_and_the_sampler():
    state = state_after(260, load(*TANGLED[1]))
    twin = state.resample_from_infostate(4, Random(0).random)
    assert twin.history() != state.history()
    first, second = (each.resample_from_infostate(4, Random(1).random) for each in (state, twin))
    assert first.history() == second.history()


def test_resampled_hands_are_uniform_over_the_unseen_cards():
    state, rng, samples = state_after(35), Random(0), 300
    view = state.view(0)
    hands = (state.resample_from_infostate(0, rng.random).view(1).hand for _ in range(samples))
    counts, unseen = Counter(card for hand in hands for card in hand), view.unseen()
    assert counts.keys() == unseen.keys()
    expected = {card: counts.total() * copies / unseen.total() for card, copies in unseen.items()}
    chi_squared = sum((counts[card] - mean) ** 2 / mean for card, mean in expected.items())
    assert chi_squared < 85  # The 99.9th percentile, for 50 degrees of freedom.


def test_an_information_state_has_its_own_cards_and_no_others():
    game = load(2, 2, Rules(hand_size=3))
    state = game.new_initial_state()
    for step in ("dealer 1", "2S", "3S", "4S", "5S", "6S", "7S", "play 2S b1", "KD"):
        state.apply_action(state.string_to_action(step))
    assert state.information_state_string(1).split("\n") == [
        *("seat 1", "dealer 1", "0 gets ?", "1 gets 3S", "0 gets ?", "1 gets 5S"),
        *("0 gets ?", "1 gets 7S", "0 play 2S b1", "0 gets ?"),
    ]
    nobodys = pyspiel.IIGObservationType(True, True, pyspiel.PrivateInfoType.NONE)
    public = observation.make_observation(game, nobodys)
    assert public.string_from(state, 0) == public.string_from(state, 1)
    assert public.string_from(state, 0).count("gets ?") == 7
    with pytest.raises(SequenceError, match="include what is public"):
        observation.make_observation(game, pyspiel.IIGObservationType(False, False))


def test_games_and_states_can_be_pickled():
    game = load(4, 2, Rules(lock="five"))
    state = state_after(60, game)
    game_again, again = pickle.loads(pickle.dumps((game, state)))
    assert (str(again), again.legal_actions()) == (str(state), state.legal_actions())
    assert again.information_state_string(1) == state.information_state_string(1)
    assert game_again.new_initial_state().view().rules.lock == "five"


def test_openspiels_learning_environment_runs_on_it():
    env = rl_environment.Environment("python_sequence", players=3)
    env.seed(0)
    step = env.reset()
    while not step.last():
        step = env.step([step.observations["legal_actions"][step.current_player()][0]])
    assert sorted(step.rewards) == [-0.5, -0.5, 1]


@pytest.mark.parametrize(
    ("players", "sides", "rules"), [(2, 2, Rules(manual_draw=True, lock="five")), *TANGLED]
)
def test_a_view_becomes_a_state_that_shows_it(players, sides, rules):
    for index, game in enumerate(random_positions(players, sides, rules)):
        if index % 75 == 0:
            view = game.view(game.actor or 0)
            state = checked_replay(state_from_view(view, index))
            assert state.observation_tensor(view.seat) == encoding.observe(view).tolist()
            assert state.legal_actions() == encoding.mask(view).nonzero()[0].tolist()


def test_a_view_that_the_game_cannot_reach_is_refused():
    game = next(islice(random_positions(4, 2, Rules()), 20, None))
    view = game.view(0)
    for broken, message in [
        (game.view(), "spectator"),
        (replace(view, history=()), "history"),
        (replace(view, history=view.history[4:]), "history"),
        (replace(view, history=view.history[::-1]), "history"),
    ]:
        with pytest.raises(RecordError, match=message):
            state_from_view(broken)
    game.apply("coached", 1)
    with pytest.raises(RecordError, match="table talk"):
        state_from_view(game.view(1))
    game = Game(rules=Rules(manual_draw=True), seed=0)
    for _ in range(2):
        game.apply(game.legal(game.turn)[0])
    with pytest.raises(RecordError, match="miss a draw"):
        state_from_view(game.view(0))


def test_openspiels_ismcts_plays_in_the_arena():
    def searcher(view):
        state, rng = state_from_view(view, 0), np.random.RandomState(0)
        rollouts = mcts.RandomRolloutEvaluator(1, rng, max_length=4)
        bot = ismcts.ISMCTSBot(state.get_game(), rollouts, 1.0, 3, random_state=rng)
        return state.action_to_string(bot.step(state))

    result = match(
        [searcher, "medium"], games=2, seed=0, workers=1, rules=Rules(sequences_to_win=1)
    )
    assert (result.games, result.results[0].faults) == (2, {})

import pytest

from sequence_game import IllegalActionError
from sequence_game.tables import chat, lobby, play, table_talk, votes
from sequence_game.tables.errors import ConflictError, ForbiddenError
from sequence_game.tables.parts import Move
from sequence_game.tables.table import Caller
from tests.support.diagrams import DEAD, FULL, at
from tests.support.tables import HOST, acted, last_notice, playing

FOUR = ["2S 3S", "4S 5S", "6S 7S", "8S 9S"]


def test_a_draft_leaves_its_table_untouched():
    table = playing(at("", FOUR))
    acted(table, 0, "play 2S b1")
    assert (table.deal.game.history, table.deal.recent) == ((), ())


def test_recent_moves_say_what_happened_since_each_seats_last_turn():
    table = playing(at("*AAA.....* A.........", ["5S KD", "JS"]))
    for seat, action in ((0, "play 5S e1"), (1, "play JS a2")):
        table = acted(table, seat, action)
    assert table.deal.recent == (
        Move(0, 0, "play", "5S", "e1", None, 1, None),
        Move(1, 1, "play", "JS", "a2", 0, 0, None),
    )
    assert [move.index for move in acted(table, 0, "play KD h8").deal.recent] == [1, 2]


def test_only_a_play_trade_or_pass_makes_a_version_stale():
    first = playing(at(DEAD, ["9H", "2S KD"], manual_draw=True))
    played = acted(first, 0, "play 9H i3")
    drawn = acted(played, 0, "draw")
    play.act(drawn.draft(0), Caller(1), "play KD h8", played.version)
    traded = acted(played, 1, "dead 2S")
    play.act(traded.draft(0), Caller(0), "draw", first.version)
    for action in ("play KD h8", "nonsense"):
        with pytest.raises(ConflictError, match="moved on"):
            play.act(traded.draft(0), Caller(1), action, played.version)


@pytest.mark.parametrize("entry", ["coached", "agreed", "resigned"])
def test_a_player_cannot_make_the_tables_entries(entry):
    with pytest.raises(IllegalActionError):
        acted(playing(at("", FOUR)), 0, entry)


def test_a_lost_card_and_a_reshuffle_are_announced():
    table = playing(at("", FOUR, deck="", manual_draw=True))
    table = acted(acted(table, 0, "play 2S b1"), 1, "play 4S d1")
    assert last_notice(table) == "P0 didn't draw in time and loses a card"
    assert "shuffled into a new deck" in last_notice(acted(table, 1, "draw"))


def test_resigning_takes_the_whole_side_and_fills_the_scorebook():
    table = playing(at("", FOUR))
    votes.agree(table, Caller(0), "resign")
    assert (table.phase, table.vote.waiting) == ("playing", (2,))
    with pytest.raises(ForbiddenError):
        votes.decline(table, Caller(1))
    votes.agree(table, Caller(2), "resign")
    assert [(score.games, score.wins) for score in table.scores] == [(1, 0), (1, 1)] * 2
    assert table.results[0].winners == ("P1", "P3")


def test_a_draw_takes_everyone_and_anyone_can_refuse():
    table = playing(at("", ["", "", ""]))
    votes.agree(table, Caller(1), "draw")
    votes.agree(table, Caller(0), "draw")
    votes.decline(table, Caller(2))
    assert (table.vote, last_notice(table)) == (None, "P2 turned down the offer of a draw")
    for seat in (2, 0, 1):
        votes.agree(table, Caller(seat), "draw")
    assert str(table.deal.game.history[-1]) == "2 agreed"
    assert [score.draws for score in table.scores] == [1, 1, 1]


def test_an_unanswered_offer_does_not_stop_a_side_resigning():
    table = playing(at())
    votes.agree(table, Caller(0), "draw")
    votes.agree(table, Caller(0), "resign")
    assert table.deal.game.winner == 1


def test_bots_agree_to_a_draw_only_on_a_full_board():
    with pytest.raises(ConflictError, match="board is full"):
        votes.agree(playing(at(), "human", "easy"), Caller(0), "draw")
    table = playing(at(FULL), "human", "easy")
    votes.agree(table, Caller(0), "draw")
    assert (table.phase, table.deal.game.winner) == ("over", None)


def test_a_rematch_waits_for_the_end_and_keeps_seats_and_scores():
    table = playing(at())
    seats, first = table.seats, table.deal
    with pytest.raises(ConflictError):
        votes.rematch(table, HOST, lobby=True)
    for loser in (0, 0, 1):
        votes.agree(table, Caller(loser), "resign")
        votes.agree(table, Caller(0), "rematch")
        assert table.phase == "over"
        votes.agree(table, Caller(1), "rematch")
    assert (table.seats, table.deal.number) == (seats, 4)
    assert table.deal.fingerprint != first.fingerprint
    assert [(score.games, score.wins) for score in table.scores] == [(3, 1), (3, 2)]


@pytest.mark.parametrize(
    ("caller", "upheld", "allowed"),
    [
        (HOST, True, True),
        (HOST, False, True),
        (Caller(3), True, True),
        (Caller(0), False, True),
        (Caller(0), True, False),
        (Caller(1), False, False),
        (Caller(2), False, False),
    ],
)
def test_who_may_rule_on_table_talk(caller, upheld, allowed):
    table = playing(at("", FOUR))
    table_talk.call(table, Caller(0), 1)
    if allowed:
        table_talk.rule(table, caller, upheld)
        assert (table.deal.call, table.deal.game.forfeits) == (None, (1, 3) if upheld else ())
    else:
        with pytest.raises(ForbiddenError):
            table_talk.rule(table, caller, upheld)


def test_table_talk_is_called_on_an_opponent_once_a_round():
    table = playing(at("", FOUR))
    with pytest.raises(ForbiddenError, match="opponent"):
        table_talk.call(table, Caller(0), 2)
    table_talk.call(table, Caller(0), 1)
    table_talk.rule(table, HOST, True)
    table = acted(acted(table, 3, "forfeit 8S"), 1, "forfeit 4S")
    for seat in range(4):
        with pytest.raises(ConflictError, match="this round"):
            table_talk.call(table, Caller(0), 3)
        table = acted(table, seat, table.deal.game.legal()[0])
    table_talk.call(table, Caller(0), 3)


def test_a_team_game_has_reactions_but_no_words():
    teams, duel = playing(at("", FOUR)), playing(at())
    with pytest.raises(ForbiddenError, match="team game"):
        chat.say(teams, Caller(0), "play the corner")
    with pytest.raises(ForbiddenError, match="seat"):
        chat.say(duel, Caller(), "they hold a jack")
    chat.react(teams, Caller(0), "hello")
    chat.say(duel, Caller(1), " good\nluck ")
    assert (teams.chat[0].reaction, duel.chat[0].text) == ("hello", "good luck")


def test_a_new_name_cannot_carry_advice_to_a_team_mate():
    teams, duel = playing(at("", FOUR)), playing(at())
    with pytest.raises(ForbiddenError, match="team game"):
        lobby.rename(teams, Caller(0), "block c5")
    lobby.rename(duel, Caller(0), "Zoë")
    assert (teams.seats[0].name, duel.seats[0].name) == ("P0", "Zoë")

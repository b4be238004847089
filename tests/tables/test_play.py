import pytest

from sequence_game import IllegalActionError
from sequence_game.tables import chat, lobby, play, table_talk, votes
from sequence_game.tables.deal import Move
from sequence_game.tables.errors import ConflictError, ForbiddenError
from sequence_game.tables.events import GameDealt, GameFinished
from sequence_game.tables.seats import Caller
from tests.support.diagrams import DEAD, FULL, at
from tests.support.errors import raises_code
from tests.support.tables import HOST, acted, last_notice, playing, seated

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
        with raises_code(ConflictError, "stale-move"):
            play.act(traded.draft(0), Caller(1), action, played.version)


@pytest.mark.parametrize("entry", ["coached", "agreed", "resigned"])
def test_a_player_cannot_make_the_tables_entries(entry):
    with pytest.raises(IllegalActionError):
        acted(playing(at("", FOUR)), 0, entry)


def test_a_lost_card_and_a_reshuffle_are_announced():
    table = playing(at("", FOUR, deck="", manual_draw=True))
    table = acted(acted(table, 0, "play 2S b1"), 1, "play 4S d1")
    assert last_notice(table) == "card-lost name=P0"
    assert "deck-reshuffled" in last_notice(acted(table, 1, "draw"))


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
    assert (table.vote, last_notice(table)) == (None, "vote-turned-down name=P2 question=draw")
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
    with raises_code(ConflictError, "bots-refuse-draw"):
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


def test_a_rematch_can_be_against_another_level():
    table = playing(at(), "human", "easy")
    votes.agree(table, Caller(0), "resign")
    with pytest.raises(ForbiddenError):
        votes.rematch(table, Caller(1), lobby=False, bot="casual")
    votes.rematch(table, HOST, lobby=False, bot="casual")
    assert [(seat.name, seat.bot) for seat in table.seats] == [
        ("P0", None),
        ("Casual bot", "casual"),
    ]
    assert (table.phase, table.deal.number) == ("playing", 2)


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
    with raises_code(ForbiddenError, "table-talk-own-side"):
        table_talk.call(table, Caller(0), 2)
    table_talk.call(table, Caller(0), 1)
    table_talk.rule(table, HOST, True)
    table = acted(acted(table, 3, "forfeit 8S"), 1, "forfeit 4S")
    for seat in range(4):
        with raises_code(ConflictError, "table-talk-already-paid"):
            table_talk.call(table, Caller(0), 3)
        table = acted(table, seat, table.deal.game.legal()[0])
    table_talk.call(table, Caller(0), 3)


def test_a_team_game_has_reactions_but_no_words():
    teams, duel = playing(at("", FOUR)), playing(at())
    with raises_code(ForbiddenError, "chat-in-team-game"):
        chat.say(teams, Caller(0), "play the corner")
    with raises_code(ForbiddenError, "players-only"):
        chat.say(duel, Caller(), "they hold a jack")
    chat.react(teams, Caller(0), "hello")
    chat.say(duel, Caller(1), " good\nluck ")
    assert (teams.chat[0].reaction, duel.chat[0].text) == ("hello", "good luck")


def test_a_new_name_cannot_carry_advice_to_a_team_mate():
    teams, duel = playing(at("", FOUR)), playing(at())
    with raises_code(ForbiddenError, "rename-in-team-game"):
        lobby.rename(teams, Caller(0), "block c5")
    lobby.rename(duel, Caller(0), "Zoë")
    assert (teams.seats[0].name, duel.seats[0].name) == ("P0", "Zoë")


def test_a_version_holds_the_events_of_its_own_command():
    table = playing(at("*AAA.....*", ["5S KD", "JS"], sequences_to_win=1))
    assert table.events == (GameDealt(table.deal.id),)
    won = acted(table, 0, "play 5S e1")
    assert [type(event).__name__ for event in won.events] == [
        "ChipPlaced",
        "SequencesMade",
        "ChipsLocked",
        "GameEnded",
        "GameFinished",
    ]
    assert won.events[-1] == GameFinished(table.deal.id, 1, ("P0",))
    assert won.draft(0).events == ()


def test_a_table_can_allow_talk_in_a_team_game():
    table = seated(*["human"] * 4)
    lobby.set_team_talk(table, HOST, "chat")
    play.start(table, HOST)
    chat.say(table, Caller(0), "block c5")
    assert table.chat[0].text == "block c5"
    with raises_code(ConflictError, "table-talk-allowed"):
        table_talk.call(table, Caller(1), 0)
    with raises_code(ConflictError, "game-started"):
        lobby.set_team_talk(table, HOST, "quiet")


def test_only_the_host_marks_a_seat_as_helped_and_the_game_remembers():
    table = playing(at("", FOUR), "human", "human", "human", "easy")
    with raises_code(ForbiddenError, "host-only"):
        lobby.set_helped(table, Caller(1), 1, True)
    with raises_code(ConflictError, "no-person-in-seat"):
        lobby.set_helped(table, HOST, 3, True)
    lobby.set_helped(table, HOST, 1, True)
    assert last_notice(table) == "help-started name=P1"
    lobby.set_helped(table, HOST, 1, False)
    assert (table.seats[1].helped, table.deal.irregular) == (False, ("helped", "resumed"))

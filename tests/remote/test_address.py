import pytest

from sequence_game import SequenceError
from sequence_game.remote.address import Address, read_address


@pytest.mark.parametrize(
    ("text", "server", "expected", "token"),
    [
        (" bcd-fgh ", None, "http://127.0.0.1:8000", None),
        ("BCD FGH", "den.example:81/", "http://den.example:81", None),
        ("HTTP://Den.example/t/bcdfgh/", None, "http://den.example", None),
        ("<den.example:81/t/BCDFGH/tv?from=mail>", None, "http://den.example:81", None),
        ("https://den.example/games/t/BCDFGH#seat=a1b2", None, "https://den.example/games", "a1b2"),
    ],
)
def test_links_and_codes_as_people_paste_them(text, server, expected, token):
    assert read_address(text, server) == (Address(expected, "BCDFGH"), token)


def test_a_secure_server_gets_a_secure_socket():
    assert Address("https://den.example", "B").socket == "wss://den.example/api/tables/B/live"


@pytest.mark.parametrize(
    "text",
    ["", "http://den.example", "../healthz", "ftp://den.example/t/B", "den.example:99999/t/B"],
)
def test_anything_else_is_refused(text):
    with pytest.raises(SequenceError):
        read_address(text)

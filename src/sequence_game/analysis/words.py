"""Small pieces of the coach's English."""

from collections.abc import Iterable, Sequence

from sequence_game.rules.actions import Action
from sequence_game.rules.cards import show_card

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'s' * (count != 1)}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {joint} {last}" if first else last


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def points(chance: float) -> str:
    """A difference between two chances."""
    whole = round(abs(chance) * 100)
    return f"{whole} point{'s' * (whole != 1)}"


def team(colours: Sequence[str], side: int) -> str:
    return colours[side].capitalize()


def show_action(text: str) -> str:
    action = Action(text)
    match action.kind:
        case "play":
            return f"{show_card(action.card)} on {action.space}"
        case "dead":
            return f"trade {show_card(action.card)}"
        case "forfeit":
            return f"give up {show_card(action.card)}"
        case "lock":
            return f"lock {' to '.join(action.ends)}"
    return action.kind

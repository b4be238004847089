"""Telling a player what to do, and with which keys."""

from sequence_game import View
from sequence_game.rules.cards import show_card
from sequence_game.terminal.picker import Picker
from sequence_game.terminal.players import YOU
from sequence_game.terminal.session import Scene
from sequence_game.terminal.words import house_rules, result


def prompt(scene: Scene, picker: Picker) -> str:
    """The one line that says what to do now."""
    view = scene.view
    if scene.banner:
        return scene.banner
    if view.turn is None:
        return f"{result(scene)}   R: rematch"
    if scene.owed_draw is not None and not picker.card:
        name = scene.names[scene.owed_draw]
        who = "Draw" if scene.owed_draw == view.seat else f"{name}: draw"
        then = f" Then {scene.names[scene.curtain]}: Space." if scene.curtain is not None else ""
        return f"{who} a card with D, before the next player plays!{then}"
    if scene.curtain is not None:
        return f"Pass the keyboard to {scene.names[scene.curtain]}, who presses Space"
    if any(action.kind != "draw" for action in view.legal):
        return _instruction(scene, picker)
    if view.forfeits:
        return f"Table talk: waiting for {scene.names[view.forfeits[0]]} to give up a card"
    return f"{scene.names[view.turn]} is playing…"


def _instruction(scene: Scene, picker: Picker) -> str:
    view, card = scene.view, picker.card
    shown = show_card(card) if card else ""
    if picker.lock:
        return f"A sequence! Enter locks {' to '.join(picker.lock.ends)}; arrows offer other fives"
    if picker.legal("forfeit"):
        return f"Enter gives up {shown}" if card else "Table talk: pick a card to give up"
    if picker.legal("pass"):
        return "You have nothing to play. Enter passes"
    if card is None:
        if not picker.legal("play"):
            return "Trade your dead card first: T"
        name = scene.names[view.seat or 0]
        turn = "Your turn" if name == YOU else f"{name}, your turn"
        trade = ". T trades your dead card" if picker.legal("dead") else ""
        return f"{turn}: pick a card or a bright space{trade}"
    if view.board.is_dead(card):
        when = "Enter trades it" if f"dead {card}" in view.legal else "You can trade it next turn"
        return f"{shown} is dead: both its spaces are covered. {when}"
    if not picker.legal("play"):
        return "Trade your dead card first: T"
    if not picker.targets:
        return f"{shown} has nowhere to go just now"
    if view.rules.is_remover(card):
        return f"Enter removes {picker.cursor} with {shown}; arrows for another lit chip"
    if view.rules.is_wild(card):
        return f"Enter plays {shown} wild on {picker.cursor}; arrows for any open space"
    other = "; arrows for its other space" * (len(picker.targets) > 1)
    return f"Enter plays {shown} on {picker.cursor}{other}"


def how_to_play(view: View) -> str:
    wild, removing = (
        " ".join(show_card(f"J{suit}") for suit in "SHDC" if test(f"J{suit}"))
        for test in (view.rules.is_wild, view.rules.is_remover)
    )
    to_win = view.rules.sequences_to_win
    house = "".join(f"\n  • {rule}" for rule in house_rules(view))
    return f"""\
Play a card and put a chip on one of its two spaces. Five in a row, in
any direction, is a sequence; corners count for all. It takes {to_win} to win.
{wild} are wild. {removing} remove a chip that isn't in a sequence.
A card with both spaces covered is dead, and can be traded.{house}

1-7, Tab   Pick a card            Click   Pick a card, play a space
Arrows     Move on the board      Esc     Put the card back
Enter      Play                   /       Type a move, like 10h f7
T          Trade a dead card      H       Hint
D          Draw, if you must      P  L    Discard piles, list of moves
Space      Show the next hand     M       Menu: resign, draw, save…

Bright spaces are in your hand.   ( ) is the last move, [ ] the cursor.
=●= is locked in a sequence.      -1 beside a name: a card short."""

"""The screen on which a game is played."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from anyio import to_thread
from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Footer, Static

from sequence_game import Action, NotationError, SequenceError
from sequence_game.analysis import hint
from sequence_game.terminal import panels, prompts, saves
from sequence_game.terminal.board import BoardView
from sequence_game.terminal.dialogs import Ask, Menu, Page
from sequence_game.terminal.hand import HandView
from sequence_game.terminal.local import LocalSession
from sequence_game.terminal.picker import Picker
from sequence_game.terminal.session import Choice, Session

_PANEL_WIDTH = 27  # Four cards. It grows to seven, or shrinks to two if it must.


class GameScreen(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(slot + 1), f"pick({slot})", show=False) for slot in range(9)),
        Binding("tab", "pick_next(1)", show=False),
        Binding("shift+tab", "pick_next(-1)", show=False),
        Binding("up", "move(-1, 0)", show=False),
        Binding("down", "move(1, 0)", show=False),
        Binding("left", "move(0, -1)", show=False),
        Binding("right", "move(0, 1)", show=False),
        Binding("escape", "clear", show=False),
        Binding("enter", "confirm", show=False),
        Binding("slash,colon", "type_move", show=False),
        Binding("space", "uncover", "Show hand"),
        Binding("enter", "pass_turn", "Pass"),
        Binding("d,D", "draw", "Draw"),
        Binding("t,T", "trade", "Trade"),
        Binding("r,R", "rematch", "Rematch"),
        Binding("h,H", "hint", "Hint"),
        Binding("p,P", "piles", "Piles"),
        Binding("l,L", "moves", "Moves"),
        Binding("c,C", "chat", "Chat"),
        Binding("m,M", "menu", "Menu"),
        Binding("question_mark", "help", "Help"),
        Binding("q,Q", "app.quit", "Quit"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.scene = session.scene()
        self.picker = Picker(self.scene.view)
        self._remark = self._tone = ""
        self._panel_width = _PANEL_WIDTH

    def compose(self) -> ComposeResult:
        with Horizontal(id="table"):
            yield BoardView()
            with Vertical(id="panel"):
                yield Static(id="score")
                with VerticalScroll(id="players", can_focus=False):
                    yield Static(id="roster")
                    yield Static(id="moves")
                yield HandView()
        yield Static(id="prompt", markup=False)
        yield Footer()

    def on_mount(self) -> None:
        self.session.on_change = self._follow
        self.session.on_notice = partial(self.notify, markup=False)
        self.run_worker(self._attempt(self.session.run))
        self.set_interval(1, self._show_prompt)
        self._fit(self.app.size)

    def on_resize(self, event: events.Resize) -> None:
        self._fit(event.size)

    def _fit(self, size: Size) -> None:
        board = self.query_one(BoardView)
        board.fit(size - (_PANEL_WIDTH + 1, 2))
        self._panel_width = max(min(size.width - board.grid.size.width - 1, 48), 13)
        panel = self.query_one("#panel")
        panel.styles.width, panel.styles.height = self._panel_width, board.grid.size.height
        if board.grid.height == 1:
            panel.styles.height = "100%"
        self.query_one(HandView).fit(self._panel_width)
        self._show()

    def _follow(self) -> None:
        before, self.scene = self.scene.view, self.session.scene()
        view = self.scene.view
        if (view.seat, view.history) != (before.seat, before.history):
            self._remark = ""
        self.picker.show(view)
        for side, (was, now) in enumerate(zip(before.sequences, view.sequences, strict=False)):
            if now > was and not view.over:
                self.notify(f"{self.scene.colours[side].capitalize()} made a sequence!")
        self._show()

    def _show(self) -> None:
        self.query_one(BoardView).show(self.scene, self.picker)
        self.query_one(HandView).show(self.scene, self.picker)
        self.query_one("#score", Static).update(panels.score(self.scene))
        self.query_one("#roster", Static).update(panels.roster(self.scene, self._panel_width))
        self._show_prompt()
        self.refresh_bindings()
        self.call_after_refresh(self._show_moves)

    def _show_moves(self) -> None:
        room = self.query_one("#players").size.height - self.scene.view.players - 1
        moves = self.query_one("#moves", Static)
        moves.display = room > 0
        moves.update(panels.last_moves(self.scene, max(room, 1)))

    def _show_prompt(self) -> None:
        scene, prompt = self.scene, self.query_one("#prompt", Static)
        text = self._remark or prompts.prompt(scene, self.picker)
        if scene.deadline is not None:
            text = f"{max(scene.deadline - time.time(), 0):.0f} s · {text}"
        urgent = scene.view.legal or scene.view.over or scene.curtain is not None
        prompt.set_classes(self._tone if self._remark else "urgent" if urgent else "")
        prompt.update(text, layout=False)

    def _say(self, remark: str = "", tone: str = "refusal") -> None:
        """Put a remark in place of the prompt, until the next key or move."""
        self._remark, self._tone = remark, tone
        self._show()

    async def _attempt(self, command: Callable[[], Awaitable[object]]) -> None:
        try:
            await command()
        except (SequenceError, OSError) as error:
            self._say(str(error))

    def _act(self, decide: Callable[[], str | None]) -> None:
        """Decide at once, so that keys typed ahead keep their order, and send in the background."""
        try:
            action = decide()
        except SequenceError as error:
            self._say(str(error) if self.scene.view.legal else "")
            return
        self._say()
        if action:
            self.run_worker(self._attempt(partial(self.session.act, action)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        scene, picker = self.scene, self.picker
        return {
            "uncover": scene.curtain is not None,
            "confirm": not picker.legal("pass"),
            "pass_turn": bool(picker.legal("pass")),
            "draw": scene.owed_draw is not None,
            "trade": bool(picker.legal("dead")),
            "rematch": scene.view.over,
            "hint": scene.hints and bool(scene.view.legal) and scene.owed_draw != scene.view.seat,
            "chat": scene.chat is not None,
        }.get(action, True)

    @on(BoardView.Clicked)
    def _click_space(self, event: BoardView.Clicked) -> None:
        self._act(partial(self.picker.click, event.space))

    @on(HandView.Clicked)
    def _click_card(self, event: HandView.Clicked) -> None:
        picker = self.picker
        if self.scene.curtain is not None:
            self.action_uncover()
        elif event.slot is None:
            self.action_clear()
        elif (trade := f"dead {picker.hand[event.slot]}") in picker.view.legal:
            self._act(lambda: trade)
        elif event.slot != picker.slot:
            self.action_pick(event.slot)
        elif picker.legal("forfeit"):
            self.action_confirm()
        else:
            self.action_clear()

    def action_pick(self, slot: int) -> None:
        self._act(partial(self.picker.pick, slot))

    def action_pick_next(self, step: int) -> None:
        self._act(partial(self.picker.pick_next, step))

    def action_move(self, down: int, across: int) -> None:
        self._act(partial(self.picker.move, down, across))

    def action_clear(self) -> None:
        self._act(self.picker.clear)

    def action_confirm(self) -> None:
        self._act(self.picker.confirm)

    def action_pass_turn(self) -> None:
        self._act(lambda: "pass")

    def action_draw(self) -> None:
        self._act(lambda: "draw")

    def action_trade(self) -> None:
        trades = self.picker.legal("dead")
        self._act(lambda: next((t for t in trades if t.card == self.picker.card), trades[0]))

    def action_uncover(self) -> None:
        self.session.lift_curtain()

    def action_rematch(self) -> None:
        self.run_worker(self._attempt(self.session.rematch))

    def action_piles(self) -> None:
        self.app.push_screen(Page("Discard piles, oldest first", panels.piles(self.scene)))

    def action_moves(self) -> None:
        self.app.push_screen(Page("Moves, newest first", panels.all_moves(self.scene)))

    def action_help(self) -> None:
        self.app.push_screen(Page("How to play", prompts.how_to_play(self.scene.view)))

    @work(exclusive=True, group="hint")
    async def action_hint(self) -> None:
        view = self.scene.view
        self._say("Thinking…", "urgent")
        advice = await to_thread.run_sync(hint, view, self.scene.colours, abandon_on_cancel=True)
        if self.scene.view == view:
            best = advice.suggestions[0]
            self.picker.suggest(Action(best.action))
            self._say(f"Hint ({best.win_chance:.0%} to win): {best.reason}", "urgent long")

    @work
    async def action_type_move(self) -> None:
        if text := await self.app.push_screen_wait(Ask("Type a move", "Such as: 10h f7")):
            await self._attempt(lambda: self.session.act(_typed(text)))

    @work
    async def action_chat(self) -> None:
        said = "\n".join((self.scene.chat or ())[-10:])
        if text := await self.app.push_screen_wait(Ask("Chat", said)):
            await self._attempt(partial(self.session.say, text))

    @work
    async def action_menu(self) -> None:
        choices = self.session.choices()
        if isinstance(self.session, LocalSession):
            choices.append(Choice("Save a copy…", partial(self._save_copy, self.session)))
        choices.append(Choice("Leave for the start screen", self._leave))
        number = await self.app.push_screen_wait(Menu("Menu", [each.label for each in choices]))
        if number is None:
            return
        choice = choices[number]
        if choice.question:
            asked = Menu(choice.label, ("No", "Yes"), choice.question)
            if await self.app.push_screen_wait(asked) != 1:
                return
        await self._attempt(choice.take)

    async def _save_copy(self, session: LocalSession) -> None:
        if name := await self.app.push_screen_wait(Ask("Save a copy", "The file's name:")):
            path = saves.unused(Path(name).expanduser())
            saves.save(session.game, path)
            self.notify(f"Saved to {path.resolve()}", markup=False)

    async def _leave(self) -> None:
        self.dismiss()


def _typed(text: str) -> Action:
    """An action, whose word `play` may be left out."""
    try:
        return Action(text)
    except NotationError:
        if text[0].isalpha() and len(text.split()[0]) > 3:
            raise
        return Action(f"play {text}")

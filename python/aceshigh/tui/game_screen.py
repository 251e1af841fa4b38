"""The table screen: keys and clicks go to the session, and its state comes back as text."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Input, Static
from textual.worker import get_current_worker

import aceshigh as ah

from . import felt, keys, status
from .background import Thinker
from .coach import COACHES, PEEK, Coach, Coaching, with_marks
from .dealer import Dealer
from .pages import ReviewPage, help_page
from .real_deck import enter
from .saves import SaveFile
from .session import DEAL, Refusal, Session
from .widgets import CoachPanel, Entry, KeyBar, Table, Unseen

_LEAST_SIDE_WIDTH = 22


class GameScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.BINDINGS]
    # Seconds between the moves of "play on": enough for the eye to follow.
    PACE = 0.15

    def __init__(self, session: Session, dealer: Dealer, file: SaveFile) -> None:
        super().__init__()
        self.session, self.file, self._dealer = session, file, dealer
        self._coaching = Coaching(session)
        self._complaint = ""
        self._thinkers: defaultdict[str, Thinker] = defaultdict(Thinker)
        # What the player has asked for and is not done yet: Textual's actions, and calls.
        self._backlog: deque[str | Callable[[], None]] = deque()
        self._is_shuffling = False

    def compose(self) -> ComposeResult:
        real_deck = self._dealer.real_deck
        with Horizontal(id="header"):
            yield Static(id="title", markup=False)
            yield Static(id="score")
        with Horizontal(id="felt"):
            yield Table(self.session)
            with Vertical(id="side"):
                yield CoachPanel()
                if real_deck:
                    yield Unseen()
        yield Static(id="status", markup=False)
        if real_deck:
            yield Entry(placeholder="Cards like 10h qs, or a key below; then Enter", compact=True)
        yield KeyBar(*keys.rows(self._dealer.rules, real_deck))

    def on_mount(self) -> None:
        if self._dealer.real_deck:
            self.set_focus(self.query_one(Entry))
        self._consult()
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def _draw(self) -> None:
        session, coach, advice = self.session, self._coaching.coach, self._coaching.advice
        game = session.game
        roomy = self.size.width >= felt.width(len(session.columns)) + _LEAST_SIDE_WIDTH
        self.query_one("#title", Static).update(f"{game.rules} · {session.name}")
        self.query_one("#score", Static).update(f"Stock {session.stock_size}   Left {game.left}")
        self.query_one(Table).show(session, self._coaching.next_move)
        self.query_one(CoachPanel).show(coach, advice)
        self.query_one("#side").display = roomy
        if session.saved.real_deck:
            self.query_one(Unseen).show(session.untyped)
        prompt = status.brief(coach, advice) if coach and not roomy else status.prompt(session)
        line = self.query_one("#status", Static)
        line.update(self._complaint or prompt)
        ending = "won" if game.won else "lost"
        line.set_classes("complaint" if self._complaint else ending if session.finished else "")

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Around whatever the player asks for, which also interrupts "play on"."""
        self.workers.cancel_group(self, "play")
        with self._step():
            yield

    @contextmanager
    def _step(self) -> Iterator[None]:
        """Explain a refusal, and save, advise on and draw whatever changed."""
        before, self._complaint = self.session.saved, ""
        try:
            yield
        except Refusal as refusal:
            self._complaint = str(refusal)
        if self.session.saved != before:
            self._consult()
            try:
                self.file.write(self.session.saved)
            except OSError as error:
                self._complaint = f"The game could not be saved: {error.strerror}."
        self._draw()

    async def action_in_turn(self, request: str | Callable[[], None]) -> None:
        """Every key, click and typed line comes here, so none is lost or overtakes another."""
        self._backlog.append(request)
        await self._work_off()

    async def _work_off(self) -> None:
        while self._backlog and self.is_active and not self._must_wait(self._backlog[0]):
            if isinstance(request := self._backlog.popleft(), str):
                await self.run_action(request)
            else:
                request()

    def _must_wait(self, request: object) -> bool:
        if self._is_shuffling:
            return request != keys.QUIT
        return request in keys.NEED_ADVICE and self._coaching.is_thinking

    async def on_screen_resume(self) -> None:
        await self._work_off()

    # Moves

    def action_session(self, method: str, *arguments: object) -> None:
        with self._turn():
            getattr(self.session, method)(*arguments)

    def action_put_down(self) -> None:
        with self._turn():
            self.session.picked = None

    def action_deal(self) -> None:
        self.action_session("play", DEAL)

    def action_restart(self, move_count: int | None = 0) -> None:
        if move_count is not None:
            self.action_session("rewind", move_count)

    async def on_table_dropped(self, drop: Table.Dropped) -> None:
        await self.action_in_turn(partial(self._drop, drop))

    def _drop(self, drop: Table.Dropped) -> None:
        if drop.source == drop.target == felt.STOCK:
            self.action_deal()
        elif drop.source == drop.target == self.session.cell:
            self.action_session("press_cell")
        elif drop.source == drop.target:
            self.action_session("press", drop.source, drop.card)
        elif felt.STOCK not in (drop.source, drop.target):
            self.action_session("drag", drop.source, drop.target, drop.card)

    async def on_input_submitted(self, entry: Input.Submitted) -> None:
        text = entry.value.strip()
        await self.action_in_turn(keys.TYPED_ACTIONS.get(text.lower(), partial(self._enter, text)))

    def _enter(self, text: str) -> None:
        if self.session.saved.real_deck:
            with self._turn():
                enter(self.session, text)

    def action_play_on(self) -> None:
        with self._turn():
            self.session.play_obvious_move()
            # Keys that are waiting were meant for the table at the next real choice.
            while self._backlog and self.session.obvious_move():
                self.session.play_obvious_move()
        self._play_on_slowly()

    @work(group="play")
    async def _play_on_slowly(self) -> None:
        while self.session.obvious_move():
            await asyncio.sleep(self.PACE)
            with self._step():
                self.session.play_obvious_move()

    def action_new_game(self) -> None:
        self.workers.cancel_group(self, "play")
        self._is_shuffling = True
        self._shuffle()

    @work(group="dealer")
    async def _shuffle(self) -> None:
        self.query_one("#status", Static).update("Shuffling...")
        try:
            session = await self._thinkers["dealer"].run(lambda _: self._dealer.new_game())
        except ah.AcesHighError as error:
            self._complaint = f"No new game: {error}."
        else:
            self.session, self.file, self._complaint = session, SaveFile(), ""
            self._coaching.move_to(session)
            self._consult()
        self._is_shuffling = False
        self._draw()
        await self._work_off()

    # Help

    def action_coach(self, name: str) -> None:
        with self._turn():
            self._coaching.toggle(COACHES[name])
            self._consult()

    def _consult(self) -> None:
        self.workers.cancel_group(self, "coach")
        self._coaching.catch_up()
        if self._coaching.coach:
            self._think(self._coaching.coach, self.session.game.copy())

    @work(group="coach")
    async def _think(self, coach: Coach, game: ah.Game) -> None:
        coaching, thinker = self._coaching, self._thinkers[coach.name]
        if not coaching.advice:
            coaching.advice = await thinker.run(lambda _: coach.advise(game))
            self._draw()
            await self._work_off()
        if coach is PEEK and not (get_current_worker().is_cancelled or coaching.advice.others):
            coaching.advice = await thinker.run(partial(with_marks, coaching.advice, game))
            self._draw()

    def action_follow(self, whole_line: bool = False) -> None:
        with self._turn():
            self._coaching.follow(whole_line)

    def action_review(self) -> None:
        with self._turn():
            if not self.session.saved.moves:
                raise Refusal("There is no move to review yet.")
            page = ReviewPage(self.session.saved, self._thinkers["review"])
            self.app.push_screen(page, self.action_restart)

    def action_help(self) -> None:
        with self._turn():
            self.app.push_screen(help_page(self.session.saved))

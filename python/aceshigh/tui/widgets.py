"""The parts of the screen. They draw what they are given and report clicks; none decides."""

from collections.abc import Iterable
from dataclasses import dataclass

from rich.console import Group
from rich.table import Table as Grid
from rich.text import Text
from textual import events
from textual.content import Content
from textual.message import Message
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Input, Static

import aceshigh as ah

from . import felt, wording
from .coach import PEEK, Advice, Coach
from .keys import Key
from .session import Session

_SHOWN_MOVES = 10


class Table(Widget):
    """The stock and the columns."""

    @dataclass
    class Dropped(Message):
        """The mouse went down on one pile and up on another, or on the same."""

        source: int
        target: int
        card: ah.Card | None

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._advised: ah.Move | None = None
        self._held: int | None = None
        self._card: ah.Card | None = None

    def show(self, session: Session, advised: ah.Move | None) -> None:
        self._session, self._advised = session, advised
        self.styles.width = felt.width(len(session.columns))
        self.refresh()

    def render(self) -> Text:
        return felt.draw(self._session, self._advised, self.size.height, not self.app.no_color)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._held = self._pile_under(event) if event.button == 1 else None
        self._card = felt.card_at(event.y, self._held, self._session, self.size.height)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        source, target, self._held = self._held, self._pile_under(event), None
        if source is not None and target is not None:
            self.post_message(self.Dropped(source, target, self._card))

    def on_leave(self) -> None:
        self._held = None

    def _pile_under(self, event: events.MouseEvent) -> int | None:
        return felt.pile_at(event.x, event.y, self._session)


class Entry(Input):
    """The line on which real cards are typed."""

    def on_key(self, event: events.Key) -> None:
        # Input's own binding acts later, and would mix in letters that were typed ahead.
        if event.key == "enter":
            event.stop()
            self.post_message(self.Submitted(self, self.value))
            self.clear()


class CoachPanel(Static):
    """The hint or the peek, each in a frame of its own kind."""

    def show(self, coach: Coach | None, advice: Advice | None) -> None:
        self.display = coach is not None
        if coach is not None:
            self.set_classes(coach.name)
            self.border_title, self.border_subtitle = coach.title, coach.knows
            self.update(Text("Thinking...", "italic") if advice is None else _advice(coach, advice))


def _advice(coach: Coach, advice: Advice) -> Group:
    # The panel has room for the other ways only if a long line gives way to them.
    shown = max(_SHOWN_MOVES - len(advice.others), 1) if coach is PEEK else _SHOWN_MOVES
    text = Text().append(advice.verdict, "bold")
    if advice.line:
        text.append(f"\n\n» {wording.move(advice.line[0])}", "bold")
    for move in advice.line[1:shown]:
        text.append(f"\n  {wording.move(move)}")
    if len(advice.line) > shown:
        text.append(f"\n  and {len(advice.line) - shown} more")
    if not advice.others:
        return Group(text)
    others = Grid.grid(padding=(0, 1))
    for chance, line in advice.others:
        others.add_row(chance, wording.line(line))
    return Group(text, Text(f"\n{coach.others}", "underline"), others)


class Unseen(Static):
    """The cards of a real deck that are still to come, a suit on each line."""

    BORDER_TITLE = "Unseen"

    def show(self, cards: Iterable[ah.Card]) -> None:
        suits = [[*"········", "· ", *"····"] for _ in range(4)]
        for card in cards:
            suits[card.suit][card.rank] = ah.card_face(card)[:-1]
        self.update("\n".join(map("{} {}".format, "♣♦♥♠", map("".join, suits))))


class KeyBar(Static):
    """Lines of keys and what they do. Clicking one runs its action."""

    def __init__(self, *rows: Iterable[Key]) -> None:
        super().__init__()
        self.auto_links = False
        self.show(*rows)

    def show(self, *rows: Iterable[Key]) -> None:
        self.update(Content("\n").join(Content("  ").join(map(_key, row)) for row in rows))


def _key(key: Key) -> Content:
    text = Content.assemble((key.letter, felt.MARK), f" {key.words}")
    target = key.action if key.action.startswith("app.") else f"screen.{key.action}"
    return text.stylize(Style.from_meta({"@click": target})) if key.action else text

"""Pages that open over the table: the help and the review."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

import aceshigh as ah

from . import felt, report
from .background import Thinker
from .keys import Key
from .report import Section
from .widgets import KeyBar

_KEYS = [Key("esc", "close", "dismiss"), Key("↑↓", "scroll", ""), Key("q", "quit", "app.quit")]

_HELP = [
    Section(
        "The game",
        [
            "Discard all but the four aces. A top card can go when a higher card of its suit "
            "is on top of another column. An empty column can be filled with a top card."
        ],
    ),
    Section(
        "Moves",
        [
            "Press a column's number, or click it, to discard its card. If the card cannot go "
            "but can move, it is picked up: now choose the gap. To move any card, choose the gap "
            "first, or drag the card there. Space, d or a click on the stock deals, to the "
            "column marked ↓. Play on (a or Enter) runs up to the next real choice."
        ],
    ),
    Section(
        "Help",
        [
            "A fair hint (h) knows only what you know. A peek (p) looks at the order of the "
            "stock, and so does half of the review (v). A hint or peek stays until you press "
            "its key again, and f plays the move that it marks with »."
        ],
    ),
    Section("Saves", ["Every move is saved. `aceshigh play --resume` continues the last game."]),
]


def _text(sections: Iterable[Section]) -> Text:
    return Text("\n\n").join(
        Text.assemble((section.heading, felt.MARK), "\n", "\n".join(section.paragraphs))
        for section in sections
    )


class Page(ModalScreen[int | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,v,question_mark", "dismiss"),
        Binding("q", "app.quit"),
    ]

    def __init__(self, title: str, text: Text) -> None:
        super().__init__()
        self._title = title
        self._body = Static(text, id="body")
        self._keys = KeyBar(_KEYS)

    def compose(self) -> ComposeResult:
        with VerticalScroll() as page:
            page.border_title = self._title
            yield self._body
        yield self._keys


def help_page(saved: ah.SavedGame) -> Page:
    rules = saved.rules
    notes = {
        "A deal lays a card in each gap, or a row if there is none.": rules.dealing == "gaps",
        "The cell (c) holds a card, which beats nothing and leaves only for a gap.": rules.cell,
        "A top card can also go when it lies directly on a higher one of its suit.": rules.beneath,
        "Type the cards as you deal them. To mend a slip, 7h=7d swaps two cards.": saved.real_deck,
    }
    own = [note for note, holds in notes.items() if holds]
    return Page(
        "How to play", _text([_HELP[0], *[Section("In this game", own)] * bool(own), *_HELP[1:]])
    )


class ReviewPage(Page):
    """Closes with the number of moves to go back to, if the player wants to try again."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("b", "go_back")]

    def __init__(self, saved: ah.SavedGame, thinker: Thinker) -> None:
        super().__init__(report.summary(saved.game), Text("Thinking...", "italic"))
        self._saved, self._thinker = saved, thinker
        self._losing_move: int | None = None

    def on_mount(self) -> None:
        self._review()

    @work
    async def _review(self) -> None:
        review = await self._thinker.run(lambda cancel: ah.review(self._saved, cancel=cancel))
        self._body.update(_text(report.sections(self._saved, review)))
        if review.losing_move is not None:
            self._losing_move = review.losing_move
            back = Key("b", f"back to before move {review.losing_move + 1}", "go_back")
            self._keys.show([back, *_KEYS])

    def action_go_back(self) -> None:
        if self._losing_move is not None:
            self.dismiss(self._losing_move)

"""Pages that open over the table: the help and the review."""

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
from .widgets import KeyBar

_KEYS = [Key("esc", "close", "dismiss"), Key("↑↓", "scroll", ""), Key("q", "quit", "app.quit")]

_GAME = (
    "Discard all but the four aces. A top card can go when a higher card of its suit "
    "is on top of another column. An empty column can be filled with a top card."
)
_STACKS = (
    "Any card can fill a gap, with all that lie on it. Click or drag that card. By key, press "
    "the gap, the column once for each card to take, and the gap again."
)
_USE = {
    "Moves": (
        "Press a column's number, or click it, to discard its card. If the card cannot go "
        "but can move, it is picked up: now choose the gap. To move any card, choose the gap "
        "first, or drag the card there. Space, d or a click on the stock deals, to the "
        "column marked ↓. Play on (a or Enter) runs up to the next real choice."
    ),
    "Help": (
        "A fair hint (h) knows only what you know. A peek (p) looks at the order of the "
        "stock, and so does half of the review (v). A hint or peek stays until you press "
        "its key again, and f plays the move that it marks with »."
    ),
    "Saves": "Every move is saved. `aceshigh play --resume` continues the last game.",
}


def _text(sections: dict[str, str]) -> Text:
    return Text("\n\n").join(
        Text.assemble((heading, felt.MARK), "\n", body)
        for heading, body in sections.items()
        if body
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
        _STACKS: rules.fill == "stacks",
        "A top card can also go when it lies directly on a higher one of its suit.": rules.beneath,
        "Type the cards as you deal them. To mend a slip, 7h=7d swaps two cards.": saved.real_deck,
    }
    own = "\n".join(note for note, holds in notes.items() if holds)
    return Page("How to play", _text({"The game": _GAME, "In this game": own, **_USE}))


class ReviewPage(Page):
    """Closes with the number of moves to go back to, if the player wants to try again."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("b", "go_back")]

    def __init__(self, saved: ah.SavedGame, thinker: Thinker) -> None:
        super().__init__(report.summary(saved.game), Text("Thinking...", "italic"))
        self._saved, self._thinker = saved, thinker
        self._kept: int | None = None

    @work
    async def on_mount(self) -> None:
        review = await self._thinker.run(lambda cancel: ah.review(self._saved, cancel=cancel))
        sections = report.sections(self._saved, review)
        self._body.update(_text({it.heading: "\n".join(it.paragraphs) for it in sections}))
        if review.undo and review.kept is not None:
            self._kept = review.kept
            back = Key("b", f"back to before move {review.kept + 1}", "go_back")
            self._keys.show([back, *_KEYS])

    def action_go_back(self) -> None:
        if self._kept is not None:
            self.dismiss(self._kept)

"""A game played with real cards, which the player types as they are dealt."""

from dataclasses import replace

import aceshigh as ah

from .corrections import swapped
from .session import DEAL, Columns, Refusal, Session, after_a_deal, column_of


class RealDeckSession(Session):
    """`game` has stand-ins for the cards not yet typed, and they are never shown.

    A deal joins the moves once its last card is typed. Cards that are typed ahead are `waiting`
    for as long as there are moves to make before them.
    """

    waiting: tuple[ah.Card, ...] = ()

    @property
    def name(self) -> str:
        return "real deck"

    @property
    def _typed(self) -> tuple[ah.Card, ...]:
        return ah.parse_cards(self.saved.deal)

    @property
    def stock_size(self) -> int:
        return len(self.saved.untyped)

    @property
    def ready(self) -> bool:
        return self.stock_size == len(self.game.stock)

    @property
    def _laid(self) -> ah.Game:
        """The game with the deal that is being typed, if one is."""
        return after_a_deal(self.game) if self.stock_size < len(self.game.stock) else self.game

    @property
    def columns(self) -> Columns:
        untyped = self.saved.untyped
        return tuple(
            tuple(card for card in cards if card not in untyped) for cards in self._laid.columns
        )

    @property
    def next_column(self) -> int | None:
        return (
            super().next_column
            if self.ready
            else column_of(self.saved.untyped[0], self._laid.columns)
        )

    def can_play(self, move: ah.Move) -> bool:
        return move != DEAL or bool(self.waiting)

    def play(self, move: ah.Move) -> None:
        self._check_ready()
        if move != DEAL:
            super().play(move)
        else:
            self._check(move)
            if not self.waiting:
                raise Refusal("To deal, type the card that you turn up.")
        self._deal_on(at_once=move == DEAL)

    def _press(self, column: int) -> None:
        self._check_ready()
        super()._press(column)

    def drag(self, source: int, target: int) -> None:
        self._check_ready()
        super().drag(source, target)

    def _check_ready(self) -> None:
        if not self.ready:
            raise Refusal("Type the cards of this deal first.")

    def enter(self, text: str) -> None:
        """Play a typed move, deal typed cards, or swap two."""
        if "=" in text:
            self._mend(_cards(text.replace("=", " ")))
            return
        try:
            move = ah.Move(text)
        except ah.InputError:
            self._take(_cards(text))
        else:
            self.play(move)

    def _take(self, cards: tuple[ah.Card, ...]) -> None:
        """Takes all the cards or none."""
        for at, card in enumerate(cards):
            self._check_in_deck(card)
            if card not in self.saved.untyped or card in (*self.waiting, *cards[:at]):
                face = ah.card_face(card)
                raise Refusal(f"{face} was dealt already. If that was a slip, type {card}=CARD.")
        is_first = not self.waiting
        self.waiting += cards
        self._deal_on(at_once=is_first and self.game.is_legal(DEAL))

    def _check_in_deck(self, card: ah.Card) -> None:
        if card not in ah.Deal.from_seed(0, self.saved.rules.ranks):
            raise Refusal(f"{ah.card_face(card)} is not in this short deck.")

    def _deal_on(self, at_once: bool) -> None:
        """Lays the waiting cards until there is a move to make between two deals."""
        while self.waiting and (at_once or not self.ready or self.game.legal_moves() == [DEAL]):
            self._deal(self.waiting[0])
            self.waiting, at_once = self.waiting[1:], False

    def _mend(self, cards: tuple[ah.Card, ...]) -> None:
        if len(cards) != 2:
            raise Refusal("To mend a slip, type the wrong card and the right one, like 7h=7d.")
        for card in cards:
            self._check_in_deck(card)
        if all(card in self.saved.untyped and card not in self.waiting for card in cards):
            raise Refusal("Neither of those cards has been typed.")
        swap = dict([cards, cards[::-1]])
        try:
            self._advance(swapped(self.saved, swap))
        except ah.InputError as error:
            raise Refusal(f"Then {error}.") from None
        self.waiting = tuple(swap.get(card, card) for card in self.waiting)

    def _deal(self, card: ah.Card) -> None:
        laid = self._laid
        if self.ready:
            laid = after_a_deal(laid)
        finished = self.stock_size - 1 == len(laid.stock)
        moves = tuple(laid.moves) if finished else self.saved.moves
        self._advance(replace(self.saved, deal=f"{self.saved.deal} {card}", moves=moves))

    def undo(self) -> None:
        if self.waiting:
            self.waiting = self.waiting[:-1]
        else:
            super().undo()

    def redo(self) -> None:
        super().redo()
        self.waiting = tuple(card for card in self.waiting if card in self.saved.untyped)

    def _earlier(self) -> ah.SavedGame | None:
        """Cards are taken back one at a time, so that a slip does not cost the whole row."""
        moves = self.saved.moves
        if self.ready and moves and moves[-1] != DEAL:
            return super()._earlier()
        if not self._typed:
            return None
        deal = " ".join(map(str, self._typed[:-1]))
        return replace(self.saved, deal=deal, moves=moves[:-1] if self.ready else moves)

    def rewind(self, move_count: int = 0) -> None:
        self.waiting = ()
        super().rewind(move_count)
        while self.stock_size < len(self.game.stock):
            self.undo()


def _cards(text: str) -> tuple[ah.Card, ...]:
    try:
        return ah.parse_cards(text)
    except ah.InputError as error:
        raise Refusal(f"{error}.") from None


def session_of(saved: ah.SavedGame) -> Session:
    return RealDeckSession(saved) if saved.real_deck else Session(saved)

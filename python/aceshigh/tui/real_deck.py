"""A game played with real cards, which the player types as they are dealt."""

from dataclasses import replace

import aceshigh as ah

from .session import DEAL, Columns, Refusal, Session, after_a_deal, column_of


class RealDeckSession(Session):
    """`game` has stand-ins for the cards not yet typed, and they are never shown.

    A deal joins the moves once its last card is typed.
    """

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
        typed = self._typed
        return tuple(tuple(card for card in cards if card in typed) for cards in self._laid.columns)

    @property
    def next_column(self) -> int | None:
        return (
            super().next_column
            if self.ready
            else column_of(self.saved.untyped[0], self._laid.columns)
        )

    def can_play(self, move: ah.Move) -> bool:
        return move != DEAL

    def play(self, move: ah.Move) -> None:
        self._check_ready()
        if move == DEAL:
            self._check(move)
            raise Refusal("To deal, type the card that you turn up.")
        super().play(move)

    def press(self, column: int) -> None:
        self._check_ready()
        super().press(column)

    def drag(self, source: int, target: int) -> None:
        self._check_ready()
        super().drag(source, target)

    def _check_ready(self) -> None:
        if not self.ready:
            raise Refusal("Type the cards of this deal first.")

    def enter(self, text: str) -> None:
        """Play a typed move, or deal typed cards: all of them, or none."""
        try:
            move = ah.Move(text)
        except ah.InputError:
            self._deal_all(text)
        else:
            self.play(move)

    def _deal_all(self, text: str) -> None:
        try:
            cards = ah.parse_cards(text)
        except ah.InputError as error:
            raise Refusal(f"{error}.") from None
        rehearsal = RealDeckSession(self.saved)
        for session in rehearsal, self:
            for card in cards:
                session._deal(card)

    def _deal(self, card: ah.Card) -> None:
        if card in self._typed:
            raise Refusal(f"{ah.card_face(card)} was dealt already. Undo takes back a slip.")
        if card not in self.saved.untyped:
            raise Refusal(f"{ah.card_face(card)} is not in this short deck.")
        laid = self._laid
        if self.ready:
            self._check(DEAL)
            laid = after_a_deal(laid)
        finished = self.stock_size - 1 == len(laid.stock)
        moves = tuple(laid.moves) if finished else self.saved.moves
        self._advance(replace(self.saved, deal=f"{self.saved.deal} {card}", moves=moves))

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
        super().rewind(move_count)
        while self.stock_size < len(self.game.stock):
            self.undo()


def session_of(saved: ah.SavedGame) -> Session:
    return RealDeckSession(saved) if saved.real_deck else Session(saved)

"""One game as a person plays it: columns are pressed, and moves are undone and redone."""

from dataclasses import replace
from itertools import pairwise

import aceshigh as ah

from . import wording

DEAL = ah.Move("deal")


class Refusal(Exception):
    """Why what the player asked for cannot be done, in a few words."""


class Session:
    """The state behind the screen. It knows no rule: it tries moves, and the game decides.

    With a real deck, `game` has stand-ins for the cards not yet typed, and they are never shown.
    A deal joins the moves once its last card is typed. Cards that are typed ahead are `waiting`
    for as long as there are moves to make before them.
    """

    def __init__(self, saved: ah.SavedGame, difficulty: str | None = None) -> None:
        self.difficulty = difficulty
        self.waiting: tuple[ah.Card, ...] = ()
        # Its index among the piles, if the rules have one.
        self.cell = saved.rules.columns if saved.rules.cell else None
        self._undone: list[ah.SavedGame] = []
        # Here an undo takes back one move, whichever program saved the game.
        self._show(replace(saved))

    def _show(self, saved: ah.SavedGame) -> None:
        self.saved, self.game, self.untyped = saved, saved.game, saved.untyped
        self.stock_size = len(self.untyped if saved.real_deck else self.game.stock)
        # Whether the table is complete, so that moves can be played and advised.
        self.ready = self.stock_size == len(self.game.stock)
        self.finished = self.ready and (self.game.won or self.game.over)
        self.in_play = self.ready and not self.finished
        # The first half of a fill: the pile of the card to move, or else the empty one.
        self.picked: int | None = None
        # The lowest card that is picked up from that pile. Those on it move too.
        self.held: ah.Card | None = None

    def advance(self, saved: ah.SavedGame) -> None:
        if self._undone and self._undone.pop() != saved:
            self._undone.clear()
        self._show(saved)

    @property
    def name(self) -> str:
        """What is being played."""
        if self.saved.real_deck:
            return "real deck"
        if self.saved.position is not None:
            return "your own position"
        deal = f"deal {self.saved.deal}" if len(self.saved.deal) <= 26 else "your own deck"
        return f"{deal} ({self.difficulty})" if self.difficulty else deal

    def _laid(self, with_next: bool = False) -> ah.Game:
        """The game with the deal that is being typed, if one is, or else `with_next` deal."""
        laid = self.game.copy()
        if self.stock_size < len(laid.stock) or (with_next and self.ready):
            laid.play(DEAL)
        return laid

    @property
    def columns(self) -> list[list[ah.Card]]:
        """The cards to draw."""
        return [[it for it in cards if it not in self.untyped] for cards in self._laid().columns]

    @property
    def tops(self) -> tuple[ah.Card | None, ...]:
        """The top card of each pile."""
        position = self.game.position
        return position.tops if self.cell is None else (*position.tops, position.cell)

    @property
    def next_column(self) -> int | None:
        """Where the next card will fall, if it may be dealt now."""
        if self.ready and not self.game.is_legal(DEAL):
            return None
        card = (self.untyped or self.game.stock)[0]
        laid = self._laid(with_next=True)
        return next(column for column, cards in enumerate(laid.columns) if card in cards)

    def can_play(self, move: ah.Move) -> bool:
        """Whether the app can make this legal move without help from the player."""
        return move != DEAL or not self.saved.real_deck or bool(self.waiting)

    def play(self, move: ah.Move) -> None:
        self._check_ready()
        try:
            self.game.copy().play(move)
        except ah.IllegalMoveError as error:
            raise Refusal(wording.illegal(move, error)) from None
        if not self.can_play(move):
            raise Refusal("To deal, type the card that you turn up.")
        if move != DEAL or not self.waiting:
            self.advance(replace(self.saved, moves=(*self.saved.moves, move)))
        self.deal_on(at_once=move == DEAL)

    def deal_on(self, at_once: bool) -> None:
        """Lays the waiting cards until there is a move to make between two deals."""
        while self.waiting and (at_once or not self.ready or self.game.legal_moves() == [DEAL]):
            laid = self._laid(with_next=True)
            is_last = self.stock_size - 1 == len(laid.stock)
            moves = tuple(laid.moves) if is_last else self.saved.moves
            deal = f"{self.saved.deal} {self.waiting[0]}"
            self.advance(replace(self.saved, deal=deal, moves=moves))
            self.waiting, at_once = self.waiting[1:], False

    def obvious_move(self) -> ah.Move | None:
        """The move to make when there is no real choice."""
        move = ah.obvious_move(self.game) if self.in_play else None
        return move if move and self.can_play(move) else None

    def play_obvious_move(self) -> None:
        if self.in_play:
            move = ah.obvious_move(self.game)
            if move is None:
                raise Refusal("There is a real choice to make here.")
            self.play(move)

    def _check_ready(self) -> None:
        if not self.ready:
            raise Refusal("Type the cards of this deal first.")

    def press(self, column: int, clicked: ah.Card | None = None) -> None:
        """Discard a column's card if that is legal. Otherwise start a fill, or finish one.

        A stack starts at the card that is `clicked`, or one deeper with each further press.
        """
        if column >= self.game.rules.columns:
            raise Refusal(f"There is no column {column + 1}.")
        self._press(column, clicked)

    def press_cell(self) -> None:
        if self.cell is None:
            raise Refusal("These rules have no cell.")
        self._press(self.cell)

    def _press(self, column: int, clicked: ah.Card | None = None) -> None:
        self._check_ready()
        tops, picked, self.picked = self.tops, self.picked, None
        card = tops[column]
        if picked == column:
            if (other := clicked or self.deeper(self.held)) != self.held and other:
                self._pick(column, other)
        elif picked is not None and (tops[picked] is None) != (card is None):
            if card is None:
                self.drag(picked, column, self.held)
            elif clicked is None and picked != self.cell and self.deeper(card):
                # A key names only the column, so how much of it moves is still to be chosen.
                self._pick(column, card)
            else:
                self.drag(column, picked, clicked)
        elif clicked not in (None, card):
            self._pick(column, clicked)
        elif card is None or self._can_only_move(card):
            self._pick(column, card)
        else:
            self.play(ah.Move(f"x{card}"))

    def _pick(self, pile: int, card: ah.Card | None) -> None:
        if card and all(move.card != card for move in self.game.legal_moves()):
            raise Refusal(f"{ah.card_face(card)} is covered, and cannot move now.")
        self.picked, self.held = pile, card

    def deeper(self, card: ah.Card | None) -> ah.Card | None:
        """The card under this one, if they can move together."""
        under = {high: low for cards in self.game.columns for low, high in pairwise(cards)}
        movers = {move.card for move in self.game.legal_moves()}
        return under[card] if card in under and under[card] in movers else None

    def _can_only_move(self, card: ah.Card) -> bool:
        kinds = {move.kind for move in self.game.legal_moves() if move.card == card}
        return bool(kinds) and "discard" not in kinds

    def drag(self, source: int, target: int, held: ah.Card | None = None) -> None:
        """Move the top card of one pile to another, or the stack from the `held` card up."""
        self._check_ready()
        self.picked = None
        if card := held or self.tops[source]:
            self.play(ah.Move(f"{card}-{'c' if target == self.cell else target + 1}"))

    def undo(self) -> None:
        """Real cards are taken back one at a time, so that a slip does not cost the whole row."""
        if self.waiting:
            self.waiting = self.waiting[:-1]
            return
        saved, moves = self.saved, self.saved.moves
        typed = ah.parse_cards(saved.deal) if saved.real_deck else ()
        if self.ready and moves and not (saved.real_deck and moves[-1] == DEAL):
            earlier = replace(saved, moves=moves[:-1])
        elif typed:
            deal = " ".join(map(str, typed[:-1]))
            earlier = replace(saved, deal=deal, moves=moves[:-1] if self.ready else moves)
        else:
            raise Refusal("There is nothing to undo.")
        self._undone.append(saved)
        self._show(earlier)

    def redo(self) -> None:
        if not self._undone:
            raise Refusal("There is nothing to redo.")
        self._show(self._undone.pop())
        self.waiting = tuple(card for card in self.waiting if card in self.untyped)

    def rewind(self, move_count: int = 0) -> None:
        """Undo all but the first moves. They can be redone."""
        self.waiting = ()
        while len(self.saved.moves) > move_count or self.stock_size < len(self.game.stock):
            self.undo()

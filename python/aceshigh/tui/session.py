"""One game as a person plays it: columns are pressed, and moves are undone and redone."""

from dataclasses import replace

import aceshigh as ah

from . import wording

Columns = tuple[tuple[ah.Card, ...], ...]

DEAL = ah.Move("deal")


class Refusal(Exception):
    """Why what the player asked for cannot be done, in a few words."""


class Session:
    """The state behind the screen. It knows no rule: it tries moves, and the game decides."""

    def __init__(self, saved: ah.SavedGame, difficulty: str | None = None) -> None:
        self.difficulty = difficulty
        self._undone: list[ah.SavedGame] = []
        self._show(saved)

    def _show(self, saved: ah.SavedGame) -> None:
        self.saved = saved
        self.game = saved.game
        # The first half of a fill: the pile of the card to move, or else the empty one.
        self.picked: int | None = None

    def _advance(self, saved: ah.SavedGame) -> None:
        if self._undone and self._undone.pop() != saved:
            self._undone.clear()
        self._show(saved)

    @property
    def name(self) -> str:
        """What is being played."""
        if self.saved.position is not None:
            return "your own position"
        deal = f"deal {self.saved.deal}" if len(self.saved.deal) <= 26 else "your own deck"
        return f"{deal} ({self.difficulty})" if self.difficulty else deal

    @property
    def columns(self) -> Columns:
        """The cards to draw."""
        return self.game.columns

    @property
    def cell(self) -> int | None:
        """Its index among the piles, if the rules have one."""
        return self.game.rules.columns if self.game.rules.cell else None

    @property
    def tops(self) -> tuple[ah.Card | None, ...]:
        """The top card of each pile."""
        position = self.game.position
        return position.tops if self.cell is None else (*position.tops, position.cell)

    @property
    def stock_size(self) -> int:
        return len(self.game.stock)

    @property
    def next_column(self) -> int | None:
        """Where the next card will fall, if it may be dealt now."""
        if not self.game.is_legal(DEAL):
            return None
        return column_of(self.game.stock[0], after_a_deal(self.game).columns)

    @property
    def ready(self) -> bool:
        """Whether the table is complete, so that moves can be played and advised."""
        return True

    @property
    def finished(self) -> bool:
        return self.ready and (self.game.won or self.game.over)

    @property
    def in_play(self) -> bool:
        return self.ready and not self.finished

    def can_play(self, move: ah.Move) -> bool:
        """Whether the app can make this legal move without help from the player."""
        return True

    def play(self, move: ah.Move) -> None:
        self._check(move)
        self._advance(replace(self.saved, moves=(*self.saved.moves, move)))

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

    def _check(self, move: ah.Move) -> None:
        try:
            self.game.copy().play(move)
        except ah.IllegalMoveError as error:
            raise Refusal(wording.illegal(move, error)) from None

    def press(self, column: int) -> None:
        """Discard a column's card if that is legal. Otherwise start a fill, or finish one."""
        if column >= self.game.rules.columns:
            raise Refusal(f"There is no column {column + 1}.")
        self._press(column)

    def press_cell(self) -> None:
        if self.cell is None:
            raise Refusal("These rules have no cell.")
        self._press(self.cell)

    def _press(self, column: int) -> None:
        tops, picked, self.picked = self.tops, self.picked, None
        card = tops[column]
        if picked == column:
            return
        if picked is not None and (tops[picked] is None) != (card is None):
            self.drag(*((picked, column) if card is None else (column, picked)))
        elif card is None or self._can_only_move(card):
            self.picked = column
        else:
            self.play(ah.Move(f"x{card}"))

    def _can_only_move(self, card: ah.Card) -> bool:
        kinds = {move.kind for move in self.game.legal_moves() if move.card == card}
        return bool(kinds) and "discard" not in kinds

    def drag(self, source: int, target: int) -> None:
        """Move the top card of one pile to another."""
        self.picked = None
        if card := self.tops[source]:
            self.play(ah.Move(f"{card}-{'c' if target == self.cell else target + 1}"))

    def undo(self) -> None:
        earlier = self._earlier()
        if earlier is None:
            raise Refusal("There is nothing to undo.")
        self._undone.append(self.saved)
        self._show(earlier)

    def _earlier(self) -> ah.SavedGame | None:
        return replace(self.saved, moves=self.saved.moves[:-1]) if self.saved.moves else None

    def redo(self) -> None:
        if not self._undone:
            raise Refusal("There is nothing to redo.")
        self._show(self._undone.pop())

    def rewind(self, move_count: int = 0) -> None:
        """Undo all but the first moves. They can be redone."""
        while len(self.saved.moves) > move_count:
            self.undo()


def after_a_deal(game: ah.Game) -> ah.Game:
    dealt = game.copy()
    dealt.play(DEAL)
    return dealt


def column_of(card: ah.Card, columns: Columns) -> int:
    return next(column for column, cards in enumerate(columns) if card in cards)

"""Games saved as readable files, by this package or by another program."""

from __future__ import annotations

import os
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from .. import _core
from .._core import SAVE_LIMIT, Card, Move, Position, Rules, parse_cards
from .._game import DealLike, Game, MoveLike, RulesLike
from ..errors import AcesHighError, InputError
from .atomic import can_reopen, write_json
from .reading import Reading


@dataclass(frozen=True, init=False)
class SavedGame:
    """All that it takes to play a game again. Its moves are checked as it is made.

    `deal` is a deal's text. With `real_deck` it holds only the cards dealt so far, since nobody
    knows the order of the others; the last of them may be part of an unfinished row. A game that
    starts at a `position` has its stock as `deal`; or with `real_deck`, it has the cards that were
    `unseen` there.
    """

    rules: Rules
    deal: str
    moves: tuple[Move, ...]
    real_deck: bool
    position: Position | None
    unseen: str | None
    # The moves in each undo step of the program that saved it. `replace` forgets them.
    _undo_steps: tuple[int, ...] = field(default=(), init=False, repr=False, compare=False)

    def __init__(
        self,
        rules: RulesLike,
        deal: DealLike,
        moves: str | Iterable[MoveLike] = (),
        real_deck: bool = False,
        position: Position | str | None = None,
        unseen: str | Iterable[Card | str] | None = None,
    ) -> None:
        rules = Rules.preset(rules)
        if position is not None or (real_deck and not isinstance(deal, str)):
            deal = _spelled(deal)  # type: ignore[arg-type]
        elif not isinstance(deal, str):
            deal = _core.save_of(deal, Reading(rules=rules))[1]
        vars(self).update(rules=rules, deal=deal.strip(), moves=(), real_deck=real_deck)
        vars(self)["position"] = None if position is None else Position(position)
        vars(self)["unseen"] = None if unseen is None else _spelled(unseen)
        self._play(moves)

    def _play(self, moves: str | Iterable[MoveLike]) -> None:
        game = self.game
        game.play_all(moves)
        vars(self)["moves"] = tuple(game.moves)
        _core.check_save(self)

    @property
    def game(self) -> Game:
        """The game after `moves`. A real deck's `untyped` cards stand in for its stock."""
        return Game(_core.saved_game(self)[0])

    @property
    def untyped(self) -> tuple[Card, ...]:
        """The cards of a real deck that nobody has seen yet. Any other deal has none."""
        return tuple(_core.saved_game(self)[1])

    @property
    def _text(self) -> str:
        return _core.saved_text(self)

    def _after(self, moves: str) -> SavedGame:
        """This save, played on."""
        later = copy(self)
        later._play(moves)
        return later

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> SavedGame:
        """Read a save: ours, PySolFC's or KPatience's. A damaged one raises InputError."""
        with Path(path).open("rb") as file:
            data = file.read(SAVE_LIMIT + 1)
        try:
            fields, undo_steps = _core.read_save(data)
            saved = cls(*fields)
        except AcesHighError as error:
            raise InputError(f"{path} is not a usable save: {error.args[0]}") from None
        vars(saved)["_undo_steps"] = tuple(undo_steps)
        return saved

    def write(self, path: str | os.PathLike[str]) -> None:
        """Write the save atomically: after a crash, the file is the old one or the new."""
        is_named_apart = self.rules.base != Rules(**self.rules.to_dict()).base
        fields = {
            "format": "aceshigh-save",
            "version": 1,
            "rules": self.rules.to_dict(),
            "deal": self.deal,
            "real_deck": self.real_deck,
            "moves": " ".join(map(str, self.moves)),
            "position": self.position and str(self.position),
            "unseen": self.unseen,
            "preset": self.rules.base if is_named_apart else None,
        }
        write_json(Path(path), {name: it for name, it in fields.items() if it is not None})


GameLike: TypeAlias = Game | SavedGame | DealLike


def _spelled(cards: str | Iterable[Card | str]) -> str:
    return " ".join(map(str, parse_cards(cards)))


def is_a_save(path: Path) -> bool:
    """Whether the file at `path` says that it is a save, damaged or not."""
    if not can_reopen(path):
        return False
    with path.open("rb") as file:
        start = file.read(1 << 13)
    # The marks are ASCII, between the zeros of UTF-16.
    text = start.replace(b"\0", b"").decode("latin-1")
    is_ours = '"aceshigh-save"' in text or '"real_deck":' in text
    is_foreign = path.suffix.lower() in (".kpat", ".pso") or _core.is_pysolfc(start)
    return is_ours or is_foreign or is_kpatience(text)


def is_kpatience(start: str) -> bool:
    """Whether a file that starts so is a save of KPatience."""
    return "<kpat-game" in start[:4096] or "<!DOCTYPE kpat>" in start[:4096]

"""Games saved as readable files."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .._core import Card, Deal, Move, Rules, deal_name, parse_cards
from .._game import DealLike, Game, Kept, RulesLike
from ..errors import AcesHighError, InputError
from . import stored

_FORMAT = "aceshigh-save"
_VERSION = 1
# Far beyond any game, so that the wrong file is refused rather than read into memory.
_MOST_BYTES = 1 << 20


@dataclass(frozen=True, init=False)
class SavedGame(Kept):
    """All that it takes to play a game again. Its moves are checked as it is made.

    `deal` is a deal's text. With `real_deck` it holds only the cards dealt so far, since nobody
    knows the order of the others; the last of them may be part of an unfinished row.
    """

    rules: Rules
    deal: str
    moves: tuple[Move, ...]
    real_deck: bool

    def __init__(
        self,
        rules: RulesLike,
        deal: DealLike,
        moves: str | Iterable[Move | str] = (),
        real_deck: bool = False,
    ) -> None:
        rules = Rules.preset(rules)
        if not isinstance(deal, str):
            deal = _spelled(deal, rules, real_deck)
        deal = deal.strip()
        game = _start(rules, deal, real_deck)
        game.play_all(moves)
        if real_deck:
            _check_typed(game.copy(), len(parse_cards(deal)))
        vars(self).update(rules=rules, deal=deal, moves=tuple(game.moves), real_deck=real_deck)

    @property
    def game(self) -> Game:
        """The game after `moves`. A real deck's `untyped` cards stand in for its stock."""
        game = _start(self.rules, self.deal, self.real_deck)
        game.play_all(self.moves)
        return game

    @property
    def untyped(self) -> tuple[Card, ...]:
        """The cards of a real deck that nobody has seen yet. Any other deal has none."""
        return _untyped(self.rules, self.deal) if self.real_deck else ()

    def check_stock_is_known(self) -> None:
        """Raise InputError if this is a real deck with cards that nobody has seen yet."""
        if self.untyped:
            raise InputError("this game is played with real cards, and its stock is not known yet")

    def _known_game(self) -> Game:
        self.check_stock_is_known()
        return self.game

    @staticmethod
    def is_at(path: str | os.PathLike[str]) -> bool:
        """Whether the file at `path` says that it is a save, damaged or not."""
        if not Path(path).is_file():
            return False
        with Path(path).open("rb") as file:
            start = file.read(1 << 14)
        return is_a_save(start.decode(json.detect_encoding(start), "replace"))

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> SavedGame:
        """Read a save. A damaged one raises InputError, which names the file and the fault."""
        with Path(path).open("rb") as file:
            data = file.read(_MOST_BYTES)
        try:
            return parse_save(data)
        except AcesHighError as error:
            raise InputError(f"{path} is not a usable save: {error}") from None

    def write(self, path: str | os.PathLike[str]) -> None:
        """Write the save atomically: after a crash, the file is the old one or the new."""
        fields = {
            "format": _FORMAT,
            "version": _VERSION,
            "rules": self.rules.to_dict(),
            "deal": self.deal,
            "real_deck": self.real_deck,
            "moves": " ".join(map(str, self.moves)),
        }
        stored.write(Path(path), fields)


def _spelled(deal: Any, rules: Rules, real_deck: bool) -> str:
    return " ".join(map(str, parse_cards(deal))) if real_deck else deal_name(deal, rules.ranks)


def _start(rules: Rules, deal: str, real_deck: bool) -> Game:
    if real_deck:
        deal = " ".join(map(str, [*parse_cards(deal), *_untyped(rules, deal)]))
    return Game(deal, rules)


def _untyped(rules: Rules, typed: str) -> tuple[Card, ...]:
    return tuple(sorted(set(Deal.from_seed(0, rules.ranks)) - set(parse_cards(typed))))


def _check_typed(game: Game, typed: int) -> None:
    """A real deck's cards must cover its moves, and go no further than part of the next deal."""
    if game.moves and typed < _dealt(game):
        raise InputError(f"the moves deal {_dealt(game)} cards, but the deal has {typed}")
    if typed > _dealt(game):
        game.play("deal")
        if typed >= _dealt(game):
            raise InputError(f"the deal has {typed} cards, more than the moves deal")


def _dealt(game: Game) -> int:
    return 4 * game.rules.ranks - len(game.stock)


def is_a_save(start: str) -> bool:
    """Whether a file that starts so was meant as a save, even if it has lost its first field."""
    return f'"{_FORMAT}"' in start[:4096] or '"real_deck":' in start[:4096]


def parse_save(text: str | bytes) -> SavedGame:
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"its JSON breaks off or goes wrong at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise InputError("it is not JSON text") from None
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise InputError(f'it lacks "format": "{_FORMAT}"')
    if (version := stored.field(fields, "version", int)) != _VERSION:
        raise InputError(f"it has format version {version}, and this aceshigh reads {_VERSION}")
    return SavedGame(
        stored.rules(fields),
        stored.field(fields, "deal", str),
        stored.field(fields, "moves", str),
        stored.field({"real_deck": False, **fields}, "real_deck", bool),
    )

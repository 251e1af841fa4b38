"""Games saved as readable files, by this package or by KPatience."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .._core import (
    Card,
    Deal,
    Move,
    Position,
    Rules,
    deal_name,
    parse_cards,
    read_kpatience,
)
from .._game import DealLike, Game, MoveLike, RulesLike, Saved
from ..errors import AcesHighError, InputError
from . import stored
from .decoding import decoded

_FORMAT = "aceshigh-save"
_VERSION = 1
_KPATIENCE = ".kpat"
# Far beyond any game, so that the wrong file is refused rather than read into memory.
_LIMIT = 1_000_000


@dataclass(frozen=True, init=False)
class SavedGame(Saved):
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
        if (position is not None and real_deck) != (unseen is not None):
            raise InputError(
                "a game with real cards that starts at a position needs its unseen cards, "
                "and no other game has them"
            )
        if position is not None or not isinstance(deal, str):
            deal = _spelled(deal, rules, real_deck or position is not None)
        position = None if position is None else Position(position)
        fields = {
            "rules": rules,
            "deal": deal.strip(),
            "real_deck": real_deck,
            "position": position,
            "unseen": None if unseen is None else _spelled(unseen, rules, True),
        }
        vars(self).update(fields, moves=moves)
        game = self.game
        if real_deck:
            _check_typed(game.copy(), len(parse_cards(deal)), len(self.untyped))
        vars(self).update(moves=tuple(game.moves))

    @property
    def game(self) -> Game:
        """The game after `moves`. A real deck's `untyped` cards stand in for its stock."""
        cards = " ".join([self.deal, *map(str, self.untyped)])
        if self.position is not None:
            game = Game.from_position(self.position, cards, self.rules)
        elif self.real_deck:
            game = Game(_spelled(cards, self.rules, True), self.rules)
        else:
            game = Game(deal_name(self.deal, self.rules.ranks), self.rules)
        game.play_all(self.moves)
        return game

    @property
    def untyped(self) -> tuple[Card, ...]:
        """The cards of a real deck that nobody has seen yet. Any other deal has none."""
        if not self.real_deck:
            return ()
        deck = Deal.from_seed(0, self.rules.ranks)
        cards, typed = (
            {*(deck if self.unseen is None else parse_cards(self.unseen))},
            parse_cards(self.deal),
        )
        if self.unseen is not None and (others := set(typed) - cards):
            raise InputError(f"{min(others)} is dealt, but was not among the unseen cards")
        return tuple(sorted(cards - set(typed)))

    @property
    def _text(self) -> str:
        self._check_stock_is_known()
        start = self.deal if self.position is None else f"{self.position} stock {self.deal or '_'}"
        moves = f" after {' '.join(map(str, self.moves))}" if self.moves else ""
        return f"{start}{moves} under {self.rules}"

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> SavedGame:
        """Read a save, ours or KPatience's. A damaged one raises InputError, naming the fault."""
        with Path(path).open("rb") as file:
            data = file.read(_LIMIT + 1)
        try:
            _check_size(data)
            return parse_save("".join(decoded([data])), Path(path).suffix)
        except AcesHighError as error:
            raise InputError(f"{path} is not a usable save: {error.args[0]}") from None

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
        if self.position is not None:
            fields["position"] = str(self.position)
        if self.unseen is not None:
            fields["unseen"] = self.unseen
        if self.rules.base != Rules(**self.rules.to_dict()).base:
            fields["preset"] = self.rules.base
        stored.write(Path(path), fields)


def _spelled(deal: Any, rules: Rules, is_partial: bool) -> str:
    return " ".join(map(str, parse_cards(deal))) if is_partial else deal_name(deal, rules.ranks)


def _check_typed(game: Game, typed: int, untyped: int) -> None:
    """A real deck's cards must cover its moves, and go no further than part of the next deal."""
    if untyped > len(game.stock) and game.moves:
        dealt = typed + untyped - len(game.stock)
        raise InputError(f"the moves deal {dealt} cards, but the deal has {typed}")
    if untyped < len(game.stock):
        game.play("deal")
        if untyped <= len(game.stock):
            raise InputError(f"the deal has {typed} cards, more than the moves deal")


def is_a_save(path: Path) -> bool:
    """Whether the file at `path` says that it is a save, damaged or not."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        # The marks are ASCII, between the zeros of UTF-16.
        start = file.read(1 << 13).replace(b"\0", b"").decode("latin-1")
    is_ours = f'"{_FORMAT}"' in start or '"real_deck":' in start
    return is_ours or path.suffix == _KPATIENCE or is_kpatience(start)


def is_kpatience(start: str) -> bool:
    """Whether a file that starts so is a save of KPatience."""
    return "<kpat-game" in start[:4096] or "<!DOCTYPE kpat>" in start[:4096]


def _check_size(save: str | bytes) -> None:
    if len(save) > _LIMIT:
        raise InputError("it is too large: the limit for a save is 1 MB")


def parse_save(text: str, suffix: str = "") -> SavedGame:
    _check_size(text)
    words = text.removeprefix("\ufeff").lstrip()
    if not words.startswith("{") and (suffix == _KPATIENCE or "<" in words[:1] or "<kpat" in words):
        deal, moves, position = read_kpatience(words)
        return SavedGame("pysol", deal, moves, position=position)
    try:
        fields = json.loads(words)
    except json.JSONDecodeError as error:
        raise InputError(f"its JSON breaks off or goes wrong at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise InputError("it is not JSON text") from None
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise InputError(f'it lacks "format": "{_FORMAT}"')
    if (version := stored.field(fields, "version", int)) != _VERSION:
        raise InputError(f"it has format version {version}, and this aceshigh reads {_VERSION}")
    rules = stored.rules(fields)
    if "preset" in fields:
        rules = Rules(stored.field(fields, "preset", str), **rules.to_dict())
    return SavedGame(
        rules,
        stored.field(fields, "deal", str),
        stored.field(fields, "moves", str),
        stored.field({"real_deck": False, **fields}, "real_deck", bool),
        stored.field(fields, "position", str) if "position" in fields else None,
        stored.field(fields, "unseen", str) if "unseen" in fields else None,
    )

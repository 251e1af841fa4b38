"""Games saved as readable files."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from ._atomic import replace_text
from ._core import Card, Deal, Move, Rules, parse_cards
from ._game import DealLike, Game, RulesLike
from .errors import AcesHighError, InputError

_FORMAT = "aceshigh-save"
_VERSION = 1
# Far beyond any game, so that the wrong file is refused rather than read into memory.
_MOST_BYTES = 1 << 20

_T = TypeVar("_T")


@dataclass(frozen=True, init=False)
class SavedGame:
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
        rules, deal = Rules.preset(rules), str(deal).strip()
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

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> SavedGame:
        """Read a save. A damaged one raises InputError, which names the file and the fault."""
        with Path(path).open("rb") as file:
            data = file.read(_MOST_BYTES)
        try:
            return cls._from_fields(_fields(data))
        except AcesHighError as error:
            raise InputError(f"{path} is not a usable save: {error}") from None

    @classmethod
    def _from_fields(cls, fields: dict[str, Any]) -> SavedGame:
        return cls(
            _rules(_field(fields, "rules", dict)),
            _field(fields, "deal", str),
            _field(fields, "moves", str),
            _field({"real_deck": False, **fields}, "real_deck", bool),
        )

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
        replace_text(path, json.dumps(fields, indent=2) + "\n")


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


def _fields(data: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(data)
    except json.JSONDecodeError as error:
        raise InputError(f"its JSON breaks off or goes wrong at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise InputError("it is not JSON text") from None
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise InputError(f'it lacks "format": "{_FORMAT}"')
    if (version := _field(fields, "version", int)) != _VERSION:
        raise InputError(f"it has format version {version}, and this aceshigh reads {_VERSION}")
    return fields


def _rules(switches: dict[str, Any]) -> Rules:
    defaults = Rules().to_dict()
    if unknown := switches.keys() - defaults.keys():
        raise InputError(f"no rule is named {min(unknown)!r:.40}")
    return Rules(**{name: _field(switches, name, type(value)) for name, value in defaults.items()})


def _field(fields: dict[str, Any], name: str, kind: type[_T]) -> _T:
    if name not in fields:
        raise InputError(f'"{name}" is missing')
    value = fields[name]
    if type(value) is not kind:
        raise InputError(f'"{name}" cannot be {json.dumps(value):.40}')
    return value

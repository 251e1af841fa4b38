"""Games saved as readable files."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from ._core import Deal, Move, Rules, parse_cards
from ._game import Game
from .errors import AcesHighError, InputError

_FORMAT = "aceshigh-save"
_VERSION = 1
# Far beyond any game, so that the wrong file is refused rather than read into memory.
_MOST_BYTES = 1 << 20

_T = TypeVar("_T")


@dataclass(frozen=True)
class SavedGame:
    """All that it takes to play a game again. Its moves are checked as it is made.

    `deal` is a deal's text. With `real_deck` it holds only the cards dealt so far, since nobody
    knows the order of the others.
    """

    rules: Rules
    deal: str
    moves: tuple[Move, ...] = ()
    real_deck: bool = False

    def __post_init__(self) -> None:
        game = self.game
        if self.real_deck and self.deal.strip():
            typed, dealt = len(parse_cards(self.deal)), 4 * self.rules.ranks - len(game.stock)
            if typed != dealt:
                raise InputError(f"the moves deal {dealt} cards, but the deal has {typed}")
        elif self.real_deck and self.moves:
            raise InputError("there are moves, but no card has been dealt")

    @property
    def game(self) -> Game:
        """The game after `moves`. The stock of a real deck comes in no particular order."""
        game = Game(self._padded_deal() if self.real_deck else self.deal, self.rules)
        game.play_all(self.moves)
        return game

    def _padded_deal(self) -> Deal:
        dealt = parse_cards(self.deal)
        unseen = set(Deal.from_seed(0, self.rules.ranks)) - set(dealt)
        return Deal.parse(" ".join(map(str, [*dealt, *sorted(unseen)])), self.rules.ranks)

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
            tuple(Move(word) for word in _field(fields, "moves", str).split()),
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
        draft = Path(f"{os.fspath(path)}.{os.getpid()}.tmp")
        try:
            with draft.open("w", encoding="utf-8") as file:
                print(json.dumps(fields, indent=2), file=file, flush=True)
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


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

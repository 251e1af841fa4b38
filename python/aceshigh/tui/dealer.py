"""Where new games come from."""

import random
from dataclasses import dataclass

import aceshigh as ah

from .session import Session

# Few enough digits to pass a good deal on to a friend.
_SEEDS = 10**9


@dataclass(frozen=True)
class Dealer:
    rules: ah.Rules
    winnable: bool = False
    difficulty: ah.Band | None = None
    real_deck: bool = False

    def new_game(self) -> Session:
        """A random game. Finding a winnable one can take a moment."""
        if self.real_deck:
            return Session(ah.SavedGame(self.rules, "", real_deck=True))
        seed = random.randrange(_SEEDS)
        if not (self.winnable or self.difficulty):
            return Session(ah.SavedGame(self.rules, seed))
        (found,) = ah.find_deals(1, self.rules, difficulty=self.difficulty, start=seed)
        return Session(ah.SavedGame(self.rules, str(found.seed)), f"winnable, {found.band}")

"""The seeds of the deals of a vector's games, drawn as single environments would draw them."""

import numpy as np
from numpy.typing import NDArray

# A call to a generator costs as much as a whole game, so each draws this many seeds at a time.
_AHEAD = 64


def draw(random: np.random.Generator, count: int) -> NDArray[np.uint64]:
    return random.integers(2**64, size=count, dtype=np.uint64)


class Series:
    """A generator for each game. `source` seeds those that are given no seed of their own."""

    def __init__(self, count: int, source: np.random.Generator) -> None:
        self.source = source
        self._randoms: list[int | np.random.Generator] = list(draw(source, count).tolist())
        self._drawn = np.zeros((count, _AHEAD), np.uint64)
        self._used = np.full(count, _AHEAD)

    def seed(self, game: int, seed: int, is_named: bool) -> None:
        """The game's next deal is that of `seed`, unless it `is_named`. Later ones are drawn."""
        self._randoms[game], self._used[game] = seed, _AHEAD if is_named else _AHEAD - 1
        self._drawn[game, -1] = seed % 2**64

    def __call__(self, where: NDArray[np.intp]) -> NDArray[np.uint64]:
        for game in where[self._used[where] == _AHEAD].tolist():
            self._randoms[game] = random = np.random.default_rng(self._randoms[game])
            self._drawn[game], self._used[game] = draw(random, _AHEAD), 0
        self._used[where] += 1
        seeds: NDArray[np.uint64] = self._drawn[where, self._used[where] - 1]
        return seeds

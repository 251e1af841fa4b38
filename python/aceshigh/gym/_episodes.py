"""What both environments make of `Games`: deals from seeds, observations, rewards and endings."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Integral
from typing import Any, Literal, TypeAlias

import numpy as np
from gymnasium import Space, spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from .._batch.sources import ManyDeals
from .._game import PRESETS, RulesLike
from .._games import Games
from ..errors import InputError

Observation: TypeAlias = dict[str, NDArray[np.int8]]
Reward: TypeAlias = Literal["discard", "win"]

METADATA: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 2}
# Enough for an agent that tries every action at random, without the mask.
PATIENCE = 200
_DEFAULT = PRESETS["aces-high"]

# Knuth's generator for MMIX leads from each seed to the next, and through all 2^64 of them.
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)


class Episodes:
    """One game for each environment. Each has a series of seeds of its own."""

    def __init__(
        self,
        count: int,
        rules: RulesLike | None,
        reward: Reward,
        patience: int,
        render_mode: str | None,
    ) -> None:
        if reward not in ("discard", "win"):
            raise InputError(f"{reward!r} is not a known reward: choose from discard, win")
        if render_mode not in (None, "ansi"):
            raise InputError(f"{render_mode!r} is not a known render_mode: the only one is ansi")
        self.games, self._rules = Games(range(count), rules), rules
        self._reward, self._patience = reward, positive("patience", patience)
        self._seeds = np.zeros(count, np.uint64)
        self.has_begun = False

    def spaces(self) -> tuple[Space[Any], Space[Any]]:
        """Those of one environment's observations and actions."""
        columns = spaces.Box(-1, 51, self.games.columns.shape[1:], np.int8)
        observation = spaces.Dict(columns=columns, unseen=spaces.MultiBinary(52))
        return observation, spaces.Discrete(self.games.legal.shape[1])

    def seed(self, seeds: Mapping[int, int], random: np.random.Generator) -> None:
        """Give some games the seed of their next deal. At first, `random` seeds the others."""
        if not self.has_begun:
            self._seeds = random.integers(2**64, size=len(self._seeds), dtype=np.uint64)
        self._seeds[list(seeds)] = np.array([seed % 2**64 for seed in seeds.values()], np.uint64)

    def begin(self, where: NDArray[np.intp], deals: ManyDeals | None = None) -> None:
        """Deal these games anew: `deals`, or else their next seeds."""
        if self._rules is None and len(where) == len(self.games):
            self._begin_all(deals)
        elif deals is not None:
            self.games.reset(where, deals)
        if deals is None:
            seeds = self._seeds[where]
            self.games._state.reset(where, [seeds])
            self._seeds[where] = seeds * _MULTIPLIER + _INCREMENT
        self.has_begun = True

    def _begin_all(self, deals: ManyDeals | None) -> None:
        """Without given rules, the games are a new batch, whose first deal may bring its own."""
        if deals is None and self.games.rules == _DEFAULT:
            return
        games = Games(range(len(self.games)) if deals is None else deals)
        if len(games) != len(self.games):
            raise InputError(f"give one deal for each game: {len(self.games)}, not {len(games)}")
        if games.columns.shape != self.games.columns.shape:
            cause = f"these games under {games.rules} do not fit the environment's observations"
            raise InputError(cause, {"rules": "make it for their rules"})
        self.games = games

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
        """The rewards, and which games are over and which go nowhere."""
        if not self.has_begun:
            raise ResetNeeded("call reset() before step()")
        state, before = self.games._state, self._score()
        state.attempt(actions)
        over = state.over
        return self._score() - before, over, ~over & (state.idle >= self._patience)

    def observe(self) -> tuple[Observation, dict[str, NDArray[Any]]]:
        """The observations and the infos. Gymnasium's flags are int8."""
        games = self.games
        observation = {"columns": games.columns, "unseen": games.unseen.view(np.int8)}
        mask, left = games.legal.view(np.int8), games.left.astype(np.int64)
        return observation, {"action_mask": mask, "left": left}

    def _score(self) -> NDArray[np.float64]:
        if self._reward == "win":
            return (self.games.won & self.games.over).astype(np.float64)
        return -self.games.left.astype(np.float64)


def positive(name: str, number: Any) -> int:
    if not isinstance(number, Integral) or int(number) < 1:
        raise InputError(f"{name} must be a whole number from 1 up, not {number!r}")
    return int(number)


def options_of(options: Mapping[str, Any] | None, *known: str) -> list[Any]:
    """The value of each of the `known` options of `reset`, or None. Any other is refused."""
    given = dict(options or {})
    values = [given.pop(name, None) for name in known]
    for name in given:
        raise InputError(f"{name!r} is not an option of reset: choose from {', '.join(known)}")
    return values

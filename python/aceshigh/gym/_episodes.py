"""What both environments make of `Games`: deals from seeds, observations, rewards and endings."""

from collections.abc import Callable, Mapping
from numbers import Integral
from typing import Any, Literal, TypeAlias

import numpy as np
from gymnasium import Space, spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from .._core import Chunk
from .._format.reading import Reading
from .._game import PRESETS, RulesLike
from .._input.sources import ManyDeals
from .._vec_game import Games
from ..errors import InputError
from ._picture import picture

Observation: TypeAlias = dict[str, NDArray[np.int8]]
Seeds: TypeAlias = Callable[[NDArray[np.intp]], NDArray[np.uint64]]
Reward: TypeAlias = Literal["discard", "win"]

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}
# Enough for an agent that tries every action at random, without the mask.
PATIENCE = 200
_DEFAULT, _AS_WRITTEN = PRESETS["aces-high"], Reading()


class Episodes:
    """One game for each environment."""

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
        if render_mode not in (None, *METADATA["render_modes"]):
            raise InputError(
                f"{render_mode!r} is not a known render_mode: choose from ansi, rgb_array"
            )
        self._render_mode = render_mode
        self.games, self._rules = Games(range(count), rules), rules
        self._reward, self._patience = reward, positive("patience", patience)
        self.has_begun = False

    def spaces(self) -> tuple[Space[Any], Space[Any]]:
        """Those of one environment's observations and actions."""
        columns = spaces.Box(-1, 51, self.games.columns.shape[1:], np.int8)
        observation = spaces.Dict(columns=columns, unseen=spaces.MultiBinary(52))
        return observation, spaces.Discrete(self.games.legal.shape[1])

    def begin(self, where: NDArray[np.intp], seeds: Seeds, deals: ManyDeals | None = None) -> None:
        """Deal these games anew: `deals`, or else the `seeds` that are drawn for them."""
        if self._rules is None and len(where) == len(self.games):
            self._begin_all(deals)
        elif deals is not None:
            self.games.reset(where, deals)
        if deals is None:
            self.games._reset(where, [Chunk.of(seeds(where), 1, _AS_WRITTEN, None)])
        self.has_begun = True

    def _begin_all(self, deals: ManyDeals | None) -> None:
        """Without given rules, the games are a new batch, whose first deal may bring its own."""
        if deals is None and self.games.rules == _DEFAULT:
            return
        games = Games(range(len(self.games)) if deals is None else deals)
        if len(games) != len(self.games):
            raise InputError(f"give one deal for each game: {len(self.games)}, not {len(games)}")
        if (games.columns.shape, games.legal.shape) != (
            self.games.columns.shape,
            self.games.legal.shape,
        ):
            cause = f"these games under {games.rules} do not fit the environment's spaces"
            raise InputError(cause, {"rules": "make it for their rules"})
        self.games = games

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
        """The rewards, and which games are over and which go nowhere."""
        if not self.has_begun:
            raise ResetNeeded("call reset() before step()")
        before = self._score()
        self.games._attempt(actions)
        over = self.games.over
        return self._score() - before, over, ~over & (self.games._idle >= self._patience)

    def observe(self) -> tuple[Observation, dict[str, NDArray[Any]]]:
        """The observations and the infos. Gymnasium's flags are int8."""
        games = self.games
        observation = {"columns": games.columns, "unseen": games.unseen.view(np.int8)}
        mask, left = games.legal.view(np.int8), games.left.astype(np.int64)
        return observation, {"action_mask": mask, "left": left}

    def render(self) -> tuple[Any, ...] | None:
        """Each table as text or as a picture, if there is a `render_mode`."""
        if self._render_mode == "rgb_array":
            return tuple(map(picture, self.games.columns))
        return tuple(map(str, self.games)) if self._render_mode else None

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

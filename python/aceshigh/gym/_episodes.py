"""What both environments make of `Games`: deals from seeds, observations, rewards and endings."""

from collections.abc import Callable, Mapping, Sequence
from numbers import Integral
from typing import Any, Literal, TypeAlias, get_args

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

Observation: TypeAlias = Literal["cards", "features"]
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
        observation: Observation,
        choices_only: bool,
        patience: int,
        render_mode: str | None,
    ) -> None:
        _check_choice("reward", reward, get_args(Reward))
        _check_choice("observation", observation, get_args(Observation))
        if render_mode is not None:
            _check_choice("render_mode", render_mode, METADATA["render_modes"])
        if not isinstance(choices_only, bool | np.bool_):
            raise InputError(f"choices_only must be True or False, not {choices_only!r}")
        self._observation, self._render_mode = observation, render_mode
        self.games, self._rules = Games(range(count), rules), rules
        self._reward, self._patience = reward, min(positive("patience", patience), 2**32 - 1)
        # `reset` gives no reward, so what its obvious moves earn is owed until the next step.
        self._choices_only, self._owed = choices_only, np.zeros(count)
        self.has_begun = False

    def spaces(self) -> tuple[Space[Any], Space[Any]]:
        """Those of one environment's observations and actions."""
        columns = spaces.Box(-1, 51, self.games.columns.shape[1:], np.int8)
        observation: Space[Any] = spaces.Dict(columns=columns, unseen=spaces.MultiBinary(52))
        if self._observation == "features":
            observation = spaces.Box(0, 1, self.games.features.shape[1:], np.float32)
        return observation, spaces.Discrete(self.games.legal.shape[1])

    def begin(self, where: NDArray[np.intp], seeds: Seeds, deals: ManyDeals | None = None) -> None:
        """Deal these games anew: `deals`, or else the `seeds` that are drawn for them."""
        if self._rules is None and len(where) == len(self.games):
            self._begin_all(deals)
        elif deals is not None:
            self.games.reset(where, deals)
        if deals is None:
            self.games._reset(where, [Chunk.of(seeds(where), 1, _AS_WRITTEN, None)])
        if self._choices_only:
            before, self._owed[where] = self._score(), 0
            self.games.play_obvious_moves()
            self._owed += self._score() - before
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
        if self._choices_only:
            self.games.play_obvious_moves()
            before = before - self._owed
            self._owed.fill(0)
        rewards = (self._score() - before).astype(np.float64)
        return rewards, self.games.over, self.games._stalled(self._patience)

    def observe(self) -> tuple[Any, dict[str, NDArray[Any]]]:
        """The observations and the infos. Gymnasium's flags are int8."""
        games = self.games
        mask, left = games.legal.view(np.int8), games.left.astype(np.int64)
        info: dict[str, NDArray[Any]] = {"action_mask": mask, "left": left}
        if self._observation == "features":
            return games.features, info
        return {"columns": games.columns, "unseen": games.unseen.view(np.int8)}, info

    def part(self, observations: Any, game: int) -> Any:
        """One game's observation. It is a copy, or it would keep those of all the games alive."""
        if self._observation == "features":
            return observations[game].copy()
        return {name: values[game].copy() for name, values in observations.items()}

    def render(self) -> tuple[Any, ...] | None:
        """Each table as text or as a picture, if there is a `render_mode`."""
        if self._render_mode == "rgb_array":
            return tuple(map(picture, self.games.columns))
        return tuple(map(str, self.games)) if self._render_mode else None

    def _score(self) -> NDArray[Any]:
        if self._reward == "win":
            return (self.games.won & self.games.over).view(np.int8)
        return -self.games.left


def _check_choice(name: str, given: object, known: Sequence[str]) -> None:
    if not isinstance(given, str) or given not in known:
        raise InputError(f"{given!r} is not a known {name}: choose from {', '.join(known)}")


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

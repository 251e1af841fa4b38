"""The environment of many games, which steps them all in one call."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._game import RulesLike
from .._vec_game import Games
from ..errors import InputError
from ._episodes import METADATA, PATIENCE, Episodes, Observation, Reward, options_of, positive
from ._seeds import Series


class AcesHighVectorEnv(VectorEnv[Any, ArrayLike, NDArray[Any]]):
    """`num_envs` of `AcesHighEnv`. It plays as Gymnasium's `SyncVectorEnv` of them would."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        rules: RulesLike | None = None,
        *,
        reward: Reward = "discard",
        observation: Observation = "cards",
        choices_only: bool = False,
        patience: int = PATIENCE,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
    ) -> None:
        self.num_envs, self.render_mode = positive("num_envs", num_envs), render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = METADATA | {"autoreset_mode": self.autoreset_mode}
        self._episodes = Episodes(
            self.num_envs, rules, reward, observation, choices_only, patience, render_mode
        )
        self.single_observation_space, self.single_action_space = self._episodes.spaces()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        unlimited = max_episode_steps in (None, -1)
        self._most_steps = 2**62 if unlimited else positive("max_episode_steps", max_episode_steps)
        self._steps = np.zeros(self.num_envs, np.int64)
        self._seeds: Series | None = None
        self._ended = np.zeros(self.num_envs, np.bool_)

    @property
    def games(self) -> Games:
        """The games being played."""
        return self._episodes.games

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Any, dict[str, Any]]:
        """Deal anew. Game i gets the deck of `seed` + i, or of the i-th of a list of seeds.

        The option "reset_mask" picks only some games, and "deals" names a deal for each of those.
        """
        mask, deals = options_of(options, "reset_mask", "deals")
        where = np.flatnonzero(picked := self._checked(mask))
        if seed is None or (isinstance(seed, int) and seed >= 0):
            if seed is not None and picked.all():
                super().reset(seed=seed)
            seeds = {} if seed is None else {game: seed + game for game in where.tolist()}
        else:
            seeds = self._listed(seed, where)
        for game, first in seeds.items():
            self._series().seed(game, first, is_named=deals is not None)
        self._begin(where, deals)
        observation, info = self._episodes.observe()
        return observation, _only(info, picked)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Any, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Play an action in each game, and deal anew as `autoreset_mode` says."""
        waiting = np.flatnonzero(self._ended)
        if waiting.size and self.autoreset_mode == AutoresetMode.DISABLED:
            raise ResetNeeded(f"game {waiting[0]} has ended: reset it with the option reset_mask")
        rewards, terminated, truncated = self._episodes.step(actions)
        self._steps += 1
        truncated |= self._steps >= self._most_steps
        rewards[waiting], terminated[waiting], truncated[waiting] = 0, False, False
        self._ended = terminated | truncated
        final = {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and self._ended.any():
            final, waiting = self._final(), np.flatnonzero(self._ended)
        if waiting.size:
            self._begin(waiting)
        observation, info = self._episodes.observe()
        info = _flagged(info, np.ones(self.num_envs, np.bool_))
        return observation, rewards, terminated, truncated, info | final

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal in each game."""
        return self.games.legal

    def render(self) -> Any:
        """Each table as text or as a picture, by `render_mode`."""
        return self._episodes.render()

    def _series(self) -> Series:
        if self._seeds is None or self._seeds.source is not self.np_random:
            self._seeds = Series(self.num_envs, self.np_random)
        return self._seeds

    def _begin(self, where: NDArray[np.intp], deals: Any = None) -> None:
        self._episodes.begin(where, self._series(), deals)
        self._steps[where], self._ended[where] = 0, False

    def _final(self) -> dict[str, Any]:
        """The last observation and info of each episode that has just ended."""
        observation, info = self._episodes.observe()
        last = np.full(self.num_envs, None)
        for game in np.flatnonzero(self._ended).tolist():
            last[game] = self._episodes.part(observation, game)
        return _flagged({"final_obs": last, "final_info": _only(info, self._ended)}, self._ended)

    def _checked(self, mask: Any) -> NDArray[np.bool_]:
        picked = np.ones(self.num_envs, np.bool_) if mask is None else np.asarray(mask)
        if picked.dtype != np.bool_ or picked.shape != (self.num_envs,):
            raise InputError(
                f"reset_mask must be bool of shape ({self.num_envs},), "
                f"not {picked.dtype} of shape {picked.shape}"
            )
        if not (self._episodes.has_begun or picked.all()):
            raise ResetNeeded("reset all the games before some of them")
        return picked

    def _listed(self, seeds: Any, where: NDArray[np.intp]) -> dict[int, int]:
        fits = np.shape(seeds) == (self.num_envs,)
        if not fits or any(s is not None and (not hasattr(s, "__index__") or s < 0) for s in seeds):
            raise InputError(f"seed must be an int from 0 up, or a list of {self.num_envs} of them")
        return {game: int(seeds[game]) for game in where.tolist() if seeds[game] is not None}


def _only(info: dict[str, Any], present: NDArray[np.bool_]) -> dict[str, Any]:
    """The info of only some environments."""
    for values in info.values():
        values[~present] = 0
    return _flagged(info, present)


def _flagged(info: dict[str, Any], present: NDArray[np.bool_]) -> dict[str, Any]:
    """Beside each key of a vector's info, `_key` tells which environments have it."""
    return info | {f"_{name}": present.copy() for name in info}

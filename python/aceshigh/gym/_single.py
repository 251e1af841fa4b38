"""The environment of one game."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .._game import RulesLike
from .._vec_game import Games
from ._episodes import METADATA, PATIENCE, Episodes, Observation, Reward, options_of
from ._seeds import draw


class AcesHighEnv(gymnasium.Env[Any, Any]):
    """One game, with the actions of `Games`. An illegal one leaves the table as it is.

    The `reward` is 1 for each "discard", or 1 at the end of a "win". An episode is truncated after
    `patience` steps in a row without a deal or a discard. The `observation` is the "cards", or
    their "features" for a plain network. With `choices_only`, `reset` and `step` go on through
    every `obvious_move`, and the first step also gives the reward for those of `reset`.
    """

    metadata = METADATA

    def __init__(
        self,
        rules: RulesLike | None = None,
        *,
        reward: Reward = "discard",
        observation: Observation = "cards",
        choices_only: bool = False,
        patience: int = PATIENCE,
        render_mode: str | None = None,
    ) -> None:
        self._episodes = Episodes(
            1, rules, reward, observation, choices_only, patience, render_mode
        )
        self.observation_space, self.action_space = self._episodes.spaces()
        # Gymnasium's vector environments write into this.
        self.metadata, self.render_mode = dict(METADATA), render_mode

    @property
    def games(self) -> Games:
        """The game being played, as `Games` of one."""
        return self._episodes.games

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Deal the deck of `seed`, or of a seed that `np_random` draws.

        The option "deal" names a deal in place of that.
        """
        (deal,) = options_of(options, "deal")
        super().reset(seed=seed)

        def seeds(_: object) -> NDArray[np.uint64]:
            return draw(self.np_random, 1) if seed is None else np.array([seed % 2**64], np.uint64)

        self._episodes.begin(np.arange(1), seeds, None if deal is None else [deal])
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Play one action, if it is legal."""
        reward, terminated, truncated = self._episodes.step(np.asarray(action)[np.newaxis])
        observation, info = self._observe()
        return observation, reward.item(), terminated.item(), truncated.item(), info

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal."""
        return self.games.legal.ravel()

    def render(self) -> Any:
        """The table as text or as a picture, by `render_mode`."""
        frames = self._episodes.render()
        return frames and frames[0]

    def _observe(self) -> tuple[Any, dict[str, Any]]:
        observation, info = self._episodes.observe()
        own = {"action_mask": info["action_mask"][0], "left": info["left"].item()}
        return self._episodes.part(observation, 0), own

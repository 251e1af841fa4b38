"""Gymnasium environments on `Games`: `gymnasium.make("aceshigh.gym:AcesHigh-v0")` or `make_vec`."""

from .._extras import require

_gymnasium = require("gymnasium")

from ._single import AcesHighEnv  # noqa: E402
from ._vector import AcesHighVectorEnv  # noqa: E402

__all__ = ["AcesHighEnv", "AcesHighVectorEnv"]

_gymnasium.register(
    "AcesHigh-v0",
    entry_point="aceshigh.gym:AcesHighEnv",
    vector_entry_point="aceshigh.gym:AcesHighVectorEnv",
)

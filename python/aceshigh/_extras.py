"""The optional packages."""

from importlib import import_module
from typing import Any

from .errors import MissingExtraError

_EXTRAS = {
    "distributed": ("dask", "a Dask cluster"),
    "gymnasium": ("gym", "the environment"),
    "matplotlib": ("plot", "a plot"),
    "pyarrow": ("parquet", "Parquet"),
}


def require(module: str) -> Any:
    """Import `module`, or say how to install it."""
    package = module.partition(".")[0]
    extra, feature = _EXTRAS[package]
    try:
        import_module(package)
        return import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            f'{feature} needs {package} ({error}): pip install "aceshigh[{extra}]"'
        ) from error

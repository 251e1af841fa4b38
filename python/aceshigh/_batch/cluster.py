"""Connecting to a running Dask cluster."""

import warnings
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any

import aceshigh

from ..errors import ClusterError, InputError
from .extras import require
from .remote import check_version


@contextmanager
def dask_executor(address: str, *, timeout: float = 10) -> Iterator[Executor]:
    """An executor on the Dask scheduler at `address`, once its workers' versions are checked.

    `timeout` is how many seconds to wait for the scheduler.
    """
    with _connect(address, timeout) as client:
        _check_versions(client)
        yield client.get_executor(pure=False)


def _connect(address: str, timeout: float) -> Any:
    distributed = require("distributed")
    if not address.strip():
        # Given nothing, Dask would start a cluster of its own.
        raise InputError("the scheduler's address is blank: write it like tcp://HOST:8786")
    try:
        return distributed.Client(address, timeout=timeout, set_as_default=False)
    except (ValueError, TypeError) as error:
        raise InputError(f"{address!r} is no address like tcp://HOST:8786: {error}") from error
    except Exception as error:
        raise ClusterError(f"cannot reach a Dask scheduler at {address}: {error}") from error


def _check_versions(client: Any) -> None:
    # Nested, so that it travels by value and runs where the package is missing.
    def installed() -> str | None:
        try:
            import aceshigh
        except ImportError:
            return None
        return aceshigh.__version__

    # A worker that leaves just now is no error; each task checks its worker again.
    versions = client.run(installed, on_error="ignore")
    for worker, version in versions.items():
        check_version(version, aceshigh.__version__, f"the worker at {worker}")
    if client.run_on_scheduler(installed) is None:
        raise ClusterError("the scheduler lacks aceshigh: install it there, as on the workers")
    if not versions:
        warnings.warn("the cluster has no workers yet: waiting for one", stacklevel=1)

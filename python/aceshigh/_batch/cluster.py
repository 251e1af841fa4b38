"""Connecting to a running Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from .._core import VERSION
from .._extras import require
from ..errors import ClusterError, InputError, warn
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
    # A function of the standard library travels by its name, and runs where aceshigh is missing.
    # A worker that leaves just now is no error; each task checks its worker again.
    versions = client.run(version, "aceshigh", on_error="return")
    for worker, found in versions.items():
        if isinstance(found, str | PackageNotFoundError):
            installed = found if isinstance(found, str) else None
            check_version(installed, VERSION, f"the worker at {worker}")
    try:
        client.run_on_scheduler(version, "aceshigh")
    except PackageNotFoundError:
        cause = "the scheduler lacks aceshigh: install it there, as on the workers"
        raise ClusterError(cause) from None
    if not versions:
        warn("the cluster has no workers yet: waiting for one")

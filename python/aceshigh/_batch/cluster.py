"""Connecting to a running Dask cluster, and checking that it can do our work."""

import sysconfig
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any

from .._core import VERSION
from .._extras import require
from ..errors import ClusterError, InputError, warn


@contextmanager
def dask_executor(address: str, *, timeout: float = 10) -> Iterator[Executor]:
    """An executor on the Dask scheduler at `address`, once its workers' versions are checked.

    `timeout` is how many seconds to wait for the scheduler.
    """
    distributed = require("distributed")
    if not address.strip():
        # Given nothing, Dask would start a cluster of its own.
        raise InputError("the scheduler's address is blank: write it like tcp://HOST:8786")
    try:
        client = distributed.Client(address, timeout=timeout, set_as_default=False)
    except (ValueError, TypeError) as error:
        raise InputError(f"{address!r} is no address like tcp://HOST:8786: {error}") from error
    except Exception as error:
        raise ClusterError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        _check_versions(client)
        yield client.get_executor(pure=False)


def check_version(found: str | None, wanted: str, worker: str = "a worker") -> None:
    if found != wanted:
        has = "lacks aceshigh" if found is None else f"has aceshigh {found}"
        raise ClusterError(f"{worker} {has}: install version {wanted} on every worker")


def check_connected(executor: Executor) -> None:
    """Dask never finishes a future whose scheduler died while its result was being fetched."""
    if getattr(_client(executor), "status", None) in ("connecting", "closing", "closed"):
        raise ClusterError("the connection to the Dask scheduler was lost")


def check_pythons(executor: Executor) -> None:
    """Dask may send a function as bytecode, which would crash any other version of Python."""
    if hasattr(client := _client(executor), "run_on_scheduler"):
        python = sysconfig.get_python_version
        theirs = {client.run_on_scheduler(python), *client.run(python, on_error="ignore").values()}
        if others := theirs - {python()}:
            raise ClusterError(
                f"this is Python {python()} and the cluster has {min(others)}, so a function "
                "cannot be sent there: give the player as file.py:function"
            )


def _client(executor: Executor) -> Any:
    return getattr(executor, "_client", None)


def _check_versions(client: Any) -> None:
    from importlib.metadata import PackageNotFoundError, version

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

import io
import pickle
import socket
import subprocess
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing import get_context
from types import SimpleNamespace

import distributed
import numpy as np
import pytest

import aceshigh as ah
from aceshigh._batch import remote
from batches import FLAGS, RULES, running

SEEDS = range(100, 3100)


class Watched(ThreadPoolExecutor):
    """Notes what travels."""

    def __init__(self):
        super().__init__(2)
        self.functions, self.tasks, self.futures = set(), [], []

    def submit(self, function, *arguments):
        self.functions.add(function)
        self.tasks.append(arguments)
        self.futures.append(super().submit(function, *arguments))
        return self.futures[-1]


def test_seeds_travel_as_ranges_and_odds_get_back_only_counts():
    with Watched() as pool:
        assert ah.odds(SEEDS, RULES, goal="score", executor=pool) == ah.odds(
            SEEDS, RULES, goal="score"
        )
    runs = [(task[2].run_start, len(task[2])) for task in pool.tasks]
    assert [first + at for first, count in runs for at in range(count)] == list(SEEDS)
    assert {type(future.result()[1]) for future in pool.futures} == {Counter}


class Portable(pickle.Unpickler):
    """Refuses what another Python, or another NumPy, might not load."""

    def find_class(self, module, name):
        assert module.partition(".")[0] in {"aceshigh", "builtins", "collections"}, (module, name)
        return super().find_class(module, name)


@pytest.mark.parametrize("run", [ah.odds, partial(ah.solve_many, moves=True)])
@pytest.mark.parametrize("deals", [np.arange(9), [1, 2], ["1", "2"]])
def test_nothing_travels_that_depends_on_the_version_of_python(tmp_path, run, deals):
    (tmp_path / "mine.py").write_text("def pick(view): return view.legal_moves()[0]")
    options = {"max_nodes": np.int64(99), "threads": np.int64(1)}
    with Watched() as pool:
        for player in "perfect", f"{tmp_path}/mine.py:pick":
            run(deals, RULES, player=player, executor=pool, **options)
    sent = [pool.functions, pool.tasks, [future.result() for future in pool.futures]]
    assert Portable(io.BytesIO(pickle.dumps(sent))).load()[0] == {remote.work}


def test_few_tasks_run_ahead_of_the_reader():
    with Watched() as pool:
        chunks = ah.solve_chunks(range(10**15), RULES, executor=pool)
        for taken, _ in zip(range(1, 6), chunks, strict=False):
            assert len(pool.tasks) <= taken + 10
        chunks.close()


def test_the_tasks_in_flight_grow_with_the_workers_at_work(monkeypatch):
    clock = iter([0.0] + [10.0] * 1000)
    monkeypatch.setattr(remote, "time", SimpleNamespace(monotonic=clock.__next__))
    pace = remote._Pace(largest=10**6)
    for _ in range(1000):
        pace.note(5000, seconds=1.0)
    assert 200 <= pace.in_flight <= 400
    assert pace.task_size == 5000


def test_a_process_pool_gives_the_local_results():
    def deals():
        return ah.read_deals(io.StringIO("id,seed\n" + "a,1\nb,x\nc,2\n" * 40), on_invalid=repr)

    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        remotely = ah.solve_many(deals(), RULES, moves=True, executor=pool)
    assert remotely == ah.solve_many(deals(), RULES, moves=True)
    with pytest.raises(ah.ClusterError, match="took no more work"):
        ah.odds(5, executor=pool)


def test_the_rows_above_a_bad_one_are_answered():
    output, deals = io.BytesIO(), ah.read_deals(io.StringIO("1\n2\nx\n"))
    with ThreadPoolExecutor() as pool, pytest.raises(ah.InputError, match="line 3"):
        ah.solve_to_file(deals, output, RULES, executor=pool)
    assert output.getvalue().count(b"\n") == 3


def free_address():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"tcp://127.0.0.1:{probe.getsockname()[1]}"


@contextmanager
def dask(role, *arguments):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    loopback = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with running(*arguments, *loopback, module=f"distributed.cli.dask_{role}", **quiet) as process:
        yield process


@contextmanager
def real_cluster(scratch, size):
    """A scheduler and some worker processes."""
    address = free_address()
    worker = [address, "--host", "127.0.0.1", "--nthreads", 1, "--no-nanny"]
    with ExitStack() as stack:
        scheduler = stack.enter_context(dask("scheduler", "--host", address))
        workers = [
            stack.enter_context(dask("worker", *worker, "--local-directory", scratch))
            for _ in range(size)
        ]
        client = stack.enter_context(distributed.Client(address, timeout=120, set_as_default=False))
        client.wait_for_workers(size, timeout=120)
        yield SimpleNamespace(address=address, client=client, scheduler=scheduler, workers=workers)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """For tests that leave it as they found it."""
    with real_cluster(tmp_path_factory.mktemp("dask"), 1) as shared:
        yield shared


@pytest.mark.parametrize("command", [["batch", "--moves"], ["odds", "--json", "--goal", "score"]])
def test_a_cluster_gives_the_local_results(cli, cluster, command):
    arguments = [*command, "--deals", 3000, *FLAGS]
    before = len(cluster.client.get_task_stream())
    result = cli(*arguments, "--scheduler", cluster.address)
    assert (result.stdout, result.stderr) == (cli(*arguments).stdout, "")
    assert len(cluster.client.get_task_stream()) > before


def test_a_worker_with_another_version_is_a_clear_error(cli, cluster):
    def pose_as(version):
        __import__("aceshigh")._core.VERSION = version

    cluster.client.run(pose_as, "0.0.1")
    try:
        result = cli("odds", "--scheduler", cluster.address, *FLAGS)
        with pytest.raises(ah.ClusterError, match=r"a worker has aceshigh 0\.0\.1"):
            ah.odds(100, RULES, executor=cluster.client.get_executor())
    finally:
        cluster.client.run(pose_as, ah.__version__)
    assert result.exit_code == 1
    assert f"has aceshigh 0.0.1: install version {ah.__version__}" in result.stderr


def test_a_function_is_not_sent_to_another_python(cluster):
    def pose_as(version):
        __import__("sysconfig")._PY_VERSION_SHORT = version

    def play():
        executor = cluster.client.get_executor()
        return ah.odds(9, RULES, player=lambda view: view.legal_moves()[0], executor=executor)

    cluster.client.run(pose_as, "3.99")
    try:
        with pytest.raises(ah.ClusterError, match=r"the cluster has 3\.99.*file\.py:function"):
            play()
    finally:
        cluster.client.run(pose_as, __import__("sysconfig").get_python_version())
    assert play().deals == 9


def test_a_worker_killed_midway_changes_nothing(tmp_path):
    def kill(done, total):
        if 0 < done < total:
            cluster.workers[0].kill()

    with real_cluster(tmp_path, 2) as cluster:
        seeds, executor = range(30_000), cluster.client.get_executor()
        results = ah.solve_many(seeds, RULES, executor=executor, progress=kill)
        assert cluster.workers[0].wait(timeout=60) != 0
    assert results == ah.solve_many(seeds, RULES)


def test_a_future_that_dask_orphans_is_not_awaited_for_ever():
    class Orphaning(Executor):
        _client = SimpleNamespace(status="closed")

        def submit(self, *task):
            return Future()

    with pytest.raises(ah.ClusterError, match="connection to the Dask scheduler was lost"):
        ah.odds(100, executor=Orphaning())


def test_a_scheduler_that_dies_midway_is_a_clear_error(tmp_path):
    def kill(done, total):
        if done:
            cluster.scheduler.kill()

    with (
        real_cluster(tmp_path, 1) as cluster,
        pytest.raises(ah.ClusterError, match=r"scheduler|no more work"),
        ah.dask_executor(cluster.address, timeout=1) as executor,
    ):
        ah.odds(10**15, RULES, executor=executor, progress=kill)


def test_an_unreachable_scheduler_is_a_clear_error(refused):
    address = free_address()
    with (
        pytest.raises(ah.ClusterError, match=f"cannot reach a Dask scheduler at {address}"),
        ah.dask_executor(address, timeout=0.2),
    ):
        pass
    assert "tcp://HOST:8786" in refused("odds", "--scheduler", "pigeon://127.0.0.1:1")
    assert "blank" in refused("odds", "--scheduler", "")

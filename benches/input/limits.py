"""Time and peak memory on inputs that are small on disk or very wide, at two sizes. Needs Linux.

python benches/input/limits.py
"""

import os
import resource
import subprocess
import sys
import tempfile
from multiprocessing import get_context
from pathlib import Path

import aceshigh as ah

# On the data segment and private mappings, since pyarrow reserves far more than it uses.
CAP = 1_500_000_000
CARDS = str(ah.Deal(7)).split()


def repeated_text(path, scale, nested=False):
    import pyarrow.parquet

    rows = 20_000 * scale
    notes = pyarrow.DictionaryArray.from_arrays([0] * rows, ["x" * 10**6])
    notes = pyarrow.ListArray.from_arrays(range(rows + 1), notes) if nested else notes
    table = pyarrow.table({"seed": [7] * rows, "note": notes})
    pyarrow.parquet.write_table(table, path, store_schema=False, dictionary_pagesize_limit=10**7)


def repeated_text_in_lists(path, scale):
    repeated_text(path, scale, nested=True)


def wide_table(path, scale):
    width = 10_000 * scale
    row = ",".join((CARDS * width)[:width])
    path.write_text(",".join(f"c{n}" for n in range(width)) + f"\n{row}" * 20)


def wide_and_unnamed(path, scale):
    path.write_text((",x,".join(CARDS * 200 * scale) + "\n") * 20)


def large_save(path, scale):
    ah.SavedGame("aces-up", 7).write(path)
    path.write_text(path.read_text() + " " * 2_000_000 * scale)


def measure(make, scale, path):
    # In a process of its own, whose memory the command does not inherit.
    (maker := get_context("spawn").Process(target=make, args=[path, scale])).start()
    maker.join()
    words = ["solve", path] if make is large_save else ["batch", path, "--rules", "open"]
    process = subprocess.Popen(
        [sys.executable, "-m", "aceshigh", *words],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP)),
    )
    message = process.stderr.read().decode().rpartition(f"{path}")[2].strip(": \n")
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in (0, 2), message
    size, seconds = path.stat().st_size / 1e6, usage.ru_utime + usage.ru_stime
    name, peak = make.__name__.replace("_", " "), usage.ru_maxrss / 1024
    print(
        f"{name:24}{size:7.2f} MB {seconds:6.2f} CPU s {peak:5.0f} MB  {message[:50] or 'solved'}"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for make in repeated_text, repeated_text_in_lists, wide_table, wide_and_unnamed, large_save:
            for scale in 1, 10:
                measure(make, scale, Path(scratch, "input"))

"""Peak memory of `aceshigh batch` as its input grows tenfold. Needs POSIX.

python benches/batch/memory.py [seeds] [file] [document]
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import aceshigh as ah


def report(label, rows, output, *arguments):
    command = [sys.executable, "-m", "aceshigh", "batch", "--threads", "2", *arguments]
    command += ["--goal", "win"]
    process = subprocess.Popen([*command, "--output", output, "--force"])
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0
    assert json.loads(Path(f"{output}.meta.json").read_text())["rows"] == rows
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    seconds = usage.ru_utime + usage.ru_stime
    print(f"{label:28}{rows:>12,} rows {peak / 1e6:6.0f} MB {seconds:7.1f} CPU s", flush=True)


def seeds(folder):
    for rules in ["aces-high", "aces-up"]:
        for rows in [10**5, 10**6]:
            flags = ["--deals", str(rows), "--rules", rules]
            report(f"seeds, {rules}", rows, folder / "out.csv", *flags)
    for rows in [10**6, 10**7]:
        flags = ["--deals", str(rows), "--rules", "open"]
        report("seeds to parquet", rows, folder / "out.parquet", *flags)


def file(folder):
    """Under `open` the search is trivial, which leaves the reading and the writing."""
    decks = [str(ah.Deal.from_seed(seed)) for seed in range(1000)]
    path = folder / "decks.csv"
    for rows in [10**6, 10**7]:
        with path.open("w") as table:
            table.write("id,deck\n")
            table.writelines(f"{row},{decks[row % len(decks)]}\n" for row in range(rows))
        report("decks", rows, folder / "out.csv", path, "--rules", "open")


def document(folder):
    """Just under the limit of 32 MB. The smaller its items, the more a parser has to hold."""
    path = folder / "deals.json"
    cards = str(ah.Deal.from_seed(7)).split()
    for label, item in [("seeds", 7), ("objects", {"seed": 7}), ("lists of cards", cards)]:
        text = json.dumps(item, separators=(",", ":"))
        rows = 31_000_000 // (len(text) + 1)
        with path.open("w") as file:
            file.writelines(f"{',' if row else '['}{text}" for row in range(rows))
            file.write("]")
        report(f"31 MB of JSON {label}", rows, folder / "out.csv", path, "--rules", "open")


if __name__ == "__main__":
    for name in sys.argv[1:] or ["seeds", "file", "document"]:
        with tempfile.TemporaryDirectory() as scratch:
            {"seeds": seeds, "file": file, "document": document}[name](Path(scratch))

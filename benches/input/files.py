"""Wall time of `aceshigh batch` on a CSV of decks, over that of the same deals by seed.

python benches/input/files.py [DEALS [ROUNDS]]
"""

import csv
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import aceshigh as ah


def seconds(output, *source):
    command = [sys.executable, "-m", "aceshigh", "batch", *source, "--rules", "classic"]
    # Verdicts are the cheapest answers, and so show the most of the reading.
    command += ["--goal", "win"]
    output.unlink(missing_ok=True)
    began = time.perf_counter()
    subprocess.run([*command, "--threads", "2", "--output", output, "--force"], check=True)
    return time.perf_counter() - began


def statuses(path):
    with path.open() as file:
        return [row["status"] for row in csv.DictReader(file)]


def main(deals="1000000", rounds="7"):
    with tempfile.TemporaryDirectory() as scratch:
        decks, by_seed, by_deck = (Path(scratch, f"{name}.csv") for name in ("in", "one", "other"))
        with decks.open("w") as table:
            table.write("id,deck\n")
            table.writelines(f"{seed},{ah.Deal.from_seed(seed)}\n" for seed in range(int(deals)))
        # The two take turns, so that a busy spell of the machine slows both.
        pairs = [
            (seconds(by_seed, "--deals", deals), seconds(by_deck, decks))
            for _ in range(int(rounds))
        ]
        assert statuses(by_seed) == statuses(by_deck)
    ratios = sorted(file / seeds for seeds, file in pairs)
    seeds, file = map(statistics.median, zip(*pairs, strict=True))
    print(f"seeds {seeds:.2f} s, decks {file:.2f} s")
    print(f"ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main(*sys.argv[1:])

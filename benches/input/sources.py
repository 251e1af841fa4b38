"""How many times as fast each source of deals is read as by another build, in wall time.

python benches/input/sources.py OTHER_PYTHON [DEALS]

Each source goes through `decks`, which does next to nothing but read. The two builds take turns.
"""

import json
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

import numpy as np
import pandas
import polars

import aceshigh as ah

ROUNDS = 5


def write_files(folder, count):
    seeds = np.arange(count) * 7919 + 10**9
    frame = pandas.DataFrame({"id": range(count), "deck": [str(ah.Deal(it)) for it in seeds]})
    noted = pandas.DataFrame({"seed": seeds, "note": "close one", "score": seeds % 49})
    noted.to_csv(folder / "seeds.csv", index=False)
    frame.to_csv(folder / "decks.csv", index=False)
    frame.to_json(folder / "decks.jsonl", orient="records", lines=True)
    frame.to_parquet(folder / "decks.parquet")
    frame[: count // 10].to_excel(folder / "decks.xlsx", index=False)
    (folder / "seeds.txt").write_text("\n".join(map(str, seeds)))
    (folder / "decks.txt").write_text("\n".join(frame.deck))
    cards = frame[: count // 50].assign(deck=frame.deck.str.split()).explode("deck")
    cards.set_axis(["deal", "card"], axis=1).to_csv(folder / "cards.csv", index=False)
    np.save(folder / "decks.npy", ah.decks(seeds))


def sources(folder, count):
    seeds = np.arange(count) * 7919 + 10**9
    texts = (folder / "decks.txt").read_text().splitlines()
    return {
        "array": seeds,
        "dict": {"seed": seeds},
        "pandas": pandas.DataFrame({"seed": seeds, "score": seeds / 2}),
        "Polars": polars.DataFrame({"seed": seeds}),
        "list of seeds": seeds.tolist(),
        "list of decks": texts,
        "array of decks": ah.decks(seeds),
        "frame of decks": pandas.DataFrame({"deck": texts}),
    } | {path.name: ah.read_deals(path) for path in sorted(folder.iterdir())}


def serve(folder, count):
    """Answer each name on standard input with its seconds, and a checksum of its decks."""
    known = sources(Path(folder), int(count))
    print(json.dumps(list(known)), flush=True)
    for line in sys.stdin:
        began = time.perf_counter()
        decks = ah.decks(known[line.strip()])
        print(json.dumps([time.perf_counter() - began, zlib.crc32(decks)]), flush=True)


def take_turn(build, name):
    print(name, file=build.stdin, flush=True)
    return json.loads(build.stdout.readline())


def main(other, count="200000"):
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), int(count))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        builds = [
            subprocess.Popen([python, __file__, "--serve", folder, count], **pipes)
            for python in (sys.executable, other)
        ]
        names, _ = (json.loads(build.stdout.readline()) for build in builds)
        print(f"{'':16}{'ms':>8}{'the other':>11}{'times as fast':>15}")
        for name in names:
            turns = [[take_turn(build, name) for build in builds] for _ in range(ROUNDS)]
            assert len({checksum for pair in turns for _, checksum in pair}) == 1, name
            ours, theirs = (min(pair[at][0] for pair in turns) for at in (0, 1))
            print(f"{name:16}{1000 * ours:8.1f}{1000 * theirs:11.1f}{theirs / ours:15.2f}")
        for build in builds:
            build.communicate()


if __name__ == "__main__":
    serve(*sys.argv[2:]) if sys.argv[1] == "--serve" else main(*sys.argv[1:])

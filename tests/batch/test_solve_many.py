import _thread
import multiprocessing
import pickle
import subprocess
import sys
from itertools import islice

import numpy as np
import pandas
import polars
import pytest

import aceshigh as ah
from aceshigh._input import sources
from batches import RULES, posix_only

SEEDS = range(40, 140)
DEALS = [ah.Deal.from_seed(seed, RULES.ranks) for seed in SEEDS]
DECKS = np.array([list(bytes(deal)) for deal in DEALS], np.uint8)


def scores(deals, **options):
    return ah.solve_many(deals, RULES, goal="score", **options)


def test_each_row_is_what_solve_gives():
    results = scores(SEEDS, moves=True)
    alone = [ah.solve(seed, RULES) for seed in SEEDS]
    assert results.status.tolist() == [solution.status for solution in alone]
    assert results.left.tolist() == [solution.left for solution in alone]
    assert results.winnable.tolist() == [solution.winnable for solution in alone]
    assert results.nodes.tolist() == [solution.nodes for solution in alone]
    for seed, line, solution in zip(SEEDS, results.moves, alone, strict=True):
        game = ah.Game(seed, RULES)
        game.play_all(line)
        assert game.left == solution.left


@pytest.mark.parametrize(
    ("deals", "names"),
    [
        (list(SEEDS), SEEDS),
        (iter(SEEDS), SEEDS),
        (np.array(SEEDS, np.int32), SEEDS),
        (pandas.Series(SEEDS), SEEDS),
        (polars.Series(SEEDS), SEEDS),
        ([f" 0{seed}" for seed in SEEDS], SEEDS),
        (DEALS, DEALS),
        (pandas.Series([str(deal).lower() for deal in DEALS]), DEALS),
        (DECKS, DEALS),
        (np.asfortranarray(DECKS, np.int64), DEALS),
        ([*SEEDS[:45], *DEALS[45:]], [*SEEDS[:45], *DEALS[45:]]),
    ],
)
def test_every_kind_of_input_gives_the_same_answers(deals, names, monkeypatch):
    monkeypatch.setattr(sources, "_CHUNK", 30)
    results = scores(deals)
    assert results.left.tolist() == scores(SEEDS).left.tolist()
    assert list(map(str, results.to_dict()["deal"])) == list(map(str, names))


@pytest.mark.parametrize("seeds", [range(2**64 - 3, 2**64), range(90, 0, -7), range(5, 5), []])
def test_odd_ranges(seeds):
    results = scores(seeds)
    assert results.to_dict()["deal"].tolist() == list(seeds)
    assert results.left.tolist() == [ah.solve(seed, RULES).left for seed in seeds]


def changed(decks, row, card):
    decks = decks.astype(np.int64)
    decks[row, 0] = card
    return decks


@pytest.mark.parametrize(
    ("deals", "cause"),
    [
        (range(-1, 3), "is not a seed"),
        (range(2**64 + 1), "is not a seed"),
        ([1, 2, -3], 'deal 2: "-3" is not a seed'),
        (np.array([4, -4]), "is not a seed"),
        (np.array([1.5]), "float64 holds deals only as whole numbers"),
        (np.array([True]), "not bool"),
        (DECKS[0], "could be seeds or a deck"),
        (DECKS[:, :-1], "deal 0: the deck has 15 of its 16 cards"),
        (changed(DECKS, 7, DECKS[7, 1]), f"deal 7: {DEALS[7].cards[1]} appears twice"),
        (changed(DECKS, 8, 256 + int(DECKS[8, 0])), "deal 8: "),
        (changed(DECKS, 9, -1), "deal 9: "),
        ([DEALS[0], ah.Deal.from_seed(1)], "deal 1: the deck has 13 ranks"),
    ],
)
def test_bad_deals_are_named(deals, cause):
    with pytest.raises(ah.InputError, match=cause):
        scores(deals)


@pytest.mark.parametrize("deals", [7, "deals.csv", DEALS[0], [1.5]])
def test_one_thing_is_not_many_deals(deals):
    with pytest.raises(TypeError, match="expected"):
        scores(deals)


@pytest.mark.parametrize("option", [{"threads": 0}, {"max_nodes": -1}, {"goal": "best"}])
def test_bad_options_are_refused_before_the_first_chunk_is_asked_for(option):
    with pytest.raises(ah.InputError, match=next(iter(option))):
        ah.solve_chunks(SEEDS, RULES, **option)


def test_unproven_values_raise_and_name_the_fix():
    starved = ah.solve_many(range(50), goal="win", max_nodes=1)
    assert "unknown" in starved.status
    with pytest.raises(ah.UnprovenError, match="raise max_nodes"):
        _ = starved.winnable
    with pytest.raises(ah.UnprovenError, match='goal="score"'):
        _ = starved.left


def test_unproven_left_is_null_in_pandas_and_polars():
    results = ah.solve_many(range(200), "aces-up", moves=True, max_nodes=300)
    unproven = (results.left_min != results.left_max).tolist()
    assert 0 < sum(unproven) < 200
    assert pandas.DataFrame(results.to_dict())["left"].isna().tolist() == unproven
    frame = polars.DataFrame(results.to_dict())
    assert frame["left"].is_null().to_list() == unproven
    assert frame["status"].to_list() == results.status.tolist()


def test_results_compare_pickle_and_print():
    results = scores(SEEDS, threads=1)
    assert pickle.loads(pickle.dumps(results)) == results == scores(SEEDS, threads=3)
    assert results != scores(SEEDS[::-1])
    wins = results.winnable.sum()
    assert repr(results) == f"<Results under {RULES}: {wins} winnable, {100 - wins} unwinnable>"


def test_chunks_stream_from_all_the_seeds():
    chunks = list(islice(ah.solve_chunks(range(2**64), RULES), 2))
    seeds = np.concatenate([chunk.to_dict()["deal"] for chunk in chunks])
    assert seeds.tolist() == list(range(len(seeds)))


def test_a_range_may_be_too_long_to_measure():
    assert next(ah.solve_chunks(range(0, 2**64, 2), RULES)).to_dict()["deal"][0] == 0


def test_ctrl_c_stops_a_batch():
    with pytest.raises(KeyboardInterrupt):
        scores(range(10**15), progress=lambda done, total: _thread.interrupt_main())


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_can_solve():
    expected = scores(SEEDS)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(scores, [SEEDS]).get(timeout=60) == expected


def test_numpy_is_imported_only_for_arrays():
    work = "aceshigh.odds(9), aceshigh.solve_to_file(range(9), os.devnull)"
    script = f"import os, sys, aceshigh.cli; {work}; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"

"""Odds that run until their interval is narrow enough."""

import json
import math
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

import aceshigh as ah
from aceshigh._batch.precision import needed, next_look
from batches import FLAGS, RULES


def margin(found):
    return (found.high - found.low) / 2


def coverage(rate, precision, rule):
    """The exact chance that the interval holds `rate` when `rule` stops."""

    @cache
    def outcomes(deals):
        chances = [
            math.comb(deals, wins) * rate**wins * (1 - rate) ** (deals - wins)
            for wins in range(deals + 1)
        ]
        return [(wins, chance) for wins, chance in enumerate(chances) if chance > 1e-8]

    waiting, covered = defaultdict(Counter, {0: Counter({0: 1.0})}), 0.0
    while waiting:
        deals = min(waiting)
        for wins, chance in waiting.pop(deals).items():
            found = ah.Odds(deals, wins, 0, None, RULES, "")
            if (look := rule(found, precision)) == deals:
                assert margin(found) <= precision
                covered += chance * (found.low <= rate <= found.high)
            elif chance > 1e-8:
                for more, likelihood in outcomes(look - deals):
                    waiting[look][wins + more] += chance * likelihood
    return covered


def ours(found, precision):
    return next_look(found.deals, needed(found, precision))


def as_soon_as_narrow(found, precision):
    return found.deals + (margin(found) > precision)


def test_stopping_keeps_the_coverage():
    kept = [coverage(step / 200, 0.05, ours) for step in range(3, 100, 4)]
    # Counts are whole numbers, so even a sample of fixed size is a little off at some rates.
    assert min(kept) > 0.945
    assert sum(kept) / len(kept) > 0.95
    assert coverage(0.115, 0.05, as_soon_as_narrow) < 0.935


def test_it_stops_once_narrow_enough_and_not_much_later():
    found = ah.odds(rules=RULES, precision=0.005)
    assert 0.0048 < margin(found) <= 0.005
    assert found.seeds == range(found.deals)
    assert found == ah.odds(found.seeds, RULES)


def test_the_sample_does_not_depend_on_how_it_is_run():
    options = {"precision": 0.02, "player": "greedy", "goal": "score"}
    found = ah.odds(range(2**63, 2**64), RULES, threads=1, **options)
    with ThreadPoolExecutor(2) as pool:
        assert ah.odds(range(2**63, 2**64), RULES, executor=pool, **options) == found
    assert found.seeds.start == 2**63


def test_progress_runs_once_to_the_end():
    reports = []
    found = ah.odds(rules=RULES, precision=0.01, progress=lambda *report: reports.append(report))
    assert [done for done, _ in reports] == sorted(done for done, _ in reports)
    assert reports[-1] == (found.deals, found.deals)


def test_too_few_seeds_are_a_warning():
    with pytest.warns(UserWarning, match="the seeds ran out"):
        assert ah.odds(300, RULES, precision=0.001) == ah.odds(300, RULES)


def test_undecided_deals_take_more_deals_or_get_a_warning():
    found = ah.odds(rules=RULES, precision=0.02, max_nodes=100)
    assert found.unknown
    assert margin(found) <= 0.02
    with pytest.warns(UserWarning, match="undecided: raise the budget"):
        ah.odds(rules=RULES, precision=0.02, max_nodes=1)


def test_the_command_takes_a_share_or_a_percentage(cli):
    found = ah.odds(rules=RULES, precision=0.01)
    assert json.loads(cli("odds", "--precision", "1%", "--json", *FLAGS).stdout) == found.to_dict()
    text = cli("odds", "--precision", "0.01", *FLAGS).stdout
    assert f"{found.deals:,}" in text
    assert "greedy" not in text


@pytest.mark.parametrize("precision", ["0", "-1%", "0.5", "2", "nan", "1e-30", "fine", "%"])
def test_a_bad_precision_is_refused(refused, precision):
    assert "0.2%" in refused("odds", "--precision", precision)


def test_a_precision_needs_a_number_and_seeds():
    with pytest.raises(TypeError, match="must be a number"):
        ah.odds(precision="1%")
    with pytest.raises(ah.InputError, match="give a range"):
        ah.odds([1, 2, 3], precision=0.1)

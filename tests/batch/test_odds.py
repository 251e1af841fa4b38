import _thread
import json
import sys
from collections import Counter

import pytest

import aceshigh as ah
from aceshigh._batch import samples
from batches import ENDLESS, FLAGS, RULES


def test_odds_count_what_solve_many_finds():
    results = ah.solve_many(range(500), RULES, goal="score")
    found = ah.odds(500, RULES, goal="score")
    counts = Counter(results.left.tolist())
    assert found == results.odds() == ah.odds(list(range(500)), RULES, goal="score")
    assert found.left_counts == [counts[left] for left in range(13)]
    assert (found.deals, found.wins, found.rate) == (500, counts[0], counts[0] / 500)


@pytest.mark.parametrize(
    ("wins", "deals", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)],
)
def test_the_interval_is_wilsons(wins, deals, low, high):
    found = ah.Odds(deals, wins, 0, None, RULES, "perfect")
    assert (found.low, found.high) == pytest.approx((low, high), abs=5e-5)
    assert 0 <= found.low <= found.rate <= found.high <= 1


def test_unknown_deals_widen_the_interval_both_ways():
    starved = ah.odds(100, "aces-up", max_nodes=30)
    assert starved.unknown > 0
    assert starved.low == ah.Odds(100, starved.wins, 0, None, RULES, "").low
    assert starved.high == ah.Odds(100, starved.wins + starved.unknown, 0, None, RULES, "").high
    assert f"{starved.unknown} undecided" in str(starved)


def test_only_the_default_sample_of_unmeasured_rules_is_cut_short(monkeypatch):
    monkeypatch.setattr(samples, "_OTHER_SECONDS", 0)
    # More deals than are ever answered at once, however fast the machine.
    monkeypatch.setattr(samples, "_SLOW_PLAYER_SAMPLE", 10_000)
    rules = ah.Rules.preset("firing-squad", columns=3)
    found = ah.odds(rules=rules, player="greedy")
    assert 0 < found.deals < 10_000
    assert found == ah.odds(found.seeds, rules, player="greedy")
    assert ah.odds(10_000, rules, player="greedy").deals == 10_000
    assert ah.odds(rules="aces-up", player="greedy").deals == 30_000


def test_the_default_sample_of_hard_rules_has_a_budget_of_its_own(monkeypatch):
    monkeypatch.setattr(samples, "_OTHER_BUDGET", 100)
    monkeypatch.setattr(samples, "_OTHER_SECONDS", float("inf"))
    hard = ah.Rules.preset("aces-up", must_discard=False)
    assert ah.odds(rules=hard) == ah.odds(500, hard, max_nodes=100)
    assert ah.odds(rules=hard, max_nodes=5000) == ah.odds(500, hard, max_nodes=5000)


def test_no_deals_have_no_odds():
    with pytest.raises(ah.InputError, match="at least one deal"):
        ah.odds(0)


def test_json_has_the_promised_keys(cli):
    plain = json.loads(cli("odds", "--seeds", "5:205", "--json", *FLAGS).stdout)
    assert list(plain)[:6] == ["deals", "wins", "unknown", "rate", "low", "high"]
    assert plain == ah.odds(range(5, 205), RULES).to_dict()
    scored = json.loads(cli("odds", "--seeds", "5:205", "--json", "--goal", "score", *FLAGS).stdout)
    assert scored.pop("left_counts")[0] == plain["wins"]
    assert scored.pop("mean_left") == ah.solve_many(range(5, 205), RULES).left.mean()
    assert scored == plain


def test_json_says_how_to_repeat_the_study(cli):
    found = json.loads(cli("odds", "--seeds", "5:205", "--max-nodes", 9, "--json", *FLAGS).stdout)
    assert dict(list(found.items())[6:]) == {
        "rules_name": "aces-up with ranks=4",
        "rules": RULES.to_dict(),
        "player": "perfect",
        "seeds": "5:205",
        "max_nodes": 9,
        "version": ah.__version__,
    }
    assert ah.solve_many(range(5, 205), RULES, goal="win", max_nodes=9).odds().to_dict() == found
    played = ah.odds([9, 3], RULES, player="greedy").to_dict()
    assert (played["player"], played["seeds"], played["max_nodes"]) == ("greedy", None, None)
    assert ah.odds(range(0, 10, 2), RULES).seeds is None


def test_the_words_name_the_rules_and_the_known_stock(cli):
    result = cli("odds", "--deals", 200, *FLAGS)
    words = " ".join(result.stdout.split())
    assert f"Under aces-up with ranks=4, {ah.odds(200, RULES).rate:.1%} of 200 deals" in words
    assert "can be won by someone who knows the stock" in words
    assert "not your chance of winning" in words
    assert result.stderr == ""


def test_scores_are_shown_as_bars(cli):
    counts = ah.odds(300, RULES, goal="score").left_counts
    table = cli("odds", "--deals", 300, "--goal", "score", *FLAGS).stdout.split("share\n")[1]
    bars, mean = table.split("\n\n")
    assert mean == f"The mean is {ah.solve_many(range(300), RULES).left.mean():.2f} left.\n"
    lines = [line.split() for line in bars.splitlines()]
    assert [int(line[1]) for line in lines] == counts[: len(lines)]
    assert sum(counts[: len(lines)]) == 300
    assert len(lines[counts.index(max(counts))][3]) == 48


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--deals", 0], "--deals"),
        (["--deals", 5, "--seeds", "0:5"], "choose one"),
        (["--seeds", "9:3"], "holds no seeds"),
        (["--threads", 0], "threads must be"),
        (["--plot", "odds.txt"], "no picture format"),
        (["--plot", "missing/odds.png"], "cannot write"),
        (["--plot", "odds.png", "--goal", "win"], "--goal score"),
    ],
)
def test_bad_flags(refused, arguments, cause):
    assert cause in refused("odds", *arguments)


def test_ctrl_c_prints_the_estimate_so_far(cli, monkeypatch):
    real = ah.odds

    def interrupted(*arguments, **options):
        options["progress"] = lambda done, total: done and _thread.interrupt_main()
        return real(*arguments, **options)

    monkeypatch.setattr(ah, "odds", interrupted)
    result = cli("odds", "--seeds", ENDLESS, "--json", *FLAGS)
    so_far = json.loads(result.stdout)
    assert result.exit_code == 130
    assert so_far == real(so_far["deals"], RULES).to_dict()
    assert "the estimate so far" in result.stderr


def test_the_plot_has_a_bar_for_each_score():
    found = ah.odds(300, RULES, goal="score")
    (axes,) = found.plot().axes
    heights = [round(300 * bar.get_height()) for bar in axes.patches]
    assert heights + [0] * (13 - len(heights)) == found.left_counts
    assert str(RULES) in axes.get_title()
    with pytest.raises(ah.UnprovenError, match='goal="score"'):
        ah.odds(300, RULES).plot()


def test_a_plot_is_saved_but_overwrites_nothing(cli, refused, tmp_path):
    plot = tmp_path / "left.png"
    plot.write_text("precious")
    assert "--force" in refused("odds", "--plot", plot)
    assert plot.read_text() == "precious"
    assert cli("odds", "--deals", 100, "--plot", plot, "--force", *FLAGS).exit_code == 0
    assert plot.read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("package", "extra", "arguments"),
    [
        ("matplotlib", "plot", ["odds", "--plot", "left.png"]),
        ("pyarrow", "parquet", ["batch", "--output", "all.parquet"]),
        ("distributed", "dask", ["odds", "--scheduler", "tcp://127.0.0.1:1"]),
    ],
)
def test_a_missing_extra_stops_work_from_starting(cli, monkeypatch, package, extra, arguments):
    monkeypatch.setitem(sys.modules, package, None)
    result = cli(*arguments, "--seeds", ENDLESS)
    assert (result.exit_code, result.stdout) == (1, "")
    assert f'pip install "aceshigh[{extra}]"' in result.stderr

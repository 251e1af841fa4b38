"""Paired comparisons."""

import json

import numpy as np
import pytest

import aceshigh as ah
from aceshigh._batch import compare as _compare

SHORT = ah.Rules.preset("aces-up", ranks=5)


def test_differences_come_from_the_same_deals(monkeypatch):
    monkeypatch.setattr(_compare, "_SLICE", 700)
    players = ["aces-first", "greedy", "expert"]
    found = ah.compare(players, deals=3000)
    assert found.odds == tuple(ah.odds(3000, player=player) for player in players)
    won = {player: ah.solve_many(range(3000), player=player).left == 0 for player in players}
    assert len(found.differences) == 3
    for pair in found.differences:
        gains = won[pair.second.player].astype(int) - won[pair.first.player]
        assert (pair.only_first, pair.only_second) == (sum(gains < 0), sum(gains > 0))
        margin = 1.96 * gains.std() / np.sqrt(3000)
        expected = gains.mean() - margin, gains.mean(), gains.mean() + margin
        assert (pair.low, pair.difference, pair.high) == pytest.approx(expected, abs=2e-4)


def test_a_player_does_not_differ_from_itself():
    (pair,) = ah.compare(["greedy", "greedy"], deals=iter(range(1000))).differences
    assert (pair.difference, pair.only_first, pair.only_second) == (0, 0, 0)
    assert -0.003 < pair.low < 0 < pair.high < 0.003


def test_a_stricter_rule_set_wins_no_deal_of_its_own():
    (pair,) = ah.compare(rules=[SHORT, SHORT.replace(must_fill=True)], deals=2000).differences
    assert pair.only_second == 0
    assert pair.high < 0


def test_undecided_deals_widen_the_interval():
    (sure,) = ah.compare(["greedy", "perfect"], "aces-up", deals=300).differences
    found = ah.compare(["greedy", "perfect"], "aces-up", deals=300, max_nodes=20)
    (unsure,) = found.differences
    assert unsure.low < sure.low < sure.high < unsure.high
    assert "undecided" in str(found)


def test_the_command_compares_players_or_rules(cli):
    found = json.loads(cli("compare", "--deals", 500, "--json").stdout)
    assert found == ah.compare(ah.PLAYERS[1:], deals=500).to_dict()
    assert [(pair["first"], pair["second"]) for pair in found["differences"]][:2] == [
        (0, 1),
        (0, 2),
    ]

    text = cli("compare", "expert", "--rules", "pysol", "--rules", "open", "--seeds", "5:105")
    assert "Played by expert, on the same 100 deals" in text.stdout
    assert "open - pysol" in text.stdout
    assert "not trained for open" in text.stdout
    assert "not trained for pysol" not in text.stdout


def test_there_must_be_something_to_compare(refused):
    assert "two or more" in refused("compare", "greedy")
    assert "not a known player" in refused("compare", "greedy", "nobody")
    with pytest.raises(ah.InputError, match="at least one deal"):
        ah.compare(["greedy", "expert"], deals=0)


def test_the_default_sample_suits_the_slowest_entry():
    def first_move(view):
        return view.legal_moves()[0]

    rules = ah.Rules(ranks=2)
    found = ah.compare([first_move, "greedy"], rules)
    assert found.odds[0] == ah.odds(rules=rules, player=first_move)
    assert found.odds[1].deals < ah.odds(rules=rules, player="greedy").deals


def test_scores_are_compared_deal_by_deal(cli):
    found = ah.compare(["greedy", "perfect"], SHORT, deals=2000, goal="score")
    (pair,) = found.differences
    greedy, perfect = (
        ah.solve_many(range(2000), SHORT, player=it.player).left for it in found.odds
    )
    gaps = perfect - greedy
    margin = 1.96 * gaps.std(ddof=1) / np.sqrt(2000)
    expected = gaps.mean() - margin, gaps.mean(), gaps.mean() + margin
    assert (pair.left_low, pair.left_difference, pair.left_high) == pytest.approx(expected, 1e-4)
    arguments = ["greedy", "perfect", "--rules", SHORT, "--deals", 2000, "--goal", "score"]
    assert json.loads(cli("compare", *arguments, "--json").stdout) == found.to_dict()
    assert f"{gaps.mean():+.2f}" in cli("compare", *arguments).stdout


def test_unproven_scores_give_no_mean_and_widen_the_interval():
    sure, unsure = (
        ah.compare(["greedy", "perfect"], "aces-up", deals=300, goal="score", max_nodes=nodes)
        for nodes in (None, 200)
    )
    (sure,), (unsure,) = sure.differences, unsure.differences
    assert unsure.left_difference is None
    assert unsure.left_low < sure.left_low < sure.left_high < unsure.left_high


def test_a_plot_has_a_line_for_each_entry_and_names_stay_text(cli, tmp_path):
    def first_move(view):
        return view.legal_moves()[0]

    first_move.__name__ = first_move.__qualname__ = r"$\bad{$"
    found = ah.compare([first_move, "greedy"], SHORT, deals=50, goal="score")
    (axes,) = found.plot(tmp_path / "both.png").axes
    assert [text.get_text() for text in axes.get_legend().get_texts()] == [r"$\bad{$", "greedy"]
    assert [round(50 * line.get_ydata()[0]) for line in axes.lines] == [
        odds.wins for odds in found.odds
    ]
    assert r"$\bad{$" in found.odds[0].plot(tmp_path / "one.png").axes[0].get_title()
    assert cli("compare", "--deals", 50, "--plot", tmp_path / "all.png").exit_code == 0
    assert (tmp_path / "all.png").read_bytes().startswith(b"\x89PNG")

"""Paired comparisons."""

import json

import numpy as np
import pytest

import aceshigh as ah
from aceshigh import _compare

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

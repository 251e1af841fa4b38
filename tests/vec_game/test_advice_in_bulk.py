"""`Games.chances` and `Games.analyze` say what `hint` and `analyze` say of each game."""

import json
import random

import numpy as np
import pytest

import aceshigh as ah
from games import action_of, any_actions, random_rules

TRAINED = [name for name in ah.PRESETS if ah.is_trained(name)]
RULES = [*TRAINED, *(random_rules(random.Random(seed), 5) for seed in range(12))]


def under_way(rules, count=24):
    """Games that are at every stage, the end included."""
    games, rng = ah.Games(range(count), rules), np.random.default_rng(0)
    for step in range(120):
        is_careful = rng.random(count) < 0.8
        games.step(np.where(is_careful, games.actions("greedy"), any_actions(games.legal, rng)))
        if step % 5 == 4:
            games.reset(step // 5 % count, [step])
    return games


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_chances_are_those_of_a_first_impression(rules):
    games = under_way(rules)
    chances = games.chances()
    assert (chances.dtype, chances.shape) == (np.float32, games.legal.shape)
    assert (np.isnan(chances) == ~games.legal).all()
    np.testing.assert_array_equal(chances, games.chances(threads=1))
    for game, row in zip(games, chances, strict=True):
        moves = ah.hint(game, effort=0).moves
        assert [each.move for each in moves] == game.legal_moves()
        assert [row[action_of(game, each.move)] for each in moves] == [
            np.float32(each.chance) for each in moves
        ]


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_analyze_gives_the_score_after_each_action(rules):
    games = under_way(ah.Rules.preset(rules, ranks=5))
    lefts = games.analyze()
    assert (lefts.dtype, lefts.shape) == (np.int8, games.legal.shape)
    for game, row in zip(games, lefts.tolist(), strict=True):
        scores = {action_of(game, each.move): each.left for each in ah.analyze(game).moves}
        assert row == [scores.get(action, -1) for action in range(len(row))]


def test_a_score_that_is_not_proven_is_an_error():
    with pytest.raises(ah.UnprovenError, match="max_nodes"):
        ah.Games(range(9)).analyze(max_nodes=5)


@pytest.mark.parametrize("rules", TRAINED)
def test_the_best_move_of_a_hint_has_the_chance_of_its_best_option(rules):
    for game in under_way(rules, 8):
        if not game.over:
            hint = ah.hint(game, effort=0.02)
            assert max(each.chance for each in hint.moves) == hint.chance
            order = [(-option.chance, option.left) for option in hint.options]
            assert order == sorted(order)


def test_a_lost_game_is_played_for_the_score(cli):
    position, unseen = "2C AC / 9H 3D AD / KH AS / 8H", "AH 5S 4S TH"
    arguments = ["--rules", "pysol", "--position", position, "--unseen", unseen, "--json"]
    found = json.loads(cli("hint", *arguments).stdout)
    view = ah.View(position, unseen, "pysol")
    assert found == ah.hint(view).to_dict()
    assert [each["move"] for each in found["moves"]] == list(map(str, view.legal_moves()))
    assert found["options"][0]["left"] == min(each["left"] for each in found["moves"])


@pytest.mark.parametrize("rules", ["aces-high", "russian-aces", "firing-squad", "fortunes"])
def test_expert_wins_more_and_leaves_less_than_greedy(rules):
    deals = 1500 if rules == "firing-squad" else 30_000
    (gain,) = ah.compare(["greedy", "expert"], rules, deals=deals, goal="score").differences
    assert gain.low > 0
    assert gain.left_low < 0.01

"""What `Games` offers to a learner: features, and the skipping of obvious moves."""

import random
from itertools import pairwise

import numpy as np
import pytest

import aceshigh as ah
from games import any_actions, random_rules, shown

SOME_RULES = [*ah.PRESETS, *(random_rules(random.Random(seed), 6) for seed in range(20))]


def documented_features(game):
    rules, position, unseen = game.rules, game.position, set(game.stock)
    piles = [list(column)[::-1] for column in position.columns]
    piles += [[position.cell] if position.cell else []] * rules.cell

    def describe(card):
        if card is None:
            return [0] * (4 + 4 * len(piles))

        def counts(cards):
            ranks = [other.rank for other in cards if other.suit == card.suit]
            return sum(it > card.rank for it in ranks), sum(it < card.rank for it in ranks)

        flags = [n > 0 for pile in piles for part in (pile[:1], pile[1:]) for n in counts(part)]
        return [1, card.index % 13 == 12, *(n / 12 for n in counts(unseen)), *flags]

    cards = [card for pile in piles for card in (pile + [None] * 4)[:4]]
    if rules.fill == "stacks":
        under = {card.index: below for pile in piles for card, below in pairwise(pile)}
        cards += map(under.get, range(52))
    heights = [min(len(pile), 13) / 13 for pile in piles]
    return [len(unseen) / (4 * rules.ranks), *heights], [n for it in cards for n in describe(it)]


@pytest.mark.parametrize("rules", SOME_RULES, ids=str)
def test_features_are_as_documented(rules):
    games, rng = ah.Games(range(2), rules), np.random.default_rng(0)
    for _ in range(3):
        for _ in range(9):
            games.step(any_actions(games.legal, rng))
        for game, row in zip(games, games.features, strict=True):
            table, cards = documented_features(game)
            assert np.allclose(np.r_[row[: len(table)], row[2 * len(table) - 1 :]], table + cards)


@pytest.mark.parametrize(
    ("rules", "marks"), [("aces-high", [0, 1, 0, 0]), ("aces-up", [1, 1, 1, 0])]
)
def test_features_mark_the_columns_of_the_next_deal(rules, marks):
    game = ah.Game.from_position("AC / AD / AH / AS", "2C 3C 4C", rules)
    assert ah.Games([game]).features[0, 5:9].tolist() == marks


@pytest.mark.parametrize("rules", ["aces-high", "firing-squad", "fortunes"])
def test_features_do_not_depend_on_the_order_of_the_stock(rules):
    games, rng = ah.Games(range(8), rules), np.random.default_rng(0)
    for _ in range(15):
        games.step(any_actions(games.legal, rng))
    others = [ah.Game.from_position(it.position, it.stock[::-1], rules) for it in games]
    assert games.unseen.sum(1).min() > 1
    assert (ah.Games(others).features == games.features).all()


@pytest.mark.parametrize("rules", SOME_RULES, ids=str)
def test_obvious_moves_are_those_of_single_games(rules):
    games, rng = ah.Games(range(3), rules), np.random.default_rng(0)
    for _ in range(6):
        expected = list(games)
        for game in expected:
            while move := ah.obvious_move(game):
                game.play(move)
        games.play_obvious_moves()
        assert list(games) == expected
        assert shown(games) == shown(ah.Games(expected))
        games.step(any_actions(games.legal, rng))

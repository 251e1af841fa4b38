"""What a review tells a stuck player."""

import random

import pytest

import aceshigh as ah


def random_game(seed, rules):
    game, rng = ah.Game(seed, rules), random.Random(seed)
    for _ in range(rng.randrange(40)):
        if not game.over:
            game.play(rng.choice(game.legal_moves()))
    return game


def after(game, moves):
    game = game.restarted()
    game.play_all(moves)
    return game


@pytest.mark.parametrize("preset", ["aces-up", "pysol"])
def test_the_fewest_undos_and_the_line_give_the_best_score(preset):
    cases = set()
    for seed in range(60):
        game = random_game(seed, ah.Rules.preset(preset, ranks=4))
        found, played = ah.review(game), len(game.moves)
        scores = [ah.solve(after(game, game.moves[:kept])).left for kept in range(played + 1)]
        assert (found.best_left, found.reachable_left) == (scores[0], scores[-1])
        assert found.kept == played - found.undo == scores.count(scores[0]) - 1
        assert after(game, [*game.moves[: found.kept], *found.line]).left == scores[0]
        cases.add((found.status, found.undo > 0))
    assert cases >= {("unwinnable", True), ("winnable", True), ("winnable", False)}


def test_nothing_is_claimed_without_a_proof():
    found = ah.review(ah.Game("2 after deal"), max_nodes=1)
    assert (found.best_left, found.reachable_left, found.undo, found.line) == (None, None, None, ())


def test_a_deal_that_could_never_be_won_is_said_to_be_first(cli):
    words = cli("review", 7, "x8D x2D deal", "--rules", "aces-up").stdout
    assert (
        "stock\nThis deal could not be won, whatever you played.\n"
        "The best score that it allowed is 4 cards left.\nThat is still within reach.\n"
    ) in words
    assert "The way to the best score, from here" in words

    best = ah.solve(7, "aces-up").moves
    assert "You reached it." in cli("review", 7, *best, "--rules", "aces-up").stdout

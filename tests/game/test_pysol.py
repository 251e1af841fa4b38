"""The rules of PySolFC and KPatience."""

import aceshigh as ah


def test_a_winning_line_ends_with_an_ace_in_each_column():
    solutions = [ah.solve(f"kpat:{number}", "pysol", goal="win") for number in range(2, 40)]
    wins = [solution for solution in solutions if solution.winnable]
    assert len(wins) > 10
    for solution in wins:
        game = solution.game
        game.play_all(solution.moves)
        assert game.won
        assert [len(column) for column in game.columns] == [1, 1, 1, 1]


def test_so_does_a_game_that_a_built_in_player_wins():
    results = ah.solve_many(range(1500), "pysol", player="greedy", moves=True)
    wins = (results.status == "won").nonzero()[0]
    assert len(wins) > 10
    for seed in wins:
        game = ah.Game(seed, "pysol")
        game.play_all(results.moves[seed])
        assert [len(column) for column in game.columns] == [1, 1, 1, 1]


def test_stacked_aces_are_spread_only_with_lone_moves():
    moves = {
        rules: ah.solve(ah.Game.from_position("AC AD / AH / AS / _", rules=rules)).moves
        for rules in ("pysol", "aces-up")
    }
    assert moves == {"pysol": (ah.Move("AD-4"),), "aces-up": ()}


def test_find_deals_passes_over_no_winnable_deal():
    results = ah.solve_many(range(34520, 34530), "pysol", goal="win")
    assert results.nodes[results.winnable].max() > 250_000
    seeds = [seed for seed, won in zip(range(34520, 34530), results.winnable, strict=True) if won]
    assert [found.seed for found in ah.find_deals(len(seeds), "pysol", start=34520)] == seeds

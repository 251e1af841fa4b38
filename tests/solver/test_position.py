"""Questions about one position: each move's verdict, the shortest line, and the next move."""

import json
import pickle

import pytest

import aceshigh as ah

# Only one of the three cards may take the gap.
FORK = "KS AC / _ / KD AD / AH AS"


def fills(moves):
    return sum(move.kind == "fill" for move in moves)


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def midgames(rules, seeds):
    """Every position of these games of `greedy`."""
    for seed, line in zip(
        seeds, ah.solve_many(seeds, rules, player="greedy", moves=True).moves, strict=True
    ):
        game = ah.Game(seed, rules)
        for move in line.split():
            yield game.copy()
            game.play(move)


@pytest.mark.parametrize("rules", ["aces-high", "aces-up", "aces-up-5"])
def test_analyze_says_what_solve_says_after_each_move(rules):
    for game in midgames(rules, [1, 2]):
        solved = {move: ah.solve(after(game, move)) for move in game.legal_moves()}
        expected = [(move, found.status, found.left) for move, found in solved.items()]
        assert [(each.move, each.status, each.left) for each in ah.analyze(game).moves] == expected


def test_analyze_takes_what_solve_takes():
    expected = ah.analyze(ah.Game(7, "aces-up"))
    assert ah.analyze(7, "aces-up") == ah.analyze(ah.SavedGame("aces-up", 7)) == expected
    assert pickle.loads(pickle.dumps(expected)) == expected
    over = ah.analyze(ah.Game.from_position("KD AC / AD / AH / AS"))
    assert (over.moves, str(over)) == ((), "No move is legal under aces-high.")


def test_a_move_that_the_budget_does_not_decide_is_unknown():
    (verdict,) = ah.analyze(7, max_nodes=1).moves
    assert (verdict.status, verdict.left) == ("unknown", None)
    assert str(verdict) == "deal  unknown     0 to 48 left"


def test_the_shortest_line_has_the_recorded_fills():
    found = ah.solve(880004, "aces-up", shortest=True)
    assert (found.left, fills(found.moves), found.shortest) == (5, 8, True)
    assert "is shorter" in str(found)
    assert ah.solve(880004, "aces-up").shortest is None


def test_a_line_says_when_it_is_not_proven_shortest():
    found = ah.solve(7, shortest=True, max_nodes=ah.solve(7).nodes + 10)
    assert (found.left, found.shortest, found.to_dict()["shortest"]) == (0, False, False)
    assert "not proven shortest" in str(found)


def test_lines_for_people_have_fewer_fills_than_the_search_made():
    raw = ah.solve_many(range(50), goal="win", moves=True).moves
    found = list(ah.find_deals(30))
    assert sum(fills(each.moves) for each in found) < 0.7 * sum(
        raw[each.seed].count("-") for each in found
    )


def test_steps_give_a_row_for_each_deal_and_each_cards_column():
    assert ah.Game(7, "aces-up").steps("x8D x2D deal").splitlines() == [
        "         Stock  Dealt        Moves, with each card's column",
        "start       48               discard 8D (3) 2D (4)",
        "deal 1      44  KC 3C 5S KD",
    ]
    game = ah.Game.from_position("KS AC / _ / AD / AH AS", "KD")
    assert game.steps("AC-2 xKS deal xKD").splitlines()[1:] == [
        "start        1          move AC (1) to 2, discard KS (1)",
        "deal 1       0  KD (4)  discard KD (4)",
    ]
    with pytest.raises(ah.IllegalMoveError, match="move 2: xKS is illegal"):
        game.steps("deal xKS")


def test_moves_by_column_in_both_directions():
    for game in midgames("pysol", [3]):
        for move in game.legal_moves():
            if move.kind == "deal":
                assert game.source(move) is None
                continue
            columns = game.source(move), move.column
            assert game.position.tops[columns[0]] == move.card
            assert game.is_legal(columns)
            assert game.move(columns) == game.move(list(columns)) == move
            assert after(game, columns) == after(game, move)
            assert game.view.after(columns) == game.view.after(move)


@pytest.mark.parametrize(
    ("columns", "error", "cause"),
    [
        ((1, 0), ah.IllegalMoveError, r"\(1, 0\) is illegal: columns\[1\] is empty"),
        ((0, 4), ah.IllegalMoveError, "indexes run from 0 to 3"),
        ((-1, 1), ah.IllegalMoveError, "indexes run from 0 to 3"),
        ((0, 2), ah.IllegalMoveError, "AC-3 is illegal: column 3 is not empty"),
        ((0, None), ah.IllegalMoveError, "an ace is never discarded"),
        ((0,), ah.InputError, r"write \(source, gap\)"),
        (("0", 1), ah.InputError, "is not a move"),
    ],
)
def test_bad_columns_are_named(columns, error, cause):
    game = ah.Game.from_position(FORK)
    with pytest.raises(error, match=cause):
        game.play(columns)
    assert game.moves == []
    assert error is ah.InputError or not game.is_legal(columns)


def test_a_strategy_may_answer_in_columns():
    def by_columns(view):
        move = ah.best_move(view, "aces-first") or view.legal_moves()[0]
        return move if move.card is None else (view.position.tops.index(move.card), move.column)

    played = [ah.solve_many(range(9), player=each) for each in (by_columns, "aces-first")]
    assert played[0].left.tolist() == played[1].left.tolist()
    assert ah.best_move(ah.Game(7, "aces-up"), by_columns) == ah.Move("x8D")
    with pytest.raises(ah.PlayerError, match=r"chose badly: \(3, 0\) is illegal"):
        ah.solve_many([7], player=lambda view: (3, 0))


def test_a_games_view_hides_the_stock_and_pickles_with_its_dice():
    game = ah.Game(7, "aces-up")
    view = game.view
    assert view == ah.Game.from_position(game.position, game.stock[::-1], "aces-up").view
    assert view != after(game, "x8D").view
    assert pickle.loads(pickle.dumps(view)) == view
    view.rng.random()
    assert pickle.loads(pickle.dumps(view)).rng.random() == view.rng.random()


@pytest.mark.parametrize("player", ["greedy", "aces-first"])
def test_best_moves_make_that_players_game(player):
    for seed, left in enumerate(ah.solve_many(range(20), "aces-up", player=player).left):
        game = ah.Game(seed, "aces-up")
        while move := ah.best_move(game, player):
            assert move == ah.best_move(game.view, player)
            game.play(move)
        assert game.left == left


def test_the_best_move_of_perfect_needs_the_stock():
    game = ah.Game(7, "aces-up")
    while move := ah.best_move(game, "perfect"):
        game.play(move)
    assert game.left == 4
    with pytest.raises(ah.InputError, match="a view has none"):
        ah.best_move(game.view, "perfect")
    with pytest.raises(ah.InputError, match="'best' is not a known player"):
        ah.best_move(game, "best")


def test_effort_decides_how_far_a_hint_goes():
    game = next(game for game in midgames("aces-up", [1]) if len(game.stock) == 8)
    assert ah.hint(game).exact
    assert not ah.hint(game, effort=0).exact
    chances = [ah.hint(7, effort=effort).chance for effort in (0, 0.01, 0.05)]
    assert len(set(chances)) == 3
    assert max(chances) - min(chances) < 0.1
    with pytest.raises(ah.InputError, match='effort must be a number from 0 up, not "-1"'):
        ah.hint(7, effort=-1)


def test_rules_are_named_from_the_preset_that_was_chosen(tmp_path):
    rules, name = ah.Rules.preset("kpat", must_discard=True), "pysol with must_discard=true"
    game = ah.Game(7, rules)
    ah.SavedGame(rules, 7).write(tmp_path / "game.json")
    named = [rules, game, game.view, ah.solve(game), ah.analyze(game), ah.hint(game, effort=0)]
    named += [ah.SavedGame.read(tmp_path / "game.json").game, ah.odds(3, rules)]
    for each in named:
        assert name in str(each)
        assert name in str(pickle.loads(pickle.dumps(each)))
    unnamed = ah.Rules(**rules.to_dict())
    assert (unnamed, hash(unnamed)) == (rules, hash(rules))
    assert str(unnamed) == "aces-up with lone_moves=true"
    assert str(ah.PRESETS["aces-up"].replace(must_fill=True)) == "classic"


def test_a_save_may_start_at_a_position(tmp_path):
    saved = ah.SavedGame("aces-up", "QS QD", [(0, 1)], position=FORK)
    saved.write(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["position"] == FORK
    assert ah.SavedGame.read(tmp_path / "game.json") == saved
    assert saved.game == after(ah.Game.from_position(FORK, "QS QD", "aces-up"), "AC-2")


def test_the_search_for_deals_reports_how_many_it_has_tried():
    tried = []
    *_, last = ah.find_deals(3, "classic", progress=tried.append)
    assert tried == list(range(1, last.seed + 2))
    with pytest.raises(ah.InputError, match=r"there is none: .* five columns"):
        next(ah.find_deals(1, ah.Rules(dealing="all", columns=3), progress=pytest.fail))

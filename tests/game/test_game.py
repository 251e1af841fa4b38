"""Playing and solving one game from Python."""

import copy
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import aceshigh as ah


def texts(moves):
    return " ".join(map(str, moves))


class TestTheOriginalDescription:
    """The pictures of the game's first description. It leaves covered cards unnamed."""

    ACES = "AC AD AS"

    def test_the_two_of_hearts_goes_under_the_ace_and_then_the_nine_under_the_queen(self):
        game = ah.Game.from_position("3C QD 2H / 5C 6C 4S / 7C 8C AH / 9C TC 9D", self.ACES)
        assert texts(game.legal_moves()) == "x2H"
        game.play("x2H")
        assert game.position.tops == ah.parse_cards("QD 4S AH 9D")
        assert texts(game.legal_moves()) == "x9D"

    @pytest.mark.parametrize("rules", ["aces-high", "aces-up", "open"])
    def test_a_top_card_moves_into_an_empty_column(self, rules):
        game = ah.Game.from_position("AC QD / AD AH 4S / _ / AS 4C 9D", rules=rules)
        game.play("9D-3")
        assert str(game.position) == "AC QD / AD AH 4S / 9D / AS 4C"

    def test_four_suits_on_top_are_stuck(self):
        game = ah.Game.from_position("AD QS / AH AS AC / JD / 2C QH")
        assert (game.legal_moves(), game.over, game.won, game.left) == ([], True, False, 4)

    def test_cards_are_laid_one_at_a_time_in_four_columns(self):
        game = ah.Game("KC KD KH KS AC AD AH AS", ah.Rules(ranks=2))
        assert str(game.position) == "KC / _ / _ / _"
        game.play_all(["deal"] * 4)
        assert str(game.position) == "KC AC / KD / KH / KS"

    def test_the_point_is_to_keep_only_the_aces(self):
        game = ah.Game.from_position("AC AD / AH / AS / KS")
        assert not game.won
        game.play("xKS")
        assert (game.won, game.over, game.left) == (True, True, 0)


def test_play_goes_on_after_the_last_deal():
    game = ah.Game.from_position("KH AC / AH / _ / AD AS")
    assert not game.over
    game.play_all("AC-3 xKH")
    assert game.won


def test_a_game_is_over_when_its_fills_lead_nowhere():
    game = ah.Game.from_position("AC KC / AD / _ / AH AS", rules=ah.Rules(fill="aces"))
    assert texts(game.legal_moves()) == "AS-3"
    assert game.over


def test_a_deal_may_be_given_in_any_form():
    deal = ah.Deal.from_seed(7)
    assert ah.Game(deal) == ah.Game(7) == ah.Game("7") == ah.Game(np.uint64(7))
    assert ah.Game(deal) == ah.Game(str(deal), "aces-high")
    assert ah.Game(7, ah.Rules(ranks=8)).stock == ah.Deal.from_seed(7, ranks=8).cards[1:]


def test_undo_and_restart():
    game = ah.Game(7)
    game.play_all("deal deal x8D")
    assert (game.left, len(game.stock), game.restarted()) == (47, 49, ah.Game(7))
    assert [str(game.undo()) for _ in range(3)] == ["x8D", "deal", "deal"]
    assert game == ah.Game(7)


def test_a_line_with_a_bad_move_is_not_played_at_all():
    game = ah.Game(7)
    with pytest.raises(ah.IllegalMoveError, match=r"^move 3: deal is illegal: 8D must be"):
        game.play_all("deal deal deal")
    assert game == ah.Game(7)
    assert game.is_legal("deal")
    assert not game.is_legal("x9D")


@pytest.mark.parametrize(
    "clone", [ah.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_has_the_history_and_goes_its_own_way(clone):
    game = ah.Game(7, "pysol")
    game.play_all("x8D deal")
    twin = clone(game)
    assert twin == game
    assert twin.undo() == ah.Move("deal")
    assert texts(game.moves) == "x8D deal"


def test_a_game_prints_as_overlapping_cards():
    game = ah.Game.from_position("AC QD TH / 4S / _ / AD", "AH AS", "aces-up")
    assert repr(game) == "<Game aces-up: AC QD TH / 4S / _ / AD, 2 in the stock>"
    assert str(game).splitlines() == [
        "   1       2       3       4",
        "/=A♣==\\ /=====\\         /=====\\",
        "/=Q♦==\\ |4    |         |A    |",
        "/=====\\ |  ♠  |         |  ♦  |",
        "|10   | |    4|         |    A|",
        "|  ♥  | \\-----/         \\-----/",
        "|   10|",
        "\\-----/",
        "aces-up: 2 in the stock, 3 left",
    ]


def test_a_solution_starts_where_the_game_stands_and_leaves_it_alone():
    game = ah.Game(7, "aces-up")
    game.play("x8D")
    solution = ah.solve(game)
    assert (solution.status, solution.winnable, solution.left) == ("unwinnable", False, 4)
    assert (solution.game, solution.rules, texts(game.moves)) == (game, game.rules, "x8D")
    game.play_all(solution.moves)
    assert (game.left, game.over) == (4, True)
    assert texts(solution.game.moves) == "x8D"


def test_a_solution_is_a_value():
    solution = ah.solve(7)
    assert solution == ah.solve("7") == pickle.loads(pickle.dumps(solution)) != ah.solve(8)
    assert hash(solution) == hash(copy.deepcopy(solution))
    assert str(solution) == "Winnable under aces-high, by someone who knows the stock."


def test_running_out_of_budget_is_never_a_loss():
    solution = ah.solve(7, max_nodes=1)
    assert (solution.status, solution.left) == ("unknown", None)
    assert str(solution).startswith("Unknown under aces-high: the budget ran out")
    with pytest.raises(ah.UnprovenError, match="raise max_nodes"):
        _ = solution.winnable


def test_a_verdict_without_a_line_claims_no_score():
    solution = ah.solve(7, "open", goal="win")
    assert (solution.moves, solution.left, str(solution)) == ((), None, "Unwinnable under open.")


def test_threads_get_the_same_answers():
    def solve(seed):
        return ah.solve(seed, "aces-up")

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(solve, range(20))) == [solve(seed) for seed in range(20)]


def test_importing_the_package_loads_no_heavy_library():
    script = "import sys, aceshigh; aceshigh.solve(7); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "aceshigh._core" in loaded
    assert not {"click", "numpy", "rich", "textual"} & set(loaded)

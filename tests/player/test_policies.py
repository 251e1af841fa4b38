"""A function of arrays as a player."""

import functools
import io
import json
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

import aceshigh as ah
from batches import RULES
from games import first_action, first_move


def lines(deals, player, rules=RULES, **options):
    return ah.solve_many(deals, rules, player=player, moves=True, **options).to_dict()["moves"]


@pytest.mark.parametrize("rules", [RULES, ah.Rules(ranks=3, columns=3), "open"])
def test_a_policy_plays_as_the_same_strategy_does(rules):
    # Over three groups of games.
    ours, theirs = (
        ah.solve_many(range(600), rules, player=player, moves=True)
        for player in (first_action, first_move)
    )
    assert (ours, ours.player) == (theirs, "first_action")


def test_odds_compare_and_best_move_take_a_policy():
    found = ah.compare([first_move, first_action], RULES, deals=300)
    assert (found.differences[0].only_first, found.differences[0].only_second) == (0, 0)
    assert ah.odds(300, RULES, player=first_action).rate == found.odds[0].rate > 0
    taller_than_dealt = ah.Game.from_position(
        "AC KC AD KD AH / AS / _ / KH", "KS", ah.Rules(ranks=2)
    )
    for game in (ah.Game(7, "aces-up"), taller_than_dealt):
        assert ah.best_move(game, first_action) == first_move(game)


def test_a_policy_is_shown_only_unfinished_games_and_not_the_order_of_the_stock():
    def shown(cards):
        calls = []

        def watching(*arrays):
            calls.append([array.tolist() for array in arrays])
            return first_action(*arrays)

        lines(
            [cards, 8], lambda columns, unseen, legal: watching(columns, unseen, legal), "aces-up"
        )
        return calls

    cards = ah.Deal(7).cards
    calls = shown(cards)
    assert calls[0] == shown(cards[:4] + cards[:3:-1])[0] != shown(cards[::-1])[0]
    assert all(any(row) for _, _, legal in calls for row in legal)
    assert (len(calls[0][0]), len(calls[-1][0])) == (2, 1)


def passing_on(function):
    return functools.wraps(function)(lambda *arguments: function(*arguments))


class Agent:
    def __call__(self, columns, unseen, legal, temperature=0):
        return first_action(columns, unseen, legal).tolist()


@pytest.mark.parametrize(
    "player",
    [
        Agent(),
        Agent().__call__,
        passing_on(first_action),
        functools.partial(Agent(), temperature=1),
        passing_on(first_move),
        lambda view, depth=1, width=2: first_move(view),
        lambda *views: first_move(*views),
        functools.wraps(first_action)(lambda view: first_move(view)),
    ],
)
def test_the_arguments_tell_a_policy_from_a_strategy(player):
    assert lines(range(5), player) == lines(range(5), first_move)


def test_invalid_rows_keep_their_places():
    def read():
        return ah.read_deals(io.BytesIO(b"seed\nx\n7\ny\n8\nz\n"), on_invalid=lambda error: None)

    ours, theirs = (ah.solve_many(read(), RULES, player=p) for p in (first_action, first_move))
    assert ours == theirs
    assert (ours.status == "invalid").tolist() == [True, False, True, False, True]


def test_a_policy_in_a_file_runs_from_the_command_line_and_on_an_executor(cli, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(
        "def play(columns, unseen, legal):\n    legal[:, 0] = False\n    return legal.argmax(1)\n"
    )
    flags = ["--player", f"{file}:play", "--rules", "aces-up", "--ranks", 4, "--deals", 200]
    found = json.loads(cli("odds", "--json", *flags).stdout)
    assert found["rate"] == ah.odds(200, RULES, player=first_move).rate
    with ProcessPoolExecutor(1) as pool:
        for player in (f"{file}:play", first_action):
            assert lines(range(50), player, executor=pool) == lines(range(50), first_move)


def on_seed_300(fault):
    """A policy that goes wrong at the first table of seed 300 and nowhere else."""
    table = ah.Games([300], "aces-up").columns

    def policy(columns, unseen, legal):
        actions, is_it = first_action(columns, unseen, legal), (columns == table).all((1, 2))
        if is_it.any():
            actions[is_it] = fault()
        return actions

    return policy


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda: 1 / 0, "raised ZeroDivisionError"),
        (lambda: 5, "chose badly: action 5 .* is illegal: column 1 is not empty"),
        (lambda: 99, "chose badly: 99 is not an action"),
    ],
)
def test_a_fault_in_one_game_names_its_deal(fault, cause):
    table = ah.Game(300, "aces-up").position
    with pytest.raises(ah.PlayerError, match=f"on seed 300, at {table}, the policy {cause}"):
        ah.odds(400, "aces-up", player=on_seed_300(fault))
    with pytest.raises(ah.PlayerError, match=f"on deal {ah.Deal(300)}, .*{cause}"):
        ah.odds(ah.decks(range(290, 310)), "aces-up", player=on_seed_300(fault))


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        (lambda columns, unseen, legal: None, "17 and 2 more, .*integers, not NoneType"),
        (lambda columns, unseen, legal: legal * 1, r"17 and 2 more, .*\(3,\), .* not \(3, 21\)"),
        (lambda columns, unseen, legal: np.zeros(3), "17 and 2 more, .*not float64"),
        (first_action, r"\d+, at .* endless loop"),
    ],
)
def test_a_faulty_policy_is_an_error(policy, cause):
    with pytest.raises(ah.PlayerError, match=f"on seed {cause}"):
        ah.odds(range(17, 20), "pysol", player=policy)


def test_a_policys_exception_is_kept_and_ctrl_c_keeps_the_odds_so_far():
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(ah.PlayerError) as caught:
        ah.odds(5, player=lambda columns, unseen, legal: {}["key"])
    assert isinstance(caught.value.__cause__, KeyError)
    with pytest.raises(ah.Interrupted) as caught:
        ah.odds(1000, "aces-up", player=on_seed_300(interrupt))
    assert 0 < caught.value.odds.deals <= 300

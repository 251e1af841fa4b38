import json
import os
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

import aceshigh as ah
from aceshigh._batch import samples
from batches import FLAGS, RULES, rows

STRATEGY = "def pick(view):\n    return view.rng.choice(view.legal_moves())\n"


@pytest.fixture(autouse=True)
def beside_a_strategy_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(STRATEGY)


@pytest.mark.parametrize("player", [*ah.PLAYERS[1:], "mine.py:pick"])
def test_each_row_is_a_game_that_was_played(cli, player):
    flags = ["--deals", 60, "--player", player, *FLAGS]
    found = rows(cli("batch", *flags, "--moves").stdout)
    for row in found:
        game = ah.Game(row["deal"], RULES)
        game.play_all(row["moves"])
        assert (row["status"], row["left"]) == ("won" if game.won else "lost", str(game.left))
    odds = json.loads(cli("odds", *flags, "--json").stdout)
    assert (odds["deals"], odds["wins"]) == (60, sum(row["status"] == "won" for row in found))


@pytest.mark.parametrize("player", ["random", "expert", "mine.py:pick"])
def test_seeds_files_threads_and_executors_give_the_same_games(player):
    Path("seeds.txt").write_text("\n".join(map(str, range(80))))
    options = {"rules": RULES, "player": player, "moves": True}
    alone = ah.solve_many(range(80), threads=1, **options)
    assert ah.solve_many(ah.read_deals("seeds.txt"), threads=3, **options).moves == alone.moves
    with ThreadPoolExecutor(2) as pool:
        assert ah.solve_many(range(80), executor=pool, **options) == alone


def test_a_function_plays_and_its_results_pickle():
    results = ah.solve_many(range(50), RULES, player=lambda view: view.legal_moves()[0])
    assert set(results.status) == {"won", "lost"}
    assert (results.left >= ah.solve_many(range(50), RULES, goal="score").left).all()
    assert pickle.loads(pickle.dumps(results)) == results
    assert "were won by <lambda>, without seeing the stock" in str(results.odds())


def test_a_worker_process_plays_the_same_file_or_none(tmp_path):
    options = {"rules": RULES, "player": "mine.py:pick"}
    Path("elsewhere").mkdir()
    with ProcessPoolExecutor(1, get_context("spawn"), os.chdir, [tmp_path / "elsewhere"]) as pool:
        assert ah.odds(40, executor=pool, **options) == ah.odds(40, **options)
        chunks = ah.solve_chunks(range(40), executor=pool, **options)
        Path("mine.py").write_text(f"{STRATEGY}# edited")
        with pytest.raises(ah.PlayerError, match="has changed"):
            list(chunks)


def test_a_failing_strategy_names_its_deal_through_an_executor():
    with ThreadPoolExecutor(1) as pool, pytest.raises(ah.PlayerError, match="77"):
        ah.odds(range(77, 99), RULES, player=lambda view: 1 / 0, executor=pool)


def test_a_run_resumes_only_with_the_same_player(cli, refused):
    arguments = ["batch", "--deals", 40, "--output", "out.csv", "--resume", *FLAGS, "--player"]
    cli(*arguments, "mine.py:pick")
    whole = Path("out.csv").read_bytes()
    Path("out.csv").write_bytes(whole[:200])
    assert "player mine.py:pick, not greedy" in refused(*arguments, "greedy")
    Path("mine.py").write_text(f"{STRATEGY}# edited")
    assert "another text of mine.py:pick" in refused(*arguments, "mine.py:pick")
    Path("mine.py").write_text(STRATEGY)
    assert cli(*arguments, "mine.py:pick").exit_code == 0
    assert Path("out.csv").read_bytes() == whole


@pytest.mark.parametrize("command", [["odds"], ["odds", "--json"], ["batch"]])
def test_an_untrained_expert_says_so(cli, command):
    arguments = [*command, "--deals", 5, "--player", "expert"]
    assert "not trained" in " ".join(cli(*arguments, "--columns", 3).output.split())
    assert "trained" not in cli(*arguments).output


@pytest.mark.parametrize("command", ["odds", "batch"])
def test_an_unknown_player_is_refused(refused, command):
    assert "greedy" in refused(command, "--deals", 5, "--player", "gredy")


def test_bare_odds_show_players_beside_perfect_but_not_in_json(cli, monkeypatch):
    monkeypatch.setattr(samples, "_PRESET_SAMPLES", {"aces-high": 40})
    monkeypatch.setattr(samples, "_BUILT_IN_PLAYER_SAMPLE", 40)
    table = [line.split()[:2] for line in cli("odds").stdout.splitlines()[-3:]]
    players = ["perfect", "greedy", "expert"]
    assert table == [[name, f"{ah.odds(40, player=name).rate:.2%}"] for name in players]
    assert json.loads(cli("odds", "--json").stdout) == ah.odds(40).to_dict()

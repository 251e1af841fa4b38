"""A player's file, and the modules that it imports, count as they now stand."""

import os
import py_compile
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

import aceshigh as ah
from batches import FLAGS, RULES

PICK = "def pick(view):\n    {}\n    return view.legal_moves()[PLACE]\n"
WAYS = {
    "at the top": {"mine.py": "from taste import PLACE\n" + PICK.format("pass")},
    "when called": {"mine.py": PICK.format("from taste import PLACE")},
    "through a package": {
        "mine.py": "from kit.outer import PLACE\n" + PICK.format("pass"),
        "kit/__init__.py": "",
        "kit/outer.py": "from . import inner\nPLACE = inner.PLACE\n",
        "kit/inner.py": "from taste import PLACE\n",
    },
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def worker(tmp_path_factory):
    elsewhere = [tmp_path_factory.mktemp("elsewhere")]
    with ProcessPoolExecutor(1, get_context("spawn"), os.chdir, elsewhere) as pool:
        yield pool


def write(files, folder="player"):
    for name, text in files.items():
        Path(folder, name).parent.mkdir(exist_ok=True, parents=True)
        Path(folder, name).write_text(text)


def play(player, executor=None):
    return ah.solve_many(range(20), RULES, player=player, moves=True, executor=executor).moves


def expected(place):
    return play(lambda view: view.legal_moves()[place])


@pytest.mark.parametrize("way", WAYS)
def test_a_changed_import_changes_the_games_here_and_on_a_worker(worker, way):
    assert expected(0) != expected(-1)
    write(WAYS[way])
    for place in 0, -1, 0:
        write({"taste.py": f"PLACE = {place:2}\n"})
        assert play("player/mine.py:pick", worker) == play("player/mine.py:pick") == expected(place)


def test_players_in_two_folders_each_get_their_own_neighbours(worker):
    for folder, place in ("one", 0), ("other", -1):
        write({**WAYS["when called"], "taste.py": f"PLACE = {place}\n"}, folder)
    for executor in None, worker:
        for folder, place in ("one", 0), ("other", -1), ("one", 0):
            assert play(f"{folder}/mine.py:pick", executor) == expected(place)


def test_a_worker_with_another_text_of_an_import_is_an_error(worker):
    write({**WAYS["at the top"], "taste.py": "PLACE = 0\n"})
    chunks = ah.solve_chunks(range(20), RULES, player="player/mine.py:pick", executor=worker)
    write({"taste.py": "PLACE = -1\n"})
    with pytest.raises(ah.PlayerError, match=r"taste\.py has changed"):
        list(chunks)


def test_a_run_does_not_resume_with_a_changed_import(cli, refused):
    write({**WAYS["through a package"], "taste.py": "PLACE = 0\n"})
    arguments = ["batch", "--deals", 5, "-o", "out.csv", "--resume", *FLAGS]
    arguments += ["--player", "player/mine.py:pick"]
    assert cli(*arguments).exit_code == cli(*arguments).exit_code == 0
    write({"taste.py": "PLACE = -1\n"})
    assert "another text of a module that player/mine.py:pick imports" in refused(*arguments)


def test_loading_a_player_leaves_its_folder_and_the_import_system_alone():
    write({**WAYS["at the top"], "taste.py": "PLACE = 0\n"})
    cached = Path(py_compile.compile("player/taste.py"))
    before = cached.read_bytes(), list(sys.meta_path)
    play("player/mine.py:pick")
    write({"taste.py": "PLACE = -1\n"})
    assert play("player/mine.py:pick") == expected(-1)
    assert (cached.read_bytes(), sys.meta_path) == before

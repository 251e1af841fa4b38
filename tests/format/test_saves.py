"""Saved games: the format, damaged files, and the commands that read them."""

import json
import os
import pickle

import pytest

import aceshigh as ah

ACES_UP = ah.PRESETS["aces-up"]
SAVED = ah.SavedGame(ACES_UP, "7", (ah.Move("x8D"), ah.Move("x2D"), ah.Move("deal")))
VERSION_1 = """\
{
  "format": "aceshigh-save",
  "version": 1,
  "rules": {
    "columns": 4,
    "ranks": 13,
    "dealing": "row",
    "fill": "any",
    "must_discard": true,
    "must_fill": false,
    "lone_moves": false,
    "cell": false,
    "beneath": false
  },
  "deal": "7",
  "real_deck": false,
  "moves": "x8D x2D deal"
}
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def changed(**fields):
    return json.dumps(json.loads(VERSION_1) | fields)


def test_the_format_is_frozen(path):
    SAVED.write(path)
    assert path.read_text() == VERSION_1
    assert ah.SavedGame.read(path) == SAVED == pickle.loads(pickle.dumps(SAVED))
    assert list(path.parent.iterdir()) == [path]


def test_a_save_takes_text_for_its_values():
    assert ah.SavedGame("aces-up", 7, "x8D x2D deal") == SAVED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_survives_another_editor(path, encoding):
    path.write_text(changed(note="a close one") + "\n", encoding=encoding, newline="\r\n")
    assert ah.SavedGame.read(path) == SAVED


def test_a_failed_write_leaves_the_old_save(path, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    SAVED.write(path)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        ah.SavedGame(ACES_UP, "8").write(path)
    assert path.read_text() == VERSION_1
    assert list(path.parent.iterdir()) == [path]


DAMAGE = [
    ("", "it is empty"),
    (VERSION_1[:90], "its JSON breaks off or goes wrong at line 6"),
    ("\xff\x80\x81", "its JSON breaks off"),
    (VERSION_1 + " " * 2 * 10**6, "too large: the limit for a save is 1 MB"),
    ("[" * 100_000, "JSON"),
    ("[]", 'it lacks "format": "aceshigh-save"'),
    (changed(version=2), "it has format version 2, and this aceshigh reads 1"),
    (changed(version=True), '"version" cannot be true'),
    (VERSION_1.replace('"moves"', '"mover"'), '"moves" is missing'),
    (VERSION_1.replace('"fill"', '"jokers"'), '"jokers=any" is not a rule'),
    (VERSION_1.replace("true", '"often"'), '"must_discard=often" is not a rule'),
    (VERSION_1.replace("13", "99"), "ranks must be from 2 to 13"),
    (changed(rules={}), '"rules" cannot be {}'),
    (changed(deal=None), '"deal" cannot be null'),
    (changed(deal="seven"), '"seven" is not a deal'),
    (changed(moves="x8D oops"), 'move 2: "oops" is not a move'),
    (changed(moves="x8D deal"), "move 2: deal is illegal: 2D must be discarded first"),
    (changed(real_deck=True, deal="9D 7S 8D 2D"), "the moves deal 8 cards, but the deal has 4"),
    (changed(real_deck=True, deal="9D 9D", moves=""), "9D appears twice"),
    (changed(real_deck=True, deal="AC AD AH AS 2C 2D 2H 2S", moves=""), "more than the moves deal"),
]


@pytest.mark.parametrize(("text", "fault"), DAMAGE, ids=range(len(DAMAGE)))
def test_a_damaged_save_is_named_and_left_as_it_is(refused, saves_folder, text, fault):
    saves_folder.mkdir(parents=True)
    path = saves_folder / "game.json"
    path.write_text(text, encoding="latin-1")
    for command in ["play", "--resume"], ["replay", path], ["review", path]:
        message = refused(*command)
        assert message.startswith(f"{path} is not a usable save: ")
        assert fault in message
    assert path.read_text(encoding="latin-1") == text
    assert list(saves_folder.iterdir()) == [path]


@pytest.mark.parametrize("name", ["game.json", "game.txt"])
def test_commands_take_a_save_and_more_moves(cli, tmp_path, name):
    SAVED.write(tmp_path / name)
    for command in "replay", "solve":
        spelled_out = cli(command, 7, "x8D x2D deal x3C", "--rules", "aces-up", "--json").stdout
        assert json.loads(spelled_out)
        assert cli(command, tmp_path / name, "x3C", "--json").stdout == spelled_out
    assert cli("deal", tmp_path / name).stdout == cli("deal", 7).stdout


def test_a_save_keeps_its_rules(cli, refused, path):
    SAVED.write(path)
    assert cli("replay", path, "--rules", "aces-up").exit_code == 0
    assert refused("replay", path, "--must-fill").endswith("played under aces-up, not classic")


def test_no_command_makes_up_the_rest_of_a_real_deck(cli, refused, path):
    ah.SavedGame(ACES_UP, "9D 7S 8D 2D", "x8D x2D", real_deck=True).write(path)
    assert json.loads(cli("replay", path, "--json").stdout)["position"] == "9D / 7S / _ / _"
    assert "its stock is not known yet" in refused("solve", path)
    assert "its stock is not known yet" in refused("deal", path)
    assert "the moves deal 8 cards, but the deal has 4" in refused("replay", path, "deal")
    ah.SavedGame(ACES_UP, "9D 7S", real_deck=True).write(path)
    assert "has not been typed yet" in refused("replay", path)

"""`aceshigh play`, `review` and `deal --winnable`."""

import csv
import json
from pathlib import Path

import pytest

import aceshigh as ah
from aceshigh.cli.commands import play as play_command
from aceshigh.tui import saves
from aceshigh.tui.app import PlayApp

pytestmark = pytest.mark.usefixtures("saves_folder")

# The last move loses. The sixth was a gamble, which happened to cost nothing.
SHORT, DECK = ah.Rules(ranks=2), "KS KH KD AH AC KC AD AS"
LOST = "deal deal deal xKH deal deal xKC deal deal AS-2"


@pytest.fixture
def play(cli, monkeypatch):
    """Run `aceshigh play` headless, pressing these keys."""
    monkeypatch.setattr(play_command, "_on_a_terminal", lambda: True)
    run_app = PlayApp.run

    def run(*arguments, keys="q"):
        async def press(pilot):
            await pilot.pause()
            await pilot.press(*keys)

        monkeypatch.setattr(
            PlayApp, "run", lambda app: run_app(app, headless=True, auto_pilot=press)
        )
        return cli("play", *arguments)

    return run


def last_save():
    return ah.SavedGame.read(saves.latest())


def test_quitting_saves_and_resume_continues(play, saves_folder):
    result = play(7, "--rules", "aces-up", keys="34q")
    assert (result.exit_code, result.stdout) == (0, "")
    assert str(saves.latest()) in result.stderr
    assert play("--resume", keys="duudq").exit_code == 0
    assert last_save() == ah.SavedGame("aces-up", 7, "x8D")
    assert len(list(saves_folder.iterdir())) == 1


def test_ctrl_c_saves_too(play):
    assert play("pysol:24", "deal", keys=["ctrl+c"]).exit_code == 130
    assert last_save() == ah.SavedGame("pysol", "pysol:24", "deal")


def test_a_real_deck_resumes_in_the_middle_of_a_row(play):
    play("--real-deck", "--rules", "aces-up", keys=[*"9d7s", "enter", "q", "enter"])
    play("--resume", keys=[*"8d2d", "enter", "3", "enter", "q", "enter"])
    assert last_save() == ah.SavedGame("aces-up", "9D 7S 8D 2D", "x8D", real_deck=True)


def test_other_saves_are_never_overwritten(play, saves_folder, tmp_path):
    saves_folder.mkdir(parents=True)
    (damaged := saves_folder / "damaged.json").write_text("{")
    (saved := ah.SavedGame("aces-high", 7)).write(export := tmp_path / "export.json")
    play(export, keys="dq")
    assert last_save() == ah.SavedGame("aces-high", 7, "deal")
    assert (damaged.read_text(), ah.SavedGame.read(export)) == ("{", saved)


def test_a_game_that_cannot_be_saved_is_printed(play, saves_folder):
    saves_folder.parent.write_text("not a folder")
    result = play(7, keys="ddq")
    assert result.exit_code == 1
    assert result.stderr.endswith("The deal and moves are 7 'deal deal'\n")


def test_winnable_deals_a_game_that_can_be_won(play):
    play("--winnable", "--rules", "classic")
    assert ah.solve(last_save().game).winnable


def test_rules_that_cannot_be_won_are_refused_before_the_app_starts(play, saves_folder):
    assert play("--winnable", "--rules", "open", "--ranks", 2).exit_code == 2
    assert not saves_folder.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play"], "play needs a terminal"),
        (["play", "seven"], '"seven" is not a deal'),
        (["play", "--resume"], "there is no saved game in"),
        (["play", 7, "--resume"], "take no DEAL"),
        (["play", 7, "--difficulty", "easy"], "take no DEAL"),
        (["play", "--real-deck", "--winnable"], "cannot choose a real deck's order"),
        (["review"], "there is no saved game in"),
        (["review", 7, "deal", "x9D"], "move 2: x9D is illegal"),
        (["deal", 7, "--winnable"], "give one of"),
        (["deal", 7, "--count", 2], "--count, --start and --threads go with --winnable"),
        (["deal", "--winnable", "--count", -1], "--count"),
        (["deal", "--winnable", "--rules", "open"], "found no winnable deal under open"),
    ],
)
def test_bad_input(refused, arguments, message):
    assert message in refused(*arguments)


def test_winnable_deals_come_with_their_difficulty_and_a_win(cli):
    printed = cli("deal", "--difficulty", "hard", "--count", 3, "--start", 100).stdout
    rows = list(csv.DictReader(printed.splitlines()))
    assert list(rows[0]) == ["deal", "deck", "difficulty", "moves", "band", "rules"]
    expected = ah.find_deals(3, difficulty="hard", start=100)
    for row, found in zip(rows, expected, strict=True):
        assert (row["deal"], row["deck"]) == (str(found.seed), str(found.deal))
        assert float(row["difficulty"]) == pytest.approx(found.difficulty, abs=1e-5)
        assert ah.SavedGame("aces-high", row["deal"], row["moves"]).game.won


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_winnable_game_numbers_are_read_back_as_such(cli, tmp_path, form):
    found = cli("deal", "--winnable", "--numbers", "kpat", "--count", 3, "--threads", 2, *form)
    (path := tmp_path / "found").write_text(found.stdout)
    rows = list(csv.DictReader(cli("batch", path, "--column", "deal").stdout.splitlines()))
    assert [row["deal"] for row in rows] == [it.deal for it in ah.find_deals(3, numbers="kpat")]
    assert rows[0]["deal"] == "kpat:2"
    assert "pysol, 100" in cli("odds", path).stdout


def test_review_tells_the_move_that_lost_from_the_choices_that_were_poor(cli):
    review = json.loads(cli("review", DECK, LOST, "--ranks", 2, "--json").stdout)
    assert (review["status"], review["losing_move"], review["decided"]) == ("winnable", 10, True)
    assert ah.SavedGame(SHORT, DECK, LOST.split()[:9] + review["instead"]).game.won
    gamble, blunder = review["mistakes"]
    assert (gamble["move"], gamble["played"], gamble["better"]) == (6, ["deal"], ["AC-2", "deal"])
    assert (gamble["cost"], blunder["cost"]) == pytest.approx((1 / 6, 1))
    words = cli("review", DECK, LOST, "--ranks", 2).stdout
    assert "The deal could be won until move 10: move A♠ to 2." in words
    assert "Move 6 cut the chance to win from 100% to 83.3%, by 16.7 points (exact)." in words


def test_review_in_words_starts_where_the_lines_part(cli):
    words = cli("review", 29, "deal deal xKD deal deal deal xKH deal xKS deal", "--ranks", 2).stdout
    assert "Move 10 cut" in words
    assert "  played  deal\n  better  move A♥ to 4, deal\n" in words


def test_review_of_a_game_that_can_still_be_won(cli):
    words = cli("review", DECK, "deal", "--ranks", 2).stdout
    assert words.startswith("Unfinished under aces-high with ranks=2: 1 move, 4 cards left.")
    assert "The game can still be won." in words
    assert "No choice was poor." in words


def test_review_takes_a_save_and_by_default_the_last(cli):
    saves.SaveFile().write(ah.SavedGame(SHORT, DECK, LOST))
    expected = cli("review", DECK, LOST, "--ranks", 2).stdout
    assert cli("review", saves.latest()).stdout == cli("review").stdout == expected


def test_review_has_no_hindsight_on_an_unfinished_real_deck(cli):
    saves.SaveFile().write(ah.SavedGame(SHORT, DECK[:17], LOST.split()[:6], real_deck=True))
    review = json.loads(cli("review", "--json").stdout)
    assert (review["status"], review["losing_move"], review["instead"]) == ("unknown", None, [])
    assert [mistake["move"] for mistake in review["mistakes"]] == [6]


def test_a_typed_position_is_played_saved_and_resumed(play, refused):
    position = "KS AC / _ / KD AD / AH AS"
    assert play("--position", position, "--stock", "QS QD", keys="21q").exit_code == 0
    assert play("--resume", keys="1q").exit_code == 0
    assert last_save() == ah.SavedGame("aces-high", "QS QD", "AC-2 xKS", position=position)
    assert "holds no whole deal" in refused("deal", saves.latest())


@pytest.mark.parametrize("name", ["kpatience/game.kpat", "pysolfc/acesup-undone.pso"])
def test_another_programs_save_is_played_on_and_never_overwritten(play, saves_folder, name):
    sample = (Path(__file__).parent.parent / "data" / name).read_bytes()
    path = saves_folder / Path(name).name
    saves_folder.mkdir(parents=True)
    path.write_bytes(sample)
    assert play(path, keys="uq").exit_code == 0
    assert last_save().moves == ah.SavedGame.read(path).moves[:-1]
    assert path.read_bytes() == sample

"""Games saved by KPatience."""

import json
import random
import re
from pathlib import Path

import pytest

import aceshigh as ah

SAMPLES = Path(__file__).parent.parent / "data" / "kpatience"
GAME = (SAMPLES / "game.kpat").read_text()
RANKS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANKS += ["jack", "queen", "king", "ace"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]


def read(text, tmp_path, encoding="utf-8"):
    (tmp_path / "game.kpat").write_bytes(text.encode(encoding))
    return ah.SavedGame.read(tmp_path / "game.kpat")


def places(game):
    """Each card's pile and height. The discards lie in the order in which they went."""
    away = [move.card for move in game.moves if move.kind == "discard"]
    piles = {"talon": game.stock[::-1], "away": away}
    piles |= {f"play{number}": cards for number, cards in enumerate(game.columns)}
    return {card: (pile, at) for pile, cards in piles.items() for at, card in enumerate(cards)}


def saved_as(games, number=1):
    """A save with a state for each of these games."""
    states, before = [], {}
    for game in games:
        moves = (
            f'<move pile="{pile}" position="{at}">'
            f'<card suit="{SUITS[card.suit]}" rank="{RANKS[card.rank]}"/></move>'
            for card, (pile, at) in places(game).items()
            if before.get(card) != (pile, at)
        )
        current = ' current="true"' * (game is games[-1])
        states.append(f"<state{current}>{''.join(moves)}</state>")
        before = places(game)
    return f'<kpat-game game-type="acesup" deal-number="{number}">{"".join(states)}</kpat-game>'


def random_game(number):
    games, rng = [ah.Game(f"kpat:{number}", "pysol")], random.Random(number)
    while not games[-1].over:
        games.append(games[-1].copy())
        games[-1].play(rng.choice(games[-1].legal_moves()))
    return games


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("game.kpat", "AS / JC 9C / 4H KH / AD"),
        ("undone.kpat", "AS 9D / KC TC / 4H KH / AD QS"),
    ],
)
def test_a_save_gives_the_game_on_the_screen_with_its_history(name, position):
    saved = ah.SavedGame.read(SAMPLES / name)
    assert (saved.deal, str(saved.rules)) == ("kpat:1829386329", "pysol")
    states = (SAMPLES / name).read_text().partition("current=")[0].count("<state")
    assert (str(saved.game.position), len(saved.moves)) == (position, states - 1)


def test_every_command_takes_a_save(cli):
    path = SAMPLES / "undone.kpat"
    saved = ah.SavedGame.read(path)
    for command in "solve", "analyze", "hint":
        assert (
            json.loads(cli(command, path, "--json").stdout) == getattr(ah, command)(saved).to_dict()
        )
    assert "Unfinished under pysol: 37 moves" in cli("review", path, "--timeout", 0).stdout
    assert cli("deal", path).stdout == f"{ah.Deal(saved.deal)}\n"


def test_any_game_comes_back_move_for_move(tmp_path):
    for number in range(1, 15):
        games = random_game(number)
        assert read(saved_as(games, number), tmp_path).game == games[-1]


def test_a_state_may_hold_several_moves(tmp_path):
    for number in range(1, 15):
        games = random_game(number)[::3]
        game = read(saved_as(games, number), tmp_path).game
        assert (game.position, game.stock) == (games[-1].position, games[-1].stock)


def test_a_review_counts_undos_as_kpatience_does(cli, tmp_path):
    games = random_game(2)[:25:3]
    saved = read(saved_as(games, 2), tmp_path)
    found = ah.review(saved)
    wins = [game for game in games if ah.solve(game).winnable]
    assert 0 < found.undo == len(games) - len(wins) < len(saved.moves) - found.kept
    wins[-1].play_all(found.line)
    assert wins[-1].won
    words = cli("review", tmp_path / "game.kpat", "deal").stdout
    assert f"To win, undo {found.undo + 1} moves" in words
    assert "took some moves as one" in words


def test_the_cards_count_and_not_the_number(tmp_path):
    saved = read(GAME.replace("1829386329", "5"), tmp_path)
    assert saved.deal == str(ah.Deal("kpat:1829386329"))


def test_a_save_may_begin_in_the_middle_of_a_game(tmp_path):
    games = random_game(3)[20:30]
    saved = read(saved_as(games), tmp_path)
    assert (saved.position, saved.moves) == (games[0].position, tuple(games[-1].moves[20:]))
    assert saved.game.stock == games[-1].stock


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_may_have_been_through_an_editor(tmp_path, encoding):
    edited = GAME.replace("\n", "\r\n").replace('"', "'").replace("<state>", "<!-- --><state >")
    assert read(edited, tmp_path, encoding) == ah.SavedGame.read(SAMPLES / "game.kpat")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GAME.replace("acesup", "klondike"), 'of the game "klondike", not of Aces Up'),
        ('<!DOCTYPE kpat><dealer id="2"/>', "legacy format"),
        ("", "it is empty"),
        ("<svg/>", '"svg" does not belong there'),
        (GAME + GAME, '"kpat-game" does not belong there'),
        (GAME.replace("</move>", "</mvoe>", 1), "goes wrong at line 53"),
        (GAME.replace(' current="true"', ""), "marks 0 states as current"),
        (GAME.replace("<state>", '<state current="true">', 1), "marks 2 states as current"),
        (GAME.replace('"four"', '"fore"', 1), 'line 5: "fore of spades" is not a card'),
        (GAME.replace('"four"', '"five"', 1), "state 1 puts 5S where it cannot lie"),
        (GAME.replace('"play3"', '"play4"', 1), '"play4" is not a pile'),
        (GAME.replace(' position="0"', "", 1), "position= is missing"),
        (re.sub("<card .*", "", GAME, count=1), "first state, .* 4S is missing"),
        (GAME.replace('rank="nine"/>', 'rank="ace"/>', 1), "no legal moves lead to state 2"),
    ],
    ids=range(14),
)
def test_another_games_save_or_a_damaged_one_is_named(refused, tmp_path, text, cause):
    (tmp_path / "game.kpat").write_text(text)
    assert re.search(
        f"game.kpat is not a usable save: .*{cause}", refused("solve", tmp_path / "game.kpat")
    )


def test_a_save_that_is_cut_off_anywhere_is_refused(tmp_path):
    for length in range(0, len(GAME.rstrip()), 61):
        with pytest.raises(ah.InputError, match=r"breaks off|is empty"):
            read(GAME[:length], tmp_path)

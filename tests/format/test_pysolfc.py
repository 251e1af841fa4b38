"""Games saved by PySolFC. Beside each real save, a .json has what the program held."""

import io
import json
import pickle
import random
from pathlib import Path

import pytest

import aceshigh as ah

SAMPLES = Path(__file__).parent.parent / "data" / "pysolfc"
GAMES = {
    "Aces Up": (903, "pysol"),
    "Aces Up 5": (353, "aces-up-5"),
    "Russian Aces": (213, "russian-aces"),
    "Firing Squad": (583, "firing-squad"),
    "Fortunes": (206, "fortunes"),
}
IDS = {preset: number for number, preset in GAMES.values()}
MS, CUSTOM = 1 << 1000, 1 << 999
LOST = (SAMPLES / "acesup-lost.pso").read_bytes()


@pytest.fixture
def read(tmp_path):
    def run(data):
        (tmp_path / "game.pso").write_bytes(data)
        return ah.SavedGame.read(tmp_path / "game.pso")

    return run


class Record:
    def __init__(self, **fields):
        vars(self).update(fields)


def stacks_of(game):
    table = [*game.stock, game.position.cell, *(card for it in game.columns for card in it)]
    played = [move.card for move in game.moves if move.kind == "discard"]
    discards = [card for card in ah.Deal.from_seed(0) if card not in table + played] + played
    cell = [[*filter(None, [game.position.cell])]] * game.rules.cell
    return [game.stock[::-1], *game.columns, discards, *cell]


def transfer(cards, source, target):
    return Record(ncards=cards, from_stack_id=source, to_stack_id=target, frames=-1)


def history_of(game):
    history, replay = [], game.restarted()
    for move in game.moves:
        before = stacks_of(replay)
        replay.play(move)
        place = {card: at for at, stack in enumerate(stacks_of(replay)) for card in stack}
        moved = [(at, card) for at, it in enumerate(before) for card in it if place[card] != at]
        if move.kind == "deal":
            dealt = (transfer(1, 0, place[card]) for _, card in reversed(moved))
            history.append([part for it in dealt for part in (Record(stack_id=0), it)])
        else:
            history.append([transfer(len(moved), moved[0][0], place[move.card])])
    return history


def saved_as(game, number=MS | 1, protocol=4, version=1, **moves):
    """The bytes of a save. Keywords replace the fields of its record of moves."""
    moves = {"history": history_of(game), "index": len(game.moves), "current": []} | moves
    values = ["PySolFC", "3.6.1", (3, 6, 1), 0, version, IDS[str(game.rules)], number, (1, 2.5)]
    values.append(len(stacks_of(game)))
    for stack in stacks_of(game):
        values.append(len(stack))
        for rank, suit in map(str, stack):
            values += [13 * "CSHD".index(suit) + "A23456789TJQK".index(rank), True]
    bookmarks = Record(bookmarks={0: (LOST, 47)}, comment="EOF")
    values += [1, False, Record(stack_caps=[]), bookmarks, Record(**moves), [], None, None, "EOF"]
    pickler = pickle.Pickler(file := io.BytesIO(), protocol)
    for value in values:
        pickler.dump(value)
    return file.getvalue()


def random_game(preset, number, length=70):
    game, rng = ah.Game(f"pysol:ms{number}", preset), random.Random(number)
    while len(game.moves) < length and (moves := game.legal_moves()):
        game.play(rng.choice(moves))
    return game


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("[!k]*.pso")), ids=lambda path: path.stem)
def test_a_real_save_gives_its_rules_its_deck_and_the_moves_in_force(path):
    held, saved = json.loads(path.with_suffix(".json").read_text()), ah.SavedGame.read(path)
    game = saved.game
    assert str(saved.rules) == GAMES[held["game"]][1]
    assert ah.Deal(saved.deal) == ah.Deal(f"pysol:# {held['number']}")
    assert saved.deal.startswith("pysol:")
    assert [list(map(str, it)) for it in (*game.columns, game.stock, saved.moves)] == [
        *held["columns"],
        held["stock"],
        held["moves"],
    ]
    assert str(game.position.cell) == str(held["cell"])


def test_every_command_takes_a_save_by_any_name(cli, refused, tmp_path):
    path = tmp_path / "holdgame.dat"
    path.write_bytes((SAMPLES / "firing-cell.pso").read_bytes())
    saved = ah.SavedGame.read(path)
    for command in "solve", "analyze":
        answer = json.loads(cli(command, path, "--json").stdout)
        assert answer == getattr(ah, command)(saved).to_dict()
    assert "under firing-squad" in cli("hint", path, "--effort", 0).stdout
    assert json.loads(cli("replay", path, "--json").stdout)["position"].endswith("[JH]")
    assert list(ah.read_deals(path)) == [saved.game]
    rows = cli("batch", path).stdout
    assert f"{saved.deal} after x3S deal" in rows
    assert cli("batch", "-", input=path.read_bytes()).stdout == rows
    assert "played under firing-squad" in refused("solve", path, "--rules", "pysol")


@pytest.mark.parametrize("preset", IDS)
def test_any_game_comes_back_move_for_move(read, preset):
    for number in range(1, 11):
        game = random_game(preset, number)
        saved = read(saved_as(game, MS | number, protocol=1 + number % 5))
        assert (saved.deal, saved.game) == (f"pysol:ms{number}", game)


@pytest.mark.parametrize("number", [MS | CUSTOM, MS | 2, 10**19, 0], ids=range(4))
def test_the_cards_count_and_not_the_number(read, number):
    game = random_game("pysol", 1)
    saved = read(saved_as(game, number))
    assert (saved.deal, saved.game) == (str(ah.Deal("pysol:1")), game)


@pytest.mark.parametrize("text", ["{}\n#ms24\n", "game,note\n{},\n#ms24,easy\n"])
def test_a_long_number_as_pysolfc_shows_it_is_no_comment(text):
    file = io.StringIO(text.format("# 48151623421234567890"))
    deals = ah.read_deals(file, numbers="pysol", column=1)
    assert list(deals) == [ah.Deal("pysol:48151623421234567890"), ah.Deal("pysol:24")]


def test_a_custom_deal_may_start_at_any_position(read):
    game = ah.Game.from_position("2C AC / _ / 3D / AH [KD]", "AS AD 4D 5D", "firing-squad")
    game.play_all("KD-2 x3D deal")
    assert read(saved_as(game, MS | CUSTOM)).game == game


def test_a_step_that_is_under_way_counts(read):
    game = random_game("pysol", 1, 9)
    assert read(saved_as(game, index=8, current=history_of(game)[8])).game == game


def test_a_review_counts_undos_as_pysolfc_does(read):
    game = ah.Game("pysol:2 after xQC x3C deal deal deal deal deal deal")
    history, plain = history_of(game), ah.review(game)
    assert ah.review(read(saved_as(game))).undo == plain.undo > 2
    joined = [*history[:-2], history[-2] + history[-1]]
    found = ah.review(read(saved_as(game, history=joined, index=len(joined))))
    assert (found.undo, found.kept) == (plain.undo - 1, plain.kept)


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        (
            "russian-mid",
            "The deal could be won until move 14: move A♠ to 2.\n"
            "Without an undo, the best within reach is 13 cards left.\n"
            "To win, undo 15 moves, back to K♥ / _ / A♦ A♠ / A♣.\n",
        ),
        (
            "acesup-lost",
            "This deal could not be won, whatever you played.\n"
            "The best score that it allowed is 9 cards left.\n"
            "Without an undo, the best within reach is 18 cards left.\n"
            "For the best score, undo 21 moves, back to",
        ),
    ],
    ids=range(2),
)
def test_a_stuck_player_is_told_what_to_do(cli, name, advice):
    assert f"knowing the stock\n{advice}" in cli("review", SAMPLES / f"{name}.pso").stdout


def test_nothing_in_a_save_is_run(read, tmp_path):
    class Call:
        def __reduce__(self):
            return Path.touch, (tmp_path / "called",)

    game = random_game("pysol", 1)
    assert read(saved_as(game, extra=Call())).game == game
    assert not (tmp_path / "called").exists()


FRESH, DEALT = ah.Game("pysol:1"), ah.Game("pysol:1 after deal")
GAP = ah.Game("pysol:1 after x2D")
BAD = {
    "another game (its id is 2)": (SAMPLES / "klondike.pso").read_bytes(),
    "it is empty": b"",
    "it is not PySolFC's or KPatience's": b"\x89PNG\r\n\x1a\n\0\0<",
    "does not begin as a save of PySolFC": pickle.dumps(list(range(100))),
    "the limit for a save is 1 MB": LOST + bytes(1_000_000),
    "its end cannot be read": LOST + LOST,
    "goes wrong at byte": LOST[:300] + b"\xff" * 50 + LOST[350:],
    "version 2 of PySolFC's rules": saved_as(FRESH, version=2),
    "list of moves cannot be read": saved_as(FRESH, index=1),
    "its list of moves": saved_as(DEALT, history=[[Record(from_pos=1)]]),
    "do not lead back to the first deal": saved_as(DEALT, index=0),
    "10,000": saved_as(FRESH, history=[[]] * 10_001, index=10_001),
    "move 1: it moves cards that are not there": saved_as(DEALT, history=[[transfer(3, 0, 1)]]),
    "move 1: it lays the cards as no legal": saved_as(DEALT, history=[history_of(DEALT)[0][::-1]]),
    "move 1: 2D-1 is illegal": saved_as(
        GAP, history=[[transfer(1, 2, 1)], [transfer(1, 1, 5)]], index=2
    ),
}


@pytest.mark.parametrize("cause", BAD)
def test_another_games_save_or_a_damaged_one_is_named(refused, tmp_path, cause):
    (tmp_path / "game.pso").write_bytes(BAD[cause])
    message = refused("solve", tmp_path / "game.pso")
    assert "game.pso is not a usable save" in message
    assert cause in message


def test_a_save_that_is_cut_off_anywhere_is_refused(read):
    for length in *range(1, 40), *range(40, len(LOST), 29), len(LOST) - 1:
        with pytest.raises(ah.InputError, match=f"breaks off after {length} bytes"):
            read(LOST[:length])

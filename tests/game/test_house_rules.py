"""Dealing into the gaps, the cell, stacks, and beating from beneath, wherever rules are taken."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import aceshigh as ah
from batches import rows

HOUSES = ["russian-aces", "firing-squad", "aces-up with beneath=true"]
HOUSES += ["aces-high with dealing=gaps, cell=true, beneath=true", "classic with cell=true"]
SHORT = [ah.Rules.preset(name, ranks=5) for name in [*HOUSES, "fortunes"]]
each_house = pytest.mark.parametrize("rules", SHORT, ids=str)


def legal(position, rules, stock="2C 3C 4C 5C"):
    return " ".join(map(str, ah.Game.from_position(position, stock, rules).legal_moves()))


def test_a_deal_goes_into_the_gaps_alone_and_the_last_may_be_short():
    game = ah.Game.from_position("AC / _ / AH / _", "AD AS 2C 2D 2H", "russian-aces")
    game.play("deal")
    assert str(game.position) == "AC / AD / AH / AS"
    game.play("deal")
    assert str(game.position) == "AC 2C / AD 2D / AH 2H / AS"


def test_the_card_in_the_cell_only_leaves_for_a_gap():
    rules = ah.Rules.preset("aces-only", cell=True, must_fill=True)
    assert legal("AC AD 9H / AH AS / 7S / 8D [TH]", rules) == "x7S"
    assert legal("AC AD / AH AS / 7H / 8C [TH]", rules) == "deal"
    assert legal("AC AD 8C / AH AS 9D / 7H / _ [TH]", rules) == "TH-4 deal"
    game = ah.Game.from_position("AC 9D / AD / AH / AS", "", "firing-squad")
    game.play("AD-c")
    assert (str(game.position), game.position.cell) == ("AC 9D / _ / AH / AS [AD]", ah.Card("AD"))
    assert ah.Position(str(game.position)) == pickle.loads(pickle.dumps(game.position))
    with pytest.raises(ah.IllegalMoveError, match="cell"):
        game.play("AH-c")


def test_a_card_in_the_cell_counts_as_left():
    game = ah.Game.from_position("AC / AD / AH / AS [9D]", "", "firing-squad")
    assert (game.left, game.won, ah.solve(game).left) == (1, False, 1)


def test_rules_without_a_cell_refuse_one():
    with pytest.raises(ah.InputError, match="cell"):
        ah.Game.from_position("AC / AD / AH / AS [9D]", "", "pysol")
    with pytest.raises(ah.IllegalMoveError, match="cell"):
        ah.Game(7, "pysol").play("9D-c")


def test_only_the_card_directly_beneath_beats_and_its_discard_is_owed():
    rules = ah.Rules.preset("aces-up", beneath=True)
    assert legal("AC 9C / AD 7H 9D / AH 8S / AS 8H", rules) == "x9C"
    assert legal("AC 9C / AD 7H 9D / AH 8S / AS 8H", "aces-up") == "deal"


def test_a_card_takes_those_on_it_into_a_gap():
    table = "AC 8C 5H / AD / _ / AH AS"
    assert legal(table, "fortunes") == "5H-3 8C-3 AC-3 AD-3 AS-3 AH-3 deal"
    assert legal(table, "aces-up with fill=stacks") == "5H-3 8C-3 AS-3 deal"
    game = ah.Game.from_position(table, "", "fortunes")
    assert game.source("8C-3") == 0
    game.play("8C-3")
    assert str(game.position) == "AC / AD / 8C 5H / AH AS"


def test_a_line_for_people_names_each_card_of_a_stack(cli):
    table = ["--position", "2D AH AS / AD / _ / AC", "--stock", "", "--rules", "fortunes"]
    assert "move AH AS (1) to 3" in cli("solve", *table, "--shortest").stdout


def test_a_deal_gives_a_table_on_which_a_stack_has_moved_only_with_stacks(cli, refused):
    game = ah.Game(174, "fortunes")
    game.play_all("x2C TC-3 deal deal x8C x8H xTH x3S KD-2")
    table = ["hint", 174, "--position", str(game.position), "--stock-size", 40, "--rules"]
    assert cli(*table, "fortunes").exit_code == 0
    assert "cannot lie there" in refused(*table, "pysol")


def test_a_whole_column_is_a_lone_move():
    game = ah.Game.from_position("AC 8C / AD / _ / AH AS", "", "aces-up with fill=stacks")
    with pytest.raises(ah.IllegalMoveError, match="AC would take its whole column with it"):
        game.play("AC-3")


@pytest.mark.parametrize("rules", ["russian-aces", "firing-squad", "fortunes"])
def test_a_game_number_deals_its_usual_order(rules):
    game, usual = ah.Game("pysol:24", rules), ah.Game("pysol:24")
    assert (game.rules, game.columns, game.stock) == (ah.PRESETS[rules], usual.columns, usual.stock)


@each_house
def test_the_questions_about_one_game_agree(rules):
    for seed in range(3):
        game = ah.Game(seed, rules)
        best, shortest = ah.solve(game), ah.solve(game, shortest=True)
        assert min(each.left for each in ah.analyze(game).moves) == best.left == shortest.left
        assert shortest.shortest
        assert len(shortest.moves) <= len(best.moves)
        game.play_all(shortest.moves)
        assert (game.left, game.over) == (best.left, True)
        assert ah.review(game).losing_move is None


@each_house
@pytest.mark.parametrize("player", ah.PLAYERS)
def test_every_player_plays_to_the_end(rules, player):
    with ThreadPoolExecutor(1) as pool:
        results = ah.solve_many(range(20), rules, player=player, moves=True, executor=pool)
    for seed, (line, left) in enumerate(zip(results.moves, results.left, strict=True)):
        game = ah.Game(seed, rules)
        game.play_all(line)
        assert (game.left, game.over) == (left, True)


@each_house
def test_saves_and_stopped_runs_keep_the_rules(rules, cli, tmp_path):
    saved = ah.SavedGame(rules, 3, ah.solve(3, rules).moves[:12])
    saved.write(tmp_path / "game.json")
    assert ah.SavedGame.read(tmp_path / "game.json") == saved

    output = tmp_path / "out.csv"
    arguments = ["batch", "--deals", 30, "--moves", "--rules", rules, "-o", output, "--resume"]
    cli(*arguments)
    whole = output.read_text()
    output.write_text(whole[: len(whole) // 2])
    assert cli(*arguments).exit_code == 0
    assert output.read_text() == whole


def test_flags_and_keywords_make_the_same_rules(cli):
    rules = ah.Rules.preset("aces-up", beneath=True)
    found = json.loads(
        cli("odds", "--deals", 9, "--rules", "aces-up", "--beneath", "--json").stdout
    )
    assert ah.Rules.preset(found["rules_name"]) == rules
    assert found["rules"] == rules.to_dict()
    assert list(json.loads(cli("rules", "--rules", "kpat", "--cell", "--json").stdout)) == [
        "firing-squad"
    ]


def test_a_position_with_a_cell_is_a_row_and_is_drawn(cli):
    table = "position,stock,rules\nAC 9D / _ / AH / AS [AD],,firing-squad\n"
    (row,) = rows(cli("batch", "-", input=table).stdout)
    game = ah.Game(row["deal"], "firing-squad")
    assert (row["left"], game.position.cell) == ("0", ah.Card("AD"))
    assert str(game).count("♦") == game._repr_svg_().count("♦") // 2 == 2

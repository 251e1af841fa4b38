"""Games and solutions draw themselves in notebooks."""

from xml.etree import ElementTree

import pytest

import aceshigh as ah

SVG = "{http://www.w3.org/2000/svg}"


def parsed(value):
    return ElementTree.fromstring(value._repr_svg_())


def words(element):
    return [text.text.removesuffix("\ufe0e") for text in element.iter(f"{SVG}text")]


def test_a_game_shows_its_table_and_not_its_stock():
    picture = parsed(ah.Game.from_position("AC TH / 4S / _ / AD", "AH AS", "aces-up"))
    inks = {words(card)[0]: card.get("fill") for card in picture.iter(f"{SVG}g")}
    assert list(inks) == ["A♣", "10♥", "4♠", "A♦"]
    assert inks["A♣"] == inks["4♠"] != inks["10♥"] == inks["A♦"]
    assert {"aces-up", "2 in the stock, 2 left"} <= set(words(picture))


def test_a_solution_shows_its_verdict_and_every_move():
    solution = ah.solve(7, "aces-up")
    shown = words(parsed(solution))
    assert " ".join(shown[shown.index(str(solution)) + 1 :]).split() == list(
        map(str, solution.moves)
    )


@pytest.mark.parametrize("columns", [3, 4, 6])
def test_every_card_lies_inside_the_picture(columns):
    game = ah.Game(1, ah.Rules.preset("open", columns=columns))
    for value in game, ah.solve(game, max_nodes=100):
        picture = parsed(value)
        for card in picture.iter(f"{SVG}rect"):
            for start, size in ("x", "width"), ("y", "height"):
                assert int(card.get(start, 0)) + int(card.get(size)) <= int(picture.get(size))

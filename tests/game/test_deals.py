"""The deck of a seed or a game number never changes."""

import csv
import random
from pathlib import Path

import pytest

import aceshigh as ah

LAST_SEED = 2**64 - 1
with (Path(__file__).parent.parent / "data" / "game_numbers.csv").open() as file:
    GAME_NUMBERS = {row["deal"]: row["deck"] for row in csv.DictReader(file)}

GOLDEN = {
    (0, 13): "AC JH TC JS 4C QS AS KC 4H AD 7D 2D QD 4S 5C KS 5H 3D QH 2C 6C 6H AH 7S 9H 6S "
    "9S KD JC 5S 2S 8H 3H 8C KH 6D 8D 2H TD 9D 7H 5D 3S QC TH 9C 4D 7C TS 3C JD 8S",
    (7, 13): "9D 7S 8D 2D KC 3C 5S KD KS TD AC 9C 9S 3D 4C 8S 6C JS QS 8H 7C 6H TC QC 3S 9H "
    "AD 4S 4H QH QD 6D 2C KH TH 2H 5H JC JD 2S 8C AH 5C JH AS 7D 5D 7H 6S TS 4D 3H",
    (LAST_SEED, 13): "4H AS 5S 9D KS 8C 6D QH 7C 6C 8S KD 5H 3H JC 3S 4S TC QD 2C 9C JD KC 7H 5D "
    "AH 7D AC 8H 7S 6S QC 8D 6H TS 3D 9S 5C AD JS QS 2D KH 2H TH TD 4C 2S 3C 4D JH 9H",
    (7, 8): "QC JD AS 8H 8C KH AC 7S TS 9S 7D KC 7C QH KD TD "
    "QD JC QS AH TC JH 9C TH AD 9D KS 9H 8S JS 8D 7H",
    (0, 2): "AC KD KS AH KH KC AD AS",
    (LAST_SEED, 2): "AS KD KS AD KC AC KH AH",
}


@pytest.mark.parametrize(("seed", "ranks"), GOLDEN)
def test_golden_decks(seed, ranks):
    assert str(ah.Deal.from_seed(seed, ranks)) == GOLDEN[seed, ranks]
    assert str(ah.Deal.parse(str(seed), ranks)) == GOLDEN[seed, ranks]


def test_seeds_put_every_card_everywhere_equally_often():
    deals, cells = 20_800, 52 * 52
    counts = [0] * cells
    for seed in range(deals):
        for place, card in enumerate(bytes(ah.Deal.from_seed(seed))):
            counts[52 * place + card] += 1
    expected = deals / 52
    chi_square = sum((count - expected) ** 2 / expected for count in counts)
    # Its mean is 52 × 51, and its standard deviation about 74.
    assert abs(chi_square - 52 * 51) < 4 * 74


@pytest.mark.parametrize("number", GAME_NUMBERS)
def test_game_numbers_deal_as_their_programs_do(number):
    assert str(ah.Deal.parse(number)) == GAME_NUMBERS[number]


@pytest.mark.parametrize(
    ("spelling", "number"),
    [
        ("pysol:#ms24", "pysol:24"),
        ("pysol:ms24", "pysol:24"),
        ("kpat:24", "pysol:24"),
        (" PySol:#MS24\n", "pysol:24"),
        ("pysol:#00000000000000032000", "pysol:32000"),
    ],
)
def test_other_spellings_of_game_numbers(spelling, number):
    assert str(ah.Deal.parse(spelling)) == GAME_NUMBERS[number]


def twister_deck(number):
    deck = [rank + suit for suit in "CSHD" for rank in "A23456789TJQK"]
    generator = random.Random(number)
    for i in range(51, 0, -1):
        j = int(generator.random() * (i + 1))
        deck[i], deck[j] = deck[j], deck[i]
    return " ".join(reversed(deck))


def test_large_pysol_numbers_follow_pythons_generator():
    edges = [32_000, 2**32 - 1, 2**32, 2**64 - 1, 2**64, 10**20, 2**128, 10**300]
    sample = random.Random(1)
    for number in edges + [32_000 + sample.getrandbits(bits) for bits in range(1, 200)]:
        assert str(ah.Deal.parse(f"pysol:{number}")) == twister_deck(number), number

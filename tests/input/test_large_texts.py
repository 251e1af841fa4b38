"""A text of many pieces gives the same rows and faults for any number of threads."""

import io
import json
import random

import pytest

import aceshigh as ah

RULES = ah.Rules(ranks=2)
SIZE = 900_000


def deck(number):
    return str(ah.Deal.from_seed(number, RULES.ranks))


def note(number, rng):
    """Some notes span lines that would pass for rows."""
    return "x" * 200 if rng.random() < 0.7 else '"{}"'.format(f"\n{number},7,inside" * 30)


FORMS = {
    "lines": ("", lambda n, rng: f"{deck(n)}  # {'é' * 80}"),
    "decks of two lines": ("", lambda n, rng: deck(n).replace(" ", f"{' ' * 150}\n", 1)),
    "notes": ("id,seed,note\n", lambda n, rng: f"{n},{n},{note(n, rng)}"),
    "stray quotes": (
        "id,seed,note\n",
        lambda n, rng: f"{n},{n}," + '"' * (n % 1100 == 9) + "x" * 200,
    ),
    "late keys": (
        "",
        lambda n, rng: json.dumps({"id": n, ["seed", "deck"][n % 2000 > 1990]: n, "x" * 200: 0}),
    ),
}


def solved(text, threads):
    faults, output = [], io.BytesIO()
    deals = ah.read_deals(io.BytesIO(text.encode()), on_invalid=lambda it: faults.append(str(it)))
    ah.solve_to_file(deals, output, RULES, threads=threads)
    return output.getvalue().splitlines(), faults


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("form", FORMS)
def test_threads_change_no_row_and_no_message(form, ending):
    rng, (head, row) = random.Random(form), FORMS[form]
    lines = [row(number, rng) if number % 700 != 699 else "ZZ" for number in range(SIZE // 200)]
    text = (head + "\n".join(lines)).replace("\n", ending)
    rows, faults = alone = solved(text, 1)
    assert len(rows) == 1 + len(lines)
    assert len(faults) >= len(lines) // 700
    assert solved(text, 2) == solved(text, 3) == alone


def test_the_first_bad_row_stops_every_thread():
    lines = [f"{number} # {'x' * 200}" for number in range(SIZE // 200)]
    lines[3100] = lines[3500] = "ZZ"
    output = io.BytesIO()
    with pytest.raises(ah.InputError, match="line 3101"):
        ah.solve_to_file(ah.read_deals(io.StringIO("\n".join(lines))), output, RULES, threads=3)
    assert output.getvalue().count(b"\n") == 1 + 3100

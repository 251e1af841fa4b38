"""`aceshigh deal`."""

import json
import sys
from collections import deque
from collections.abc import Iterable

import click

import aceshigh as ah

from ..games import difficulty_option, read_deal
from ..options import (
    Reading,
    examples,
    json_option,
    reading_options,
    rule_options,
    seeds_option,
)
from ..working import clear, working


@click.command(epilog=examples("deal 7 kpat:24", "deal --difficulty easy --count 3 --json"))
@click.argument("deals", nargs=-1, metavar="[DEAL]...")
@seeds_option
@click.option("--winnable", is_flag=True, help="Find deals that can be won, and print CSV or JSON.")
@difficulty_option
@click.option(
    "--count", type=click.IntRange(min=0), metavar="N", help="How many to find; 1 by default."
)
@click.option(
    "--start",
    type=click.IntRange(0, 2**64 - 1),
    metavar="SEED",
    help="The first seed to try; 0 by default.",
)
@json_option
@reading_options
@rule_options
def deal(
    deals: tuple[str, ...],
    seeds: range | None,
    winnable: bool,
    difficulty: ah.Band | None,
    count: int | None,
    start: int | None,
    as_json: bool,
    reading: Reading,
) -> None:
    """Print decks in dealt order, one a line, or find winnable deals."""
    finds = winnable or difficulty is not None
    if bool(deals) + (seeds is not None) + finds != 1:
        raise click.UsageError("give one of DEAL..., --seeds A:B and --winnable")
    if finds:
        count, rules, tried = 1 if count is None else count, reading.resolve(), deque([0], maxlen=1)
        found = ah.find_deals(
            count, rules, difficulty=difficulty, start=start or 0, progress=tried.append
        )
        with working(lambda: f"looking for a winnable deal, {tried[0]:,} tried"):
            _print_finds(found, rules, as_json)
    elif count is not None or start is not None:
        raise click.UsageError("--count and --start go with --winnable")
    elif as_json:
        raise click.UsageError("--json goes with --winnable")
    elif seeds is None:
        sys.stdout.writelines([f"{read_deal(argument, reading)[0]}\n" for argument in deals])
    else:
        ranks, program = reading.resolve().ranks, reading.numbers
        decks = (ah.Deal.parse(f"{program}:{n}" if program else n, ranks) for n in seeds)
        sys.stdout.writelines(f"{deck}\n" for deck in decks)


def _print_finds(finds: Iterable[ah.FoundDeal], rules: ah.Rules, as_json: bool) -> None:
    # The header waits for the first deal, so that hopeless rules print only their error.
    header = "" if as_json else "deal,deck,difficulty,moves,band,rules\n"
    name = f'"{rules}"' if "," in str(rules) else rules
    for found in finds:
        moves = " ".join(map(str, found.moves))
        row = f"{found.seed},{found.deal},{found.difficulty:.6f},{moves},{found.band},{name}"
        clear()
        click.echo(json.dumps(found.to_dict()) if as_json else header + row)
        header = ""
    click.echo(header, nl=False)

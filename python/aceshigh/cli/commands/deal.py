"""`aceshigh deal`."""

import json
import sys
from collections import deque
from collections.abc import Iterable
from typing import Any

import click

import aceshigh as ah

from .. import options
from ..games import difficulty_option, read_deal
from ..working import clear, working


@click.command(
    epilog=options.examples(
        "deal 7 kpat:24",
        "deal --difficulty easy --count 3 --json",
        "deal --winnable --numbers kpat",
    )
)
@click.argument("deals", nargs=-1, metavar="[DEAL]...")
@options.seeds_option
@click.option("--winnable", is_flag=True, help="Find deals that can be won, and print CSV or JSON.")
@difficulty_option
@click.option(
    "--count", type=click.IntRange(min=0), metavar="N", help="How many to find; 1 by default."
)
@click.option(
    "--start",
    type=click.IntRange(0, 2**64 - 1),
    metavar="N",
    help="The first seed to try, or with --numbers the first game number.",
)
@options.threads_option
@options.json_option
@options.reading_options
@options.rule_options
def deal(
    deals: tuple[str, ...],
    seeds: range | None,
    winnable: bool,
    difficulty: ah.Band | None,
    count: int | None,
    as_json: bool,
    reading: options.Reading,
    **search: Any,
) -> None:
    """Print decks in dealt order, one a line, or find winnable deals."""
    finds = winnable or difficulty is not None
    if bool(deals) + (seeds is not None) + finds != 1:
        raise click.UsageError("give one of DEAL..., --seeds A:B and --winnable")
    if finds:
        rules, tried = reading.resolve(reading.numbers or "aces-high"), deque([0], maxlen=1)
        search |= {"difficulty": difficulty, "numbers": reading.numbers, "progress": tried.append}
        found = ah.find_deals(1 if count is None else count, rules, **search)
        with working(lambda: f"looking for a winnable deal, {tried[0]:,} tried"):
            _print_finds(found, rules, as_json)
    elif any(map(options.is_given, ["count", "start", "threads"])):
        raise click.UsageError("--count, --start and --threads go with --winnable")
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
        fields = found.to_dict()
        deal, moves = fields.get("seed", found.deal), " ".join(fields["moves"])
        row = f"{deal},{fields['deck']},{found.difficulty:.6f},{moves},{found.band},{name}"
        clear()
        click.echo(json.dumps(fields) if as_json else header + row)
        header = ""
    click.echo(header, nl=False)

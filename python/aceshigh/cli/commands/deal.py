"""`aceshigh deal`."""

import sys
from collections.abc import Iterable

import click

import aceshigh as ah

from ..games import read_deal
from ..options import RuleFlags, rule_options, seeds_option


@click.command()
@click.argument("deals", nargs=-1, metavar="[DEAL]...")
@seeds_option
@rule_options
def deal(deals: tuple[str, ...], seeds: range | None, flags: RuleFlags) -> None:
    """Print decks in dealt order, one a line."""
    if bool(deals) == (seeds is not None):
        raise click.UsageError("give either DEAL... or --seeds A:B")
    decks: Iterable[ah.Deal]
    if seeds is None:
        decks = [read_deal(argument, flags)[0] for argument in deals]
    else:
        ranks = flags.resolve().ranks
        decks = (ah.Deal.from_seed(seed, ranks) for seed in seeds)
    sys.stdout.writelines(f"{deck}\n" for deck in decks)

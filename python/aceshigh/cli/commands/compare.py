"""`aceshigh compare`."""

import json
import sys
from typing import Any

import click

import aceshigh as ah

from .. import options

_NO_PEEK = tuple(name for name in ah.PLAYERS if name != "perfect")


@click.command(
    epilog=options.examples("compare greedy expert", "compare --rules aces-up --rules classic")
)
@click.argument("named", nargs=-1, metavar="[PLAYER]...")
@click.option("--player", "players", multiple=True, metavar="P", help="A player; repeat for more.")
@click.option(
    "--rules", "presets", multiple=True, metavar="NAME", help="A preset; repeat for more."
)
@options.deals_option
@options.seeds_option
@options.max_nodes_option
@options.threads_option
@options.scheduler_option
@options.json_option
@options.switch_options
def compare(
    named: tuple[str, ...],
    players: tuple[str, ...],
    presets: tuple[str, ...],
    deals: int | None,
    seeds: range | None,
    scheduler: str | None,
    as_json: bool,
    switches: dict[str, Any],
    **settings: Any,
) -> None:
    """Run several players, or several rule sets, on the same deals.

    A PLAYER is perfect, random, aces-first, greedy, expert or file.py:function. By default the four
    no-peek players are compared, or with several --rules, those rules under perfect play. The
    switches apply to every rule set.
    """
    rule_sets = [ah.Rules.preset(name, **switches) for name in presets or ["aces-high"]]
    players = (*named, *players) or (("perfect",) if len(rule_sets) > 1 else _NO_PEEK)
    settings |= {"deals": options.sample(deals, seeds), "progress": sys.stderr.isatty()}
    with options.executor_at(scheduler) as executor:
        found = ah.compare(players, rule_sets, executor=executor, **settings)
    click.echo(json.dumps(found.to_dict()) if as_json else found)

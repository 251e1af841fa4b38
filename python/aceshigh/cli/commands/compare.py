"""`aceshigh compare`."""

import json
import sys
from typing import Any

import click

import aceshigh as ah

from .. import options
from ..games import names_a_file

_NO_PEEK = tuple(name for name in ah.PLAYERS if name != "perfect")


@click.command(
    epilog=options.examples("compare greedy expert", "compare --rules aces-up --rules classic")
)
@click.argument("named", nargs=-1, metavar="[PLAYER]... [FILE]")
@click.option("--player", "players", multiple=True, metavar="P", help="A player; repeat for more.")
@click.option(
    "--rules", "presets", multiple=True, metavar="NAME", help="A preset; repeat for more."
)
@options.run_options
@options.plot_options
@options.json_option
@options.reading_options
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
) -> ah.Comparison:
    """Run several players, or several rule sets, on the same deals.

    A PLAYER is perfect, random, aces-first, greedy, expert or file.py:function. By default the four
    no-peek players are compared, or with several --rules, those rules under perfect play. The
    switches apply to every rule set. FILE holds the deals, as for batch. With --goal score
    the mean `left` is compared too.
    """
    files = [word for word in named if _is_a_file(word)]
    if len(files) > 1:
        raise click.UsageError(f"give one FILE of deals, not {files[0]} and {files[1]}")
    reading = options.reading_of(presets[0] if presets else None, switches)
    sample, keywords = options.many_deals(files[0] if files else None, deals, seeds, reading)
    if presets:
        keywords["rules"] = [ah.Rules.preset(name, **switches) for name in presets]
    players = (*(word for word in named if word not in files), *players)
    players = players or (("perfect",) if len(presets) > 1 else _NO_PEEK)
    settings |= {"deals": sample, "progress": sys.stderr.isatty()}
    with options.executor_at(scheduler) as executor:
        found = ah.compare(players, executor=executor, **keywords, **settings)
    click.echo(json.dumps(found.to_dict()) if as_json else found)
    return found


def _is_a_file(word: str) -> bool:
    is_player = word in ah.PLAYERS or ".py:" in word.lower() or word.lower().endswith(".py")
    return not is_player and (word == "-" or names_a_file(word))

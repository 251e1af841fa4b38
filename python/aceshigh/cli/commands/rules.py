"""`aceshigh rules`."""

import json

import click

import aceshigh as ah

from ..options import RuleFlags, json_option, rule_options

_KEY = """\
dealing       One deal lays down a card, a row, or all the deck.
fill          What may move into a gap: any top card, only aces, or none.
must discard  No deal while a discard is available.
must fill     No deal while a gap can be filled from a column that would keep a card.
lone moves    A fill may take a column's only card.

aces-high is the default. aces-up is also known as Idiot's Delight; classic is its
usual printed form, and pysol (or kpat) is what PySolFC and KPatience allow."""


@click.command()
@json_option
@rule_options
def rules(as_json: bool, flags: RuleFlags) -> None:
    """List the presets, or show the rules that some flags make."""
    chosen = flags.resolve()
    shown = {str(chosen): chosen} if flags.preset or flags.switches else ah.PRESETS
    if as_json:
        click.echo(json.dumps({name: rules.to_dict() for name, rules in shown.items()}))
        return

    from rich.console import Console
    from rich.table import Table

    headings = (switch.replace("_", "\n") for switch in chosen.to_dict())
    table = Table("rules", *headings, box=None, pad_edge=False)
    for name, rules in shown.items():
        table.add_row(name, *map(_word, rules.to_dict().values()))
    Console().print(table)
    click.echo(f"\n{_KEY}")


def _word(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)

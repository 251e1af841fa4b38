"""`aceshigh rules`."""

import json

import click

import aceshigh as ah

from ..options import Reading, examples, json_option, rule_options

_NAMES = """\
aces-high is the default. aces-up is also known as Idiot's Delight; classic is its
usual printed form, and pysol (or kpat) is what PySolFC and KPatience allow.
russian-aces, firing-squad and fortunes are PySolFC's games of those names."""


@click.command(epilog=examples("rules", "rules --rules classic --columns 5 --json"))
@json_option
@rule_options
def rules(as_json: bool, reading: Reading) -> None:
    """List the presets, or show the rules that some flags make."""
    chosen = reading.resolve()
    shown = {str(chosen): chosen} if reading.rules or reading.switches else ah.PRESETS
    if as_json:
        click.echo(json.dumps({name: rules.to_dict() for name, rules in shown.items()}))
        return

    from rich.console import Console
    from rich.table import Table

    headings = (switch.replace("_", "\n") for switch in chosen.to_dict())
    table = Table("rules", *headings, box=None, pad_edge=False, padding=(0, 1, 0, 0))
    for name, rules in shown.items():
        table.add_row(name, *map(_word, rules.to_dict().values()))
    Console().print(table)
    click.echo()
    for name, meaning, _ in ah.Rules.switches():
        click.echo(f"{name.replace('_', ' '):14}{meaning}")
    click.echo(f"\n{_NAMES}")


def _word(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)

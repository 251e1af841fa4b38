"""`aceshigh analyze`."""

from typing import Any

import click

import aceshigh as ah

from .. import options
from ..games import Start, start_options
from ..working import working


@click.command(
    cls=options.OneDealCommand,
    epilog=options.examples("analyze 7 --rules aces-up", "analyze kpat:2 deal --json"),
)
@options.goal_option("score")
@options.max_nodes_option
@options.timeout_option
@options.json_option
@start_options
def analyze(start: Start, as_json: bool, **search: Any) -> options.Answer:
    """Give the best score after each legal move, knowing the stock."""
    saved = start.saved()
    with working("analyzing"):
        analysis = ah.analyze(saved, **search)
    if as_json:
        return analysis.to_dict()
    click.echo(f"{start.subject(saved)}\n{analysis}")
    return None

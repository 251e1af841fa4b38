"""`aceshigh analyze`."""

from typing import Any

import click

import aceshigh as ah

from ..games import Start, start_options
from ..options import (
    Answer,
    OneDealCommand,
    examples,
    goal_option,
    json_option,
    max_nodes_option,
    timeout_option,
)
from ..working import working


@click.command(
    cls=OneDealCommand, epilog=examples("analyze 7 --rules aces-up", "analyze kpat:2 deal --json")
)
@goal_option("score")
@max_nodes_option
@timeout_option
@json_option
@start_options
def analyze(start: Start, as_json: bool, **search: Any) -> Answer:
    """Give the best score after each legal move, knowing the stock."""
    saved = start.saved()
    with working("analyzing"):
        analysis = ah.analyze(saved, **search)
    if as_json:
        return analysis.to_dict()
    click.echo(f"{start.subject(saved)}\n{analysis}")
    return None

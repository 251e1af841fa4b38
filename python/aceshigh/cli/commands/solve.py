"""`aceshigh solve`."""

import textwrap
from typing import Any

import click

import aceshigh as ah

from .. import messages
from ..games import Start, start_options
from ..options import (
    examples,
    goal_option,
    json_option,
    max_nodes_option,
    shortest_option,
    timeout_option,
)
from ..working import working


@click.command(
    epilog=examples(
        "solve 7 --rules aces-up",
        "solve kpat:2 --shortest --timeout 5",
        'solve --position "AC / AD / AH / AS" --stock KD',
    )
)
@goal_option("score")
@shortest_option
@max_nodes_option
@timeout_option
@click.option("--show", is_flag=True, help="Draw the table after each move.")
@json_option
@start_options
def solve(start: Start, show: bool, as_json: bool, **search: Any) -> None:
    """Say whether a deal can be won, and how."""
    if show and as_json:
        raise click.UsageError("choose one of --show and --json")
    saved = start.saved()
    with working("solving"):
        solution = ah.solve(saved, **search)
    if show:
        _show_each_step(solution)
    messages.show(solution, as_json)
    if solution.moves and not (show or as_json):
        line = textwrap.fill(" ".join(map(str, solution.moves)), 80, break_on_hyphens=False)
        click.echo(f"{solution.steps()}\n\nThe same, as MOVES:\n{line}")


def _show_each_step(solution: ah.Solution) -> None:
    game = solution.game
    click.echo(f"Start\n{game}\n")
    for number, move in enumerate(solution.moves, 1):
        game.play(move)
        click.echo(f"Move {number}: {move}\n{game}\n")

"""`aceshigh solve`."""

from itertools import count, takewhile
from typing import Any

import click

import aceshigh as ah

from ..._format.drawing import wrap_moves
from .. import options
from ..games import Start, start_options
from ..working import working


@click.command(
    cls=options.OneDealCommand,
    epilog=options.examples(
        "solve 7 --rules aces-up",
        "solve kpat:2 --shortest --timeout 5",
        'solve --position "AC / AD / AH / AS" --stock KD',
    ),
)
@options.goal_option("score")
@options.shortest_option
@options.max_nodes_option
@options.timeout_option
@click.option("--show", is_flag=True, help="Draw the table after each deal.")
@options.json_option
@start_options
def solve(start: Start, show: bool, as_json: bool, **search: Any) -> options.Answer:
    """Say whether a deal can be won, and how."""
    if show and as_json:
        raise click.UsageError("choose one of --show and --json")
    saved = start.saved()
    with working("solving"):
        solution = ah.solve(saved, **search)
    if as_json:
        return solution.to_dict()
    if show:
        click.echo(start.subject(saved))
        _show_each_step(solution)
        click.echo(solution)
    else:
        verdict, *proof = str(solution).splitlines()
        click.echo("\n".join([verdict, start.subject(saved), *proof]))
    if solution.moves and not show:
        line = "\n".join(wrap_moves(solution.moves, 80))
        click.echo(f"{solution.steps()}\n\nThe same, as MOVES:\n{line}")
    return None


def _show_each_step(solution: ah.Solution) -> None:
    """The table as each deal leaves it, and under that the moves to make there."""
    game, title, moves, deals = solution.game, "Start", list(solution.moves), count(1)
    while True:
        turn = list(takewhile(lambda move: move.kind != "deal", moves))
        click.echo("\n".join([title, str(game), *wrap_moves(turn, 80), ""]))
        is_last = len(turn) == len(moves)
        game.play_all(moves[: len(turn) + 1])
        if is_last:
            break
        title, moves = f"Deal {next(deals)}", moves[len(turn) + 1 :]
    if turn:
        click.echo(f"End\n{game}\n")

"""`aceshigh solve`."""

import json
import textwrap

import click

import aceshigh as ah

from ..games import position_option, read_game, stock_size_option
from ..options import (
    RuleFlags,
    goal_option,
    json_option,
    max_nodes_option,
    reading_options,
    rule_options,
)


@click.command()
@click.argument("deal", required=False)
@click.argument("moves", nargs=-1)
@position_option
@click.option("--stock", metavar="CARDS", help="With --position: the undealt cards, in order.")
@stock_size_option
@goal_option("score")
@max_nodes_option
@click.option("--show", is_flag=True, help="Draw the table after each move.")
@json_option
@reading_options
@rule_options
def solve(
    deal: str | None,
    moves: tuple[str, ...],
    position: str | None,
    stock: str | None,
    stock_size: int | None,
    goal: ah.Goal,
    max_nodes: int | None,
    show: bool,
    as_json: bool,
    flags: RuleFlags,
) -> None:
    """Say whether a deal can be won, and how.

    DEAL is a seed, pysol:N, kpat:N, a quoted deck, a file that holds one, or a saved game. Any
    MOVES are played first.
    """
    if show and as_json:
        raise click.UsageError("choose one of --show and --json")
    if deal is not None and stock is None:
        game = read_game(deal, moves, flags, position, stock_size, peek=True)
    elif deal is None and position is not None and stock is not None and stock_size is None:
        game = ah.Game.from_position(position, stock, flags.resolve())
    else:
        raise click.UsageError('give a DEAL, or else --position and --stock ("" if it is empty)')

    solution = ah.solve(game, goal=goal, max_nodes=max_nodes)
    if as_json:
        click.echo(json.dumps(_as_json(solution)))
        return
    if show:
        _show_each_step(solution)
    click.echo(solution)
    if solution.moves and not show:
        click.echo(textwrap.fill(" ".join(map(str, solution.moves)), 80, break_on_hyphens=False))


def _as_json(solution: ah.Solution) -> dict[str, object]:
    return {
        "status": solution.status,
        "left": solution.left,
        "left_min": solution.left_min,
        "left_max": solution.left_max,
        "moves": [str(move) for move in solution.moves],
        "rules": solution.rules.to_dict(),
        "nodes": solution.nodes,
    }


def _show_each_step(solution: ah.Solution) -> None:
    game = solution.game
    click.echo(f"Start\n{game}\n")
    for number, move in enumerate(solution.moves, 1):
        game.play(move)
        click.echo(f"Move {number}: {move}\n{game}\n")

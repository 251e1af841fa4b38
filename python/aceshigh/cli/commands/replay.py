"""`aceshigh replay`."""

import json

import click

import aceshigh as ah

from ..games import Start, dealt_game
from ..options import RuleFlags, examples, json_option, reading_options, rule_options


@click.command(epilog=examples("replay 7 deal deal x8D"))
@click.argument("deal")
@click.argument("moves", nargs=-1)
@json_option
@reading_options
@rule_options
def replay(deal: str, moves: tuple[str, ...], as_json: bool, flags: RuleFlags) -> None:
    """Check and play a line of moves.

    A move is x2H (discard), 9D-3 (fill column 3) or deal. The first illegal one is named.
    """
    game = dealt_game(Start(deal, moves, flags).saved())
    if as_json:
        outcome = {"won": game.won, "left": game.left, "position": str(game.position)}
        click.echo(json.dumps({**outcome, "over": game.over, "stock_size": len(game.stock)}))
    else:
        click.echo(f"{game}\nEvery move is legal. {_outcome(game)}")


def _outcome(game: ah.Game) -> str:
    if game.won:
        return "The game is won."
    return "The game is over, and lost." if game.over else "The game goes on."

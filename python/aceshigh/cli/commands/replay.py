"""`aceshigh replay`."""

import click

import aceshigh as ah

from ..._format.wording import texts
from .. import options
from ..games import Start, dealt_game


@click.command(cls=options.OneDealCommand, epilog=options.examples("replay 7 deal deal x8D"))
@click.argument("deal")
@click.argument("moves", nargs=-1)
@options.json_option
@options.reading_options
@options.rule_options
def replay(
    deal: str, moves: tuple[str, ...], as_json: bool, reading: options.Reading
) -> options.Answer:
    """Check and play a line of moves.

    A move is x2H (discard), 9D-3 (fill column 3) or deal. The first illegal one is named.
    """
    start = Start(deal, moves, reading)
    game = dealt_game(saved := start.saved())
    if as_json:
        return {
            "won": game.won,
            "left": game.left,
            "position": str(game.position),
            "over": game.over,
            "stock_size": len(game.stock),
            "legal_moves": texts(game.legal_moves()),
        }
    click.echo(f"{start.subject(saved)}\n{game}\nEvery move is legal. {_outcome(game)}")
    return None


def _outcome(game: ah.Game) -> str:
    if game.won:
        return "The game is won."
    return "The game is over, and lost." if game.over else "The game goes on."

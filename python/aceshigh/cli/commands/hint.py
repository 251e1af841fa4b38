"""`aceshigh hint`."""

import json

import click

import aceshigh as ah

from ..games import position_option, read_game, stock_size_option
from ..options import RuleFlags, json_option, reading_options, rule_options


@click.command()
@click.argument("deal", required=False)
@click.argument("moves", nargs=-1)
@position_option
@click.option("--unseen", metavar="CARDS", help="With --position: the cards not yet dealt.")
@click.option("--discarded", metavar="CARDS", help="With --position: the cards already discarded.")
@stock_size_option
@json_option
@reading_options
@rule_options
def hint(
    deal: str | None,
    moves: tuple[str, ...],
    position: str | None,
    unseen: str | None,
    discarded: str | None,
    stock_size: int | None,
    as_json: bool,
    flags: RuleFlags,
) -> None:
    """Give the best moves for someone who cannot see the stock.

    DEAL is a seed, pysol:N, kpat:N, a quoted deck, or a file that holds one. Any MOVES are played
    first.
    """
    card_lists = (unseen is not None) + (discarded is not None)
    if deal is not None and card_lists == 0:
        advice = ah.hint(read_game(deal, moves, flags, position, stock_size))
    elif deal is None and position is not None and card_lists == 1 and stock_size is None:
        advice = ah.hint(ah.View(position, unseen, flags.resolve(), discarded=discarded))
    else:
        raise click.UsageError(
            'give a DEAL, or else --position with one of --unseen and --discarded ("" for no cards)'
        )
    click.echo(json.dumps(_as_json(advice)) if as_json else advice)


def _as_json(advice: ah.Hint) -> dict[str, object]:
    return {
        "chance": advice.chance,
        "exact": advice.exact,
        "options": [
            {"moves": [str(move) for move in option.moves], "chance": option.chance}
            for option in advice.options
        ],
        "trained": advice.trained,
        "rules": advice.rules.to_dict(),
    }

"""`aceshigh hint`."""

from typing import Any

import click

import aceshigh as ah

from ..games import Start, dealt_game, start_options
from ..messages import show
from ..options import examples, json_option, timeout_option
from ..working import working


@click.command(
    epilog=examples(
        "hint 7 x8D x2D --rules aces-up",
        'hint --position "KH AC / _ / AD / AS" --unseen "AH KS"',
    )
)
@click.option("--unseen", metavar="CARDS", help="With --position: the cards not yet dealt.")
@click.option("--discarded", metavar="CARDS", help="With --position: the cards already discarded.")
@click.option(
    "--effort", default=1.0, metavar="X", help="Work X times as hard as usual; 0 is instant."
)
@timeout_option
@json_option
@start_options
def hint(
    start: Start, unseen: str | None, discarded: str | None, as_json: bool, **search: Any
) -> None:
    """Give the best moves for someone who cannot see the stock."""
    card_lists = sum(cards is not None for cards in (unseen, discarded, start.stock))
    if start.deal is not None and card_lists == 0:
        view = dealt_game(start.saved()).view
    elif start.is_typed and start.position is not None and card_lists == 1:
        unseen = start.stock if unseen is None else unseen
        view = ah.View(start.position, unseen, start.flags.resolve(), discarded=discarded)
    else:
        raise click.UsageError(
            'give a DEAL, or else --position with one of --unseen and --discarded ("" for no cards)'
        )
    with working("thinking"):
        show(ah.hint(view, **search), as_json)

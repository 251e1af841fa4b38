"""`aceshigh hint`."""

from typing import Any

import click

import aceshigh as ah

from ..games import Start, dealt_game, discarded_option, start_options, unseen_option
from ..options import Answer, OneDealCommand, examples, json_option, timeout_option
from ..working import working


@click.command(
    cls=OneDealCommand,
    epilog=examples(
        "hint 7 x8D x2D --rules aces-up",
        'hint --position "KH AC / _ / AD / AS" --unseen "AH KS"',
    ),
)
@unseen_option
@discarded_option
@click.option(
    "--effort", default=1.0, metavar="X", help="Work X times as hard as usual; 0 is instant."
)
@timeout_option
@json_option
@start_options
def hint(
    start: Start, unseen: str | None, discarded: str | None, as_json: bool, **search: Any
) -> Answer:
    """Give the best moves for someone who cannot see the stock."""
    if (start.deal is None) != (start.stock is None) and (unseen, discarded) == (None, None):
        saved = start.saved()
        view, subject = dealt_game(saved).view, start.subject(saved)
    elif typed := start.view(unseen, discarded):
        view, subject = typed, f"For the position {typed.position}."
    else:
        raise click.UsageError(
            'give a DEAL, or else --position with one of --unseen and --discarded ("" for no cards)'
        )
    with working("thinking"):
        found = ah.hint(view, **search)
    if as_json:
        return found.to_dict()
    click.echo(f"{subject}\n{found}")
    return None

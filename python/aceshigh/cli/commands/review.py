"""`aceshigh review`."""

import click

import aceshigh as ah

from ...tui import report
from ..games import Start, dealt_game, start_options
from ..options import Answer, OneDealCommand, examples, is_asked, json_option, timeout_option
from ..working import working


@click.command(cls=OneDealCommand, epilog=examples("review 7 x8D x2D deal --rules aces-up"))
@timeout_option
@json_option
@start_options
def review(start: Start, timeout: float | None, as_json: bool) -> Answer:
    """Say what went wrong in a game: by default, the one saved last.

    Says how many moves to undo and what to play instead, for a win or else the best score. Apart
    from that, finds the choices that were poor given what the player could know.
    """
    saved = (start if start.is_given or is_asked() else start.resumed()).saved()
    game = dealt_game(saved)
    with working("reviewing"):
        found = ah.review(saved, timeout=timeout)
    if as_json:
        return found.to_dict()
    click.echo(f"{report.summary(game)}\n{start.subject(saved)}")
    for section in report.sections(saved, found) + report.whole_line(saved, found):
        click.echo("\n".join(["", click.style(section.heading, bold=True), *section.paragraphs]))
    return None

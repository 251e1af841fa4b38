"""`aceshigh review`."""

import json

import click

import aceshigh as ah

from ...tui import report, saves
from ..games import dealt_game, read_saved
from ..options import RuleFlags, json_option, reading_options, rule_options


@click.command()
@click.argument("deal", required=False)
@click.argument("moves", nargs=-1)
@json_option
@reading_options
@rule_options
def review(deal: str | None, moves: tuple[str, ...], as_json: bool, flags: RuleFlags) -> None:
    """Say what went wrong in a game.

    Finds the move that lost a winnable deal and, separately, the choices that were poor given what
    the player could know. DEAL may be a saved game; without it, the last one is reviewed.
    """
    saved = read_saved(str(saves.latest()) if deal is None else deal, moves, flags)
    game = dealt_game(saved)
    found = ah.review(game)
    if as_json:
        click.echo(json.dumps(_as_json(saved, found)))
        return
    click.echo(report.summary(game))
    for section in report.sections(saved, found):
        click.echo("\n".join(["", click.style(section.heading, bold=True), *section.paragraphs]))


def _as_json(saved: ah.SavedGame, found: ah.Review) -> dict[str, object]:
    known = not saved.untyped
    losing_move = found.losing_move if known else None
    return {
        "won": saved.game.won,
        "left": saved.game.left,
        "rules": saved.rules.to_dict(),
        "status": found.status if known else "unknown",
        "decided": known and found.decided,
        "losing_move": None if losing_move is None else losing_move + 1,
        "instead": [] if losing_move is None else [str(move) for move in found.instead],
        "mistakes": [
            {
                "move": mistake.index + 1,
                "played": [str(move) for move in mistake.played],
                "better": [str(move) for move in mistake.better],
                "chance": mistake.chance,
                "best_chance": mistake.best_chance,
                "cost": mistake.cost,
                "exact": mistake.exact,
            }
            for mistake in found.mistakes
        ],
    }

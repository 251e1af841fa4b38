"""`aceshigh play`."""

import shlex
import sys
from pathlib import Path

import click

import aceshigh as ah

from ...tui import saves
from ...tui.dealer import Dealer
from ...tui.real_deck import session_of
from ...tui.session import Session
from ..games import difficulty_option, read_saved
from ..options import RuleFlags, reading_options, rule_options


@click.command()
@click.argument("deal", required=False)
@click.argument("moves", nargs=-1)
@click.option("--resume", is_flag=True, help="Continue the game that was saved last.")
@click.option("--winnable", is_flag=True, help="Deal only games that can be won.")
@difficulty_option
@click.option("--real-deck", is_flag=True, help="Get advice on real cards, typed as you deal them.")
@reading_options
@rule_options
def play(
    deal: str | None,
    moves: tuple[str, ...],
    resume: bool,
    winnable: bool,
    difficulty: ah.Band | None,
    real_deck: bool,
    flags: RuleFlags,
) -> None:
    """Play in the terminal, with hints if you want them.

    DEAL is a seed, pysol:N, kpat:N, a quoted deck, a file that holds one, or a saved game; without
    it the deal is random. Any MOVES are played first.
    """
    chooses = winnable or difficulty is not None
    if deal is not None and (resume or chooses or real_deck):
        raise click.UsageError("--resume, --winnable, --difficulty and --real-deck take no DEAL")
    source = str(saves.latest()) if resume else deal
    saved = None if source is None else read_saved(source, moves, flags)
    if saved and real_deck and not saved.real_deck:
        raise click.UsageError(
            "the last game was not played with real cards: leave out --real-deck"
        )
    rules, real_deck = (saved.rules, saved.real_deck) if saved else (flags.resolve(), real_deck)
    if real_deck and chooses:
        raise click.UsageError("--winnable and --difficulty cannot choose a real deck's order")
    if not _on_a_terminal():
        raise click.UsageError("play needs a terminal; in a script, use solve, hint or replay")

    dealer = Dealer(rules, winnable, difficulty, real_deck)
    if chooses and not saved:
        click.echo("Looking for a winnable deal...", err=True)
    session = session_of(saved) if saved else dealer.new_game()
    _run(session, dealer, saves.SaveFile(Path(source) if source else None))


def _on_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _run(session: Session, dealer: Dealer, file: saves.SaveFile) -> None:
    from ...tui.app import PlayApp

    app = PlayApp(session, dealer, file)
    interrupted = app.run()
    _save(app.table.session.saved, app.table.file)
    if interrupted:
        raise KeyboardInterrupt
    if app.return_code:
        raise click.exceptions.Exit(app.return_code)


def _save(saved: ah.SavedGame, file: saves.SaveFile) -> None:
    try:
        file.write(saved)
    except OSError as error:
        game = shlex.join([saved.deal, " ".join(map(str, saved.moves))])
        raise click.ClickException(
            f"could not save to {file.path.parent}: {error.strerror}. The deal and moves are {game}"
        ) from None
    click.echo(f"Saved as {file.path}\nContinue with: aceshigh play --resume", err=True)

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
from ..games import Start, difficulty_option, start_options
from ..options import examples
from ..working import working


@click.command(
    epilog=examples(
        "play --rules classic --difficulty easy",
        'play --position "KH AC / _ / AD / AS" --stock "KS AH"',
    )
)
@click.option("--resume", is_flag=True, help="Continue the game that was saved last.")
@click.option("--winnable", is_flag=True, help="Deal only games that can be won.")
@difficulty_option
@click.option("--real-deck", is_flag=True, help="Get advice on real cards, typed as you deal them.")
@start_options
def play(
    start: Start,
    resume: bool,
    winnable: bool,
    difficulty: ah.Band | None,
    real_deck: bool,
) -> None:
    """Play in the terminal, with hints if you want them. By default the deal is random."""
    chooses = winnable or difficulty is not None
    if start.is_given and (resume or chooses or real_deck):
        raise click.UsageError(
            "--resume, --winnable, --difficulty and --real-deck take no DEAL or --position"
        )
    start = start.resumed() if resume else start
    saved = start.saved() if start.is_given else None
    if saved and real_deck and not saved.real_deck:
        raise click.UsageError(
            "the last game was not played with real cards: leave out --real-deck"
        )
    rules, real_deck = (
        (saved.rules, saved.real_deck) if saved else (start.flags.resolve(), real_deck)
    )
    if real_deck and chooses:
        raise click.UsageError("--winnable and --difficulty cannot choose a real deck's order")
    if not _on_a_terminal():
        raise click.UsageError("play needs a terminal; in a script, use solve, hint or replay")

    dealer = Dealer(rules, winnable, difficulty, real_deck)
    with working("looking for a winnable deal"):
        session = session_of(saved) if saved else dealer.new_game()
    _run(
        session,
        dealer,
        saves.SaveFile(Path(start.deal) if start.deal and start.position is None else None),
    )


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
        where = [] if saved.position is None else ["--position", str(saved.position), "--stock"]
        game = shlex.join([*where, saved.deal, " ".join(map(str, saved.moves))])
        raise click.ClickException(
            f"could not save to {file.path.parent}: {error.strerror}. The deal and moves are {game}"
        ) from None
    click.echo(f"Saved as {file.path}\nContinue with: aceshigh play --resume", err=True)

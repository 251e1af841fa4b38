"""`aceshigh play`."""

import shlex
import sys
from pathlib import Path

import click

import aceshigh as ah

from ..._core import stock_sizes
from ...tui import saves
from ...tui.dealer import Dealer
from ...tui.session import Session
from ..games import Start, difficulty_option, discarded_option, start_options, unseen_option
from ..options import OneDealCommand, examples
from ..working import working


@click.command(
    cls=OneDealCommand,
    epilog=examples(
        "play --rules classic --difficulty easy",
        'play --position "KH AC / _ / AD / AS" --stock "KS AH"',
        'play --real-deck --position "9D / 7S QC / _ / AH" --discarded "8D 2D"',
    ),
)
@click.option("--resume", is_flag=True, help="Continue the game that was saved last.")
@click.option("--winnable", is_flag=True, help="Deal only games that can be won.")
@difficulty_option
@click.option("--real-deck", is_flag=True, help="Get advice on real cards, typed as you deal them.")
@unseen_option
@discarded_option
@start_options
def play(
    start: Start,
    resume: bool,
    winnable: bool,
    difficulty: ah.Band | None,
    real_deck: bool,
    unseen: str | None,
    discarded: str | None,
) -> None:
    """Play in the terminal, with hints if you want them. By default the deal is random."""
    chooses = winnable or difficulty is not None
    if start.is_given and (resume or chooses):
        raise click.UsageError("--resume, --winnable and --difficulty take no DEAL or --position")
    if (real_deck and start.is_given) or (unseen, discarded) != (None, None):
        saved: ah.SavedGame | None = _joined(start, real_deck, unseen, discarded)
    else:
        start = start.resumed() if resume else start
        saved = start.saved() if start.is_given else None
    if saved and real_deck and not saved.real_deck:
        raise click.UsageError(
            "the last game was not played with real cards: leave out --real-deck"
        )
    rules, real_deck = (
        (saved.rules, saved.real_deck) if saved else (start.reading.resolve(), real_deck)
    )
    if real_deck and chooses:
        raise click.UsageError("--winnable and --difficulty cannot choose a real deck's order")
    if not _on_a_terminal():
        raise click.UsageError("play needs a terminal; in a script, use solve, hint or replay")

    dealer = Dealer(rules, winnable, difficulty, real_deck)
    with working("looking for a winnable deal"):
        session = Session(saved) if saved else dealer.new_game()
    file = saves.SaveFile(Path(start.deal) if start.deal and start.position is None else None)

    from ...tui.app import PlayApp

    app = PlayApp(session, dealer, file)
    interrupted = app.run()
    _save(app.table.session.saved, app.table.file)
    if interrupted:
        raise KeyboardInterrupt
    if app.return_code:
        raise click.exceptions.Exit(app.return_code)


def _joined(
    start: Start, real_deck: bool, unseen: str | None, discarded: str | None
) -> ah.SavedGame:
    """A game on a real table, from the middle."""
    if not real_deck or start.stock is not None or not (view := start.view(unseen, discarded)):
        raise click.UsageError(
            "to join a game with real cards, give --real-deck, --position, and one of --unseen and "
            '--discarded ("" for no cards), but no DEAL'
        )
    if len(view.unseen) not in stock_sizes(view.rules):
        raise click.UsageError(
            f"under {view.rules} the stock never has {len(view.unseen)} cards: count them again"
        )
    return ah.SavedGame(view.rules, "", real_deck=True, position=view.position, unseen=view.unseen)


def _on_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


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

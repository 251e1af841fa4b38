"""Turns the DEAL, MOVES and --position of a command into a game."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, get_args

import click

import aceshigh as ah

from .._core import save_of, stock_sizes
from .._format.drawing import piles
from .._format.reading import Reading
from .._format.saves import is_a_save
from .options import Command, is_asked, reading_options, rule_options

_DEAL_HELP = """

    DEAL is a seed, pysol:N, kpat:N, a quoted deck, a file that holds one, or a saved game: ours,
    PySolFC's or KPatience's. Any MOVES are played first."""

difficulty_option = click.option(
    "--difficulty",
    type=click.Choice(get_args(ah.Band)),
    help="Only winnable deals of this difficulty.",
)
unseen_option = click.option(
    "--unseen", metavar="CARDS", help="With --position: the cards not yet dealt."
)
discarded_option = click.option(
    "--discarded", metavar="CARDS", help="With --position: the cards already discarded."
)


@dataclass(frozen=True)
class Start:
    """What the user said about the game to start from."""

    deal: str | None
    moves: Sequence[str]
    reading: Reading
    position: str | None = None
    stock: str | None = None
    stock_size: int | None = None

    @property
    def is_given(self) -> bool:
        return (self.deal, self.position, self.stock, self.stock_size) != (None,) * 4

    @property
    def is_typed(self) -> bool:
        """Whether all its cards are typed, with none from a deal."""
        return self.deal is None and self.stock_size is None

    def resumed(self) -> Start:
        """The game that was saved last."""
        from ..tui.saves import latest

        return replace(self, deal=str(latest()))

    def view(self, unseen: str | None, discarded: str | None) -> ah.View | None:
        """The typed position, if it comes with one list of the other cards and with no deal."""
        card_lists = sum(cards is not None for cards in (unseen, discarded, self.stock))
        if not self.is_typed or self.position is None or card_lists != 1:
            return None
        if self.moves:
            raise click.UsageError("MOVES need a DEAL or a --stock: give the --position after them")
        unseen = self.stock if unseen is None else unseen
        return ah.View(self.position, unseen, self.reading.resolve(), discarded=discarded)

    def subject(self, saved: ah.SavedGame) -> str:
        """The line that tells a person which game an answer is about."""
        deal = saved.deal if saved.position is None else ""
        if self.deal is not None and self.position is not None:
            deal = _read_argument(self.deal, self.reading).deal
        deal = f"the deck {deal[:11]} ..." if " " in deal else "seed " * deal.isdigit() + deal
        names = filter(None, [deal, saved.position and f"the position {saved.position}"])
        when = "" if saved.position else ", from its start"
        if saved.moves:
            when = f", after move {len(saved.moves)} ({saved.moves[-1]})"
        return f"For {' at '.join(names) or 'a real deck'}{when}."

    def saved(self) -> ah.SavedGame:
        """The game after MOVES."""
        moves = " ".join(self.moves)
        if self.is_typed and self.position is not None and self.stock is not None:
            return ah.SavedGame(self.reading.resolve(), self.stock, moves, position=self.position)
        if self.deal is None or self.stock is not None:
            raise click.UsageError(
                'give a DEAL, or else --position and --stock ("" if it is empty)'
            )
        if self.position is None and self.stock_size is None:
            saved = _read_argument(self.deal, self.reading)
        elif self.position is None or self.stock_size is None:
            raise click.UsageError("with a DEAL, --position and --stock-size go together")
        else:
            saved = _midway(*read_deal(self.deal, self.reading), self.position, self.stock_size)
        return saved._after(moves) if moves else saved


def start_options(command: Command) -> Command:
    """Add DEAL, MOVES, and the flags for positions and rules. The command receives a `start`."""
    command.__doc__ = f"{(command.__doc__ or '').rstrip()}{_DEAL_HELP}"

    @click.argument("deal", required=False)
    @click.argument("moves", nargs=-1)
    @click.option(
        "--position", metavar="P", help='Start from these columns, like "QD 2H / 4S / _ / 9D".'
    )
    @click.option("--stock", metavar="CARDS", help="With --position: the undealt cards, in order.")
    @click.option(
        "--stock-size",
        type=click.IntRange(min=0),
        metavar="N",
        help="With DEAL and --position: how many cards of the deal are still in the stock.",
    )
    @reading_options
    @rule_options
    @functools.wraps(command)
    def with_start(**arguments: Any) -> Any:
        start = Start(**{field.name: arguments.pop(field.name) for field in fields(Start)})
        return command(start=start, **arguments)

    return with_start


def read_deal(argument: str, reading: Reading) -> tuple[ah.Deal, ah.Rules]:
    """The deal that DEAL names, and the rules to play it by."""
    saved = _read_argument(argument, reading)
    ah.Game(saved)  # Refuses a real deck that is not all dealt.
    if saved.position is not None:
        raise ah.InputError(f"{argument} starts at a position, so it holds no whole deal")
    return ah.Deal.parse(saved.deal, saved.rules.ranks), saved.rules


def _read_argument(argument: str, reading: Reading) -> ah.SavedGame:
    try:
        return ah.SavedGame(*save_of(argument, reading))
    except ah.InputError:
        if is_asked() or not names_a_file(argument):
            raise
    path = Path(argument)
    if not path.exists():
        raise ah.InputError(f"{path}: no such file")
    if not _is_a_save(path):
        text = ah.DealFile(path, reading)._only()
        return ah.SavedGame(*save_of(text, replace(reading, reverse=False, numbers=None)))
    saved = ah.SavedGame.read(path)
    if (wanted := reading.resolve(saved.rules)) != saved.rules:
        raise ah.InputError(f"{path} was played under {saved.rules}, not {wanted}")
    return saved


def names_a_file(argument: str) -> bool:
    """Whether there is such a file, or its ending shows that one was meant."""
    path = Path(argument)
    try:
        return bool(argument) and (path.exists() or path.suffix[1:].isalpha())
    except OSError:
        return False


def _is_a_save(path: Path) -> bool:
    """A save is known by its first words or, if those are lost, by its folder."""
    from ..tui.saves import folder

    return is_a_save(path) or path.resolve().parent == folder().resolve()


def dealt_game(saved: ah.SavedGame) -> ah.Game:
    """The saved game, unless it has real cards on the table that nobody has typed."""
    game = saved.game
    if len(saved.untyped) > len(game.stock):
        raise ah.InputError("the first deal of this game with real cards has not been typed yet")
    return game


def _midway(deal: ah.Deal, rules: ah.Rules, position: str, stock_size: int) -> ah.SavedGame:
    if stock_size not in (sizes := stock_sizes(rules)):
        near = sorted(sorted(sizes, key=lambda size: abs(size - stock_size))[:2])
        raise click.UsageError(
            f"under {rules} the stock never has {stock_size} cards, but it may have "
            f"{' or '.join(map(str, near))}: count it again"
        )
    stock = deal.cards[len(deal) - stock_size :]
    for card in (card for _, pile in piles(ah.Position(position), True) for card in pile):
        if card in stock:
            raise ah.InputError(
                f"{card} is on the table, but among the last {stock_size} cards of the deal"
            )
    saved = ah.SavedGame(rules, stock, position=position)
    saved.game._check_reachable(deal)
    return saved

"""Turns the DEAL, MOVES and --position of a command into a game."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

import click

import aceshigh as ah

from .options import RuleFlags, reading

position_option = click.option(
    "--position", metavar="P", help='Start from these columns, like "QD 2H / 4S / _ / 9D".'
)
stock_size_option = click.option(
    "--stock-size",
    type=click.IntRange(min=0),
    metavar="N",
    help="With DEAL and --position: how many cards of the deal are still in the stock.",
)
difficulty_option = click.option(
    "--difficulty",
    type=click.Choice(get_args(ah.Band)),
    help="Only winnable deals of this difficulty.",
)


def read_deal(argument: str, flags: RuleFlags) -> tuple[ah.Deal, ah.Rules]:
    """The deal that DEAL names, and the rules to play it by."""
    saved = read_saved(argument, (), flags)
    saved.check_stock_is_known()
    return ah.Deal.parse(saved.deal, saved.rules.ranks), saved.rules


def read_saved(argument: str, moves: Sequence[str], flags: RuleFlags) -> ah.SavedGame:
    """The game of DEAL, which may be a save, after MOVES."""
    saved = _read_argument(argument, flags)
    game = saved.game
    game.play_all(" ".join(moves))
    return replace(saved, moves=tuple(game.moves))


def _read_argument(argument: str, flags: RuleFlags) -> ah.SavedGame:
    try:
        saved = _new_game(argument, flags)
    except ah.InputError:
        if not _names_a_file(argument):
            raise
        return _read_file(Path(argument), flags)
    # A seed or a game number has no order to reverse.
    deal = ah.Deal.parse(argument, saved.rules.ranks, reverse=reading()["reverse"])
    return saved if deal == ah.Deal.parse(argument, deal.ranks) else replace(saved, deal=str(deal))


def _read_file(path: Path, flags: RuleFlags) -> ah.SavedGame:
    if not path.exists():
        raise ah.InputError(f"{path}: no such file")
    if not _is_a_save(path):
        return _new_game(ah.read_deal_text(path, flags.resolve().ranks, **reading()), flags)
    saved = ah.SavedGame.read(path)
    if (wanted := flags.resolve(saved.rules)) != saved.rules:
        raise ah.InputError(f"{path} was played under {saved.rules}, not {wanted}")
    return saved


def _new_game(deal: str, flags: RuleFlags) -> ah.SavedGame:
    return ah.SavedGame(flags.resolve(ah.Rules.for_deal(deal)), deal)


def _names_a_file(argument: str) -> bool:
    """Whether there is such a file, or its ending shows that one was meant."""
    path = Path(argument)
    try:
        return bool(argument) and (path.exists() or path.suffix[1:].isalpha())
    except OSError:
        return False


def _is_a_save(path: Path) -> bool:
    """A save is known by its first words or, if those are lost, by its folder."""
    from ..tui.saves import folder

    return ah.SavedGame.is_at(path) or path.resolve().parent == folder().resolve()


def read_game(
    deal: str,
    moves: Sequence[str],
    flags: RuleFlags,
    position: str | None = None,
    stock_size: int | None = None,
    *,
    peek: bool = False,
) -> ah.Game:
    """The game of DEAL after MOVES, from its start or from --position and --stock-size.

    A command that will `peek` at the stock cannot take an unfinished game with real cards.
    """
    if position is None and stock_size is None:
        saved = read_saved(deal, moves, flags)
        if peek:
            saved.check_stock_is_known()
        return dealt_game(saved)
    if position is None or stock_size is None:
        raise click.UsageError("with a DEAL, --position and --stock-size go together")
    cards, rules = read_deal(deal, flags)
    if stock_size > len(cards):
        raise click.UsageError(f"--stock-size is {stock_size}, but the deal has {len(cards)} cards")
    stock = cards.cards[len(cards) - stock_size :]
    _check_dealt(ah.Position.parse(position), stock)
    game = ah.Game.from_position(position, stock, rules)
    game.play_all(" ".join(moves))
    return game


def dealt_game(saved: ah.SavedGame) -> ah.Game:
    """The saved game, unless it has real cards on the table that nobody has typed."""
    game = saved.game
    if len(saved.untyped) > len(game.stock):
        raise ah.InputError("the first deal of this game with real cards has not been typed yet")
    return game


def _check_dealt(position: ah.Position, stock: Sequence[ah.Card]) -> None:
    for column in position.columns:
        for card in column:
            if card in stock:
                raise ah.InputError(
                    f"{card} is on the table, but among the last {len(stock)} cards of the deal"
                )

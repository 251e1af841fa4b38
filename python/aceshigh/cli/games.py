"""Turns the DEAL, MOVES and --position of a command into a game."""

from collections.abc import Sequence
from pathlib import Path

import click

import aceshigh as ah

from .options import RuleFlags

_PYSOL_PREFIXES = ("pysol:", "kpat:")

position_option = click.option(
    "--position", metavar="P", help='Start from these columns, like "QD 2H / 4S / _ / 9D".'
)
stock_size_option = click.option(
    "--stock-size",
    type=click.IntRange(min=0),
    metavar="N",
    help="With DEAL and --position: how many cards of the deal are still in the stock.",
)


def is_game_number(text: str) -> bool:
    """Whether `text` names a PySolFC or KPatience game."""
    return text.strip().lower().startswith(_PYSOL_PREFIXES)


def read_deal(argument: str, flags: RuleFlags) -> tuple[ah.Deal, ah.Rules]:
    """The deal that DEAL names, and the rules to play it by."""
    ranks = flags.resolve().ranks
    try:
        text, deal = argument, ah.Deal.parse(argument, ranks)
    except ah.InputError:
        if not _names_a_file(argument):
            raise
        if Path(argument).is_dir():
            raise ah.InputError(f"{argument} is a directory, not a file with a deal") from None
        text = Path(argument).read_text(encoding="utf-8-sig", errors="replace")
        deal = ah.Deal.parse(text, ranks)
    return deal, flags.resolve("pysol" if is_game_number(text) else "aces-high")


def _names_a_file(argument: str) -> bool:
    try:
        return Path(argument).exists()
    except OSError:
        return False


def read_game(
    deal: str,
    moves: Sequence[str],
    flags: RuleFlags,
    position: str | None = None,
    stock_size: int | None = None,
) -> ah.Game:
    """The game of DEAL after MOVES, from its start or from --position and --stock-size."""
    cards, rules = read_deal(deal, flags)
    if position is None and stock_size is None:
        game = ah.Game(cards, rules)
    elif position is None or stock_size is None:
        raise click.UsageError("with a DEAL, --position and --stock-size go together")
    elif stock_size > len(cards):
        raise click.UsageError(f"--stock-size is {stock_size}, but the deal has {len(cards)} cards")
    else:
        stock = cards.cards[len(cards) - stock_size :]
        _check_dealt(ah.Position.parse(position), stock)
        game = ah.Game.from_position(position, stock, rules)
    game.play_all(" ".join(moves))
    return game


def _check_dealt(position: ah.Position, stock: Sequence[ah.Card]) -> None:
    for column in position.columns:
        for card in column:
            if card in stock:
                raise ah.InputError(
                    f"{card} is on the table, but among the last {len(stock)} cards of the deal"
                )

"""What a command says: its result, lines on standard error, and an exit status."""

import json

import click

import aceshigh as ah

from .options import flag
from .working import clear

FAILURE = 1
BAD_INPUT = 2
INTERRUPTED = 130


def show(
    result: ah.Solution | ah.Analysis | ah.Hint | ah.Review, as_json: bool, subject: str = ""
) -> None:
    clear()
    click.echo(json.dumps(result.to_dict()) if as_json else f"{subject}\n{result}")


def say(message: str) -> None:
    """One line on standard error, with nothing in it that a terminal would act on."""
    line = "".join(letter if letter.isprintable() else " " for letter in message)
    clear()
    click.echo(f"aceshigh: {line}", err=True)


def explain(error: ah.AcesHighError) -> str:
    """An error's message, with flags in place of the library's keywords."""
    return error.advice(flag) if isinstance(error, ah.InputError) else str(error)


def say_if_untrained(player: str | None, rules: ah.Rules) -> None:
    if note := ah.caveat(player, rules):
        say(note)

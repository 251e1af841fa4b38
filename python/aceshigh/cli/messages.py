"""What a command says beside its result: lines on standard error, and an exit status."""

import click

import aceshigh as ah

from .options import flag
from .working import clear

FAILURE = 1
BAD_INPUT = 2
INTERRUPTED = 130


def say(message: str) -> None:
    """One line on standard error, with nothing in it that a terminal would act on."""
    line = "".join(letter if letter.isprintable() else " " for letter in message)
    clear()
    click.echo(f"aceshigh: {line}", err=True)


def explain(error: ah.AcesHighError) -> str:
    """An error's message, with flags in place of the library's keywords."""
    return error.advice(flag) if isinstance(error, ah.InputError) else str(error)


def describe(error: Exception) -> tuple[str, int]:
    """What to say of an error, and its exit status."""
    if isinstance(error, click.ClickException):
        return error.format_message(), error.exit_code
    if isinstance(error, ah.ClusterError | ah.MissingExtraError):
        return str(error), FAILURE
    if isinstance(error, ah.AcesHighError):
        return explain(error), BAD_INPUT
    if isinstance(error, MemoryError):
        return "memory ran out: try fewer --threads, or a smaller --max-nodes", FAILURE
    return f"{type(error).__name__}: {error}", FAILURE


def say_if_untrained(player: str | None, rules: ah.Rules) -> None:
    if note := ah.caveat(player, rules):
        say(note)

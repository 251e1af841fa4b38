"""What a command says besides its results: lines on standard error, and an exit status."""

import click

import aceshigh as ah

FAILURE = 1
BAD_INPUT = 2
INTERRUPTED = 130


def say(message: str) -> None:
    """One line on standard error, with nothing in it that a terminal would act on."""
    line = "".join(letter if letter.isprintable() else " " for letter in message)
    click.echo(f"aceshigh: {line}", err=True)


def say_if_untrained(player: str | None, rules: ah.Rules) -> None:
    if player == "expert" and not ah.is_trained(rules):
        say(f"expert was not trained for {rules}, and uses a general method")

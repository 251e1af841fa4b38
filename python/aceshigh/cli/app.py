"""Finds the commands, and turns whatever goes wrong into one line and an exit status."""

import json
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, NoReturn

import click

import aceshigh as ah

from . import commands, streams
from .messages import FAILURE, INTERRUPTED, describe, say

_GROUPS = {
    "One deal, knowing the stock": ["solve", "analyze", "replay"],
    "Playing, without seeing the stock": ["play", "hint", "review"],
    "Many deals": ["odds", "batch", "compare"],
    "For programs": ["ask"],
    "Decks and rules": ["deal", "rules"],
}
_TO_TRY = [
    ("aceshigh solve 7", "Can deal 7 be won, and how?"),
    ("aceshigh odds", "How often can the game be won?"),
    ("aceshigh play", "Play it here, with hints."),
]


class App(click.Group):
    """Each module of `commands` holds the command of its name, and is imported only to run it.

    A command that `ask` can run returns its answer to --json, and that is printed here.
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in _GROUPS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(import_module(f"{commands.__name__}.{cmd_name}"), cmd_name)
        return command

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Try"):
            formatter.write_dl(_TO_TRY)
        for heading, names in _GROUPS.items():
            found = ((name, self.get_command(ctx, name)) for name in names)
            with formatter.section(heading):
                formatter.write_dl(
                    [(f"{name:7}", it.get_short_help_str(68)) for name, it in found if it]
                )
        click.Command.format_options(self, ctx, formatter)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        streams.prepare()
        with _one_line_errors():
            return super().parse_args(ctx, args or ["--help"])

    def invoke(self, ctx: click.Context) -> Any:
        with _one_line_errors(), warnings.catch_warnings():
            # Those of libraries about each other are nothing that a user could act on.
            warnings.simplefilter("ignore", DeprecationWarning)
            warnings.showwarning = lambda message, *_, **__: say(str(message))
            if answer := super().invoke(ctx):
                click.echo(json.dumps(answer))
            sys.stdout.flush()


@contextmanager
def _one_line_errors() -> Iterator[None]:
    try:
        yield
    except click.exceptions.Exit:
        raise
    except (KeyboardInterrupt, click.Abort):
        _fail("interrupted", INTERRUPTED)
    except OSError as error:
        if (cause := streams.failure(error)) is None:
            sys.exit(0)
        _fail(cause, FAILURE)
    except Exception as error:
        _fail(*describe(error))


def _fail(message: str, status: int) -> NoReturn:
    say(message)
    sys.exit(status)


@click.group(cls=App, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(ah.__version__, message="aceshigh %(version)s")
def main() -> None:
    """Solve Aces High and Aces Up solitaire, and measure the odds.

    `aceshigh COMMAND --help` has each command's flags, with examples.
    """

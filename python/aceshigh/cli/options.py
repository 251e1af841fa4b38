"""Options that several commands share."""

from __future__ import annotations

import functools
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import click

import aceshigh as ah

from .working import working

if TYPE_CHECKING:
    from concurrent.futures import Executor

Command = Callable[..., None]

_SEED_COUNT = 2**64


@dataclass(frozen=True)
class RuleFlags:
    """What the user said about the rules: a preset, and switches that override it."""

    preset: str | None
    switches: dict[str, Any]

    def resolve(self, default: ah.Rules | str = "aces-high") -> ah.Rules:
        return ah.Rules.preset(default if self.preset is None else self.preset, **self.switches)


def flag(option: str) -> str:
    """A keyword of the library as the command line spells it."""
    return "--" + option.replace("_", "-")


def _switch_option(name: str, meaning: str, words: list[str]) -> Callable[[Command], Command]:
    if isinstance(getattr(ah.Rules(), name), bool):
        return click.option(f"{flag(name)}/{flag(f'no_{name}')}", default=None, help=meaning)
    return click.option(flag(name), type=click.Choice(words) if words else int, help=meaning)


_SWITCHES = {switch[0]: _switch_option(*switch) for switch in ah.Rules.switches()}


def switch_options(command: Command) -> Command:
    """Add the rule switches. The command receives those that were given as `switches`."""

    @functools.wraps(command)
    def with_switches(**arguments: Any) -> None:
        given = {name: value for name in _SWITCHES if (value := arguments.pop(name)) is not None}
        command(switches=given, **arguments)

    for option in reversed(_SWITCHES.values()):
        option(with_switches)
    return with_switches


def rule_options(command: Command) -> Command:
    """Add --rules and the switches. The command receives them as `flags`, a RuleFlags."""

    @click.option("--rules", metavar="NAME", help="A preset; `aceshigh rules` lists them.")
    @switch_options
    @functools.wraps(command)
    def with_flags(rules: str | None, switches: dict[str, Any], **arguments: Any) -> None:
        command(flags=RuleFlags(rules, switches), **arguments)

    return with_flags


def reading_options(command: Command) -> Command:
    """Add the flags that say how deals are stored. `reading()` gives their values."""

    def keep(context: click.Context, option: click.Parameter, value: object) -> None:
        context.meta.setdefault("reading", {})[option.name] = value

    option = functools.partial(click.option, expose_value=False, callback=keep)
    option("--encoding", metavar="NAME", help="The file's encoding, if it is not found.")(command)
    option("--reverse", is_flag=True, help="Decks are stored last card first.")(command)
    option("--column", metavar="NAME", help="The file's column or key with the deals.")(command)
    return command


def reading() -> dict[str, Any]:
    """The keywords of `read_deals` that the running command was given."""
    return dict(click.get_current_context().meta["reading"])


def _seed_range(
    _context: click.Context, _option: click.Parameter, text: str | None
) -> range | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*([0-9]{1,20}):([0-9]{1,20})\s*", text)
    if not match:
        raise click.BadParameter(f"write A:B, like 0:1000, not {text[:50]!r}")
    seeds = range(int(match[1]), int(match[2]))
    if seeds.stop > _SEED_COUNT:
        raise click.BadParameter("the last seed is 2^64-1")
    if not seeds:
        raise click.BadParameter(f"{text} holds no seeds: A:B runs from A up to B, without B")
    return seeds


seeds_option = click.option(
    "--seeds", metavar="A:B", callback=_seed_range, help="The seeds from A up to B, without B."
)
deals_option = click.option(
    "--deals", type=click.IntRange(min=1), metavar="N", help="The same as --seeds 0:N."
)
player_option = click.option(
    "--player",
    metavar="P",
    default="perfect",
    help=f"{', '.join(ah.PLAYERS)} or file.py:function. Only perfect, the default, sees the stock.",
)
threads_option = click.option(
    "--threads", type=int, metavar="N", help="By default, all the cores that memory allows."
)
scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Work on this running Dask cluster."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
max_nodes_option = click.option(
    "--max-nodes", type=int, metavar="N", help="Give up on a deal after N positions."
)
shortest_option = click.option(
    "--shortest", is_flag=True, help="Of the best lines, find one with the fewest moves."
)
timeout_option = click.option(
    "--timeout", type=float, metavar="SECONDS", help="Answer with what is known by then."
)


def examples(*commands: str) -> str:
    """A command's `epilog`. The backspace keeps Click from joining the lines."""
    return "\n  aceshigh ".join(["\b\nExamples:", *commands])


def goal_option(default: str) -> Callable[[Command], Command]:
    return click.option(
        "--goal",
        type=click.Choice(["win", "score"]),
        default=default,
        show_default=True,
        help="Only decide each deal, or prove its smallest `left`.",
    )


def sample(deals: int | None, seeds: range | None) -> range | None:
    """The seeds that --deals or --seeds asks for, if either does."""
    if deals is not None and seeds is not None:
        raise click.UsageError("choose one of --deals and --seeds")
    return seeds if deals is None else range(deals)


@contextmanager
def executor_at(scheduler: str | None) -> Iterator[Executor | None]:
    """The executor that --scheduler asks for, if it does."""
    with ExitStack() as stack:
        if scheduler is None:
            yield None
            return
        import logging

        # Dask logs tracebacks of what it also raises, or recovers from.
        logging.disable(logging.CRITICAL)
        warnings.filterwarnings("ignore", module="distributed")
        with working("connecting to the scheduler"):
            executor = stack.enter_context(ah.dask_executor(scheduler))
        yield executor

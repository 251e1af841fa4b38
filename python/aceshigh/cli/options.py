"""Options that several commands share."""

from __future__ import annotations

import functools
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

import aceshigh as ah

from .._format.reading import Reading as Reading
from .streams import standard_input
from .working import working

if TYPE_CHECKING:
    from concurrent.futures import Executor

#: What a command returns: its answer under --json, if `ask` can run it.
Answer = dict[str, Any] | None
Command = Callable[..., Any]

#: The `obj` of a command's context while `ask` runs it.
ASKED = object()


def _once(_context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> str | None:
    if len(set(values)) > 1:
        name = option.opts[0]
        raise click.UsageError(
            f"{name} is given more than once: only `aceshigh compare` takes several"
        )
    return values[0] if values else None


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
    def with_switches(**arguments: Any) -> Any:
        given = {name: value for name in _SWITCHES if (value := arguments.pop(name)) is not None}
        return command(switches=given, **arguments)

    for option in reversed(_SWITCHES.values()):
        option(with_switches)
    return with_switches


def rule_options(command: Command) -> Command:
    """Add --rules and the switches. The command receives them as part of its `reading`."""

    @click.option(
        "--rules",
        metavar="NAME",
        multiple=True,
        callback=_once,
        help="A preset; `aceshigh rules` lists them.",
    )
    @switch_options
    @functools.wraps(command)
    def with_flags(rules: str | None, switches: dict[str, Any], **arguments: Any) -> Any:
        return command(reading=reading_of(rules, switches), **arguments)

    return with_flags


class ReadingOption(click.Option):
    """A flag that says how a file's deals are stored."""


class OneDealCommand(click.Command):
    """A command that lists the reading flags apart, since it seldom needs them."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, is_apart in ("Options", False), ("If DEAL is written another way", True):
            some = (it for it in self.get_params(ctx) if isinstance(it, ReadingOption) == is_apart)
            with formatter.section(heading):
                formatter.write_dl([*filter(None, (it.get_help_record(ctx) for it in some))])


def reading_options(command: Command) -> Command:
    """Add the flags that say how deals are stored. `reading_of` gives their values."""

    def keep(context: click.Context, option: click.Parameter, value: object) -> None:
        context.meta.setdefault("reading", {})[option.name] = value

    option = functools.partial(click.option, cls=ReadingOption, expose_value=False, callback=keep)
    option("--sheet", metavar="NAME", help="The workbook's sheet with the deals.")(command)
    option("--encoding", metavar="NAME", help="The file's encoding, if it is not found.")(command)
    numbers = click.Choice(["pysol", "kpat"])
    option("--numbers", type=numbers, help="Bare numbers are this program's games.")(command)
    option("--reverse", is_flag=True, help="Decks are stored last card first.")(command)
    option("--column", metavar="NAME", help="The file's column or key with the deals.")(command)
    return command


def reading_of(rules: str | None, switches: dict[str, Any]) -> Reading:
    """How the running command was told to read its deals."""
    flags = click.get_current_context().meta.get("reading", {})
    return Reading(rules=rules, switches=switches, **flags)


def many_deals(
    file: str | None,
    deals: int | None,
    seeds: range | None,
    reading: Reading,
    on_invalid: Callable[[ah.InputError], object] | None = None,
) -> tuple[range | ah.DealFile | None, dict[str, Any]]:
    """The deals that FILE, --deals or --seeds ask for, if any, and the keywords to go with them."""
    if sum(given is not None for given in (file, deals, seeds)) > 1:
        raise click.UsageError(
            "choose one of --deals and --seeds"
            if file is None
            else "give either FILE or seeds, not both"
        )
    if file is not None:
        return ah.DealFile(standard_input() if file == "-" else file, reading, on_invalid), {}
    if (numbers := reading.numbers) and seeds is None:
        raise click.UsageError("--numbers goes with FILE, or with --seeds from 1 up")
    rules = reading.resolve(numbers or "aces-high")
    return seeds if deals is None else range(deals), {"rules": rules, "numbers": numbers}


def _seed_range(
    _context: click.Context, _option: click.Parameter, text: str | None
) -> range | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*([0-9]{1,20}):([0-9]{1,20})\s*", text)
    if not match:
        raise click.BadParameter(f"write A:B, like 0:1000, not {text[:50]!r}")
    seeds = range(int(match[1]), int(match[2]))
    if seeds.stop > 2**64:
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
    default=["perfect"],
    multiple=True,
    callback=_once,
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


def goal_option(default: str | None) -> Callable[[Command], Command]:
    return click.option(
        "--goal",
        type=click.Choice(["win", "score"]),
        default=default,
        show_default=default or "score",
        help="Only decide each deal, or prove its smallest `left`.",
    )


def is_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is not ParameterSource.DEFAULT


def is_asked() -> bool:
    """Whether the arguments come from `ask`. They may be a stranger's, so no file is opened."""
    return click.get_current_context().obj is ASKED


def run_options(command: Command) -> Command:
    """Add the flags that every run over many deals takes."""
    return deals_option(seeds_option(max_nodes_option(threads_option(scheduler_option(command)))))


def plot_options(command: Callable[..., ah.Odds | ah.Comparison]) -> Command:
    """Add --goal, and --plot to draw what the command returns. A bad plot is refused at once."""

    @goal_option("win")
    @click.option(
        "--plot", metavar="FILE", help="Draw the distribution of `left`: .png, .svg or .pdf."
    )
    @click.option("--force", is_flag=True, help="Overwrite the plot if it exists.")
    @functools.wraps(command)
    def with_plot(plot: str | None, force: bool, goal: str, **arguments: Any) -> None:
        if plot is not None:
            from .._batch.plot import check

            if goal == "win" and is_given("goal"):
                raise click.UsageError(
                    "--plot draws the distribution of `left`, which takes --goal score"
                )
            check(plot)
            if Path(plot).exists() and not force:
                raise click.UsageError(f"{plot} exists: overwrite it with --force")
        found = command(goal=goal if plot is None else "score", **arguments)
        if plot is not None:
            with working("drawing"):
                found.plot(plot)

    return with_plot


@contextmanager
def executor_at(scheduler: str | None) -> Iterator[Executor | None]:
    """The executor that --scheduler asks for, if it does."""
    if scheduler is None:
        yield None
        return
    import logging

    # Dask logs tracebacks of what it also raises, or recovers from.
    logging.disable(logging.CRITICAL)
    warnings.filterwarnings("ignore", module="distributed")
    with ExitStack() as stack:
        with working("connecting to the scheduler"):
            executor = stack.enter_context(ah.dask_executor(scheduler))
        yield executor

"""`aceshigh batch`."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import click

import aceshigh as ah

from .. import options
from ..messages import BAD_INPUT, explain, say, say_if_untrained
from ..working import clear, working


@click.command(
    epilog=options.examples(
        "batch decks.csv --rules aces-up --goal score -o results.csv",
        "batch --seeds 0:1000 --shortest --format jsonl",
    )
)
@click.argument("file", required=False)
@options.seeds_option
@options.deals_option
@options.player_option
@options.goal_option("win")
@click.option("--moves", is_flag=True, help="Add each deal's line of moves.")
@options.shortest_option
@click.option("--output", "-o", metavar="FILE", help="Write to this .csv, .jsonl or .parquet file.")
@click.option(
    "--format",
    type=click.Choice(["csv", "jsonl", "parquet"]),
    help="By default, what the output's name says, or else CSV.",
)
@click.option("--resume", is_flag=True, help="Carry on a run that was stopped.")
@click.option("--force", is_flag=True, help="Overwrite the output if it exists.")
@click.option("--keep-going", is_flag=True, help="Mark bad rows invalid, and solve the rest.")
@options.max_nodes_option
@options.threads_option
@options.scheduler_option
@options.reading_options
@options.rule_options
def batch(
    file: str | None,
    seeds: range | None,
    deals: int | None,
    output: str | None,
    keep_going: bool,
    scheduler: str | None,
    flags: options.RuleFlags,
    **settings: Any,
) -> None:
    """Solve many deals: one row of results for each, in order.

    FILE, or - for standard input, holds seeds, pysol:N, kpat:N or decks: as text, CSV, JSON,
    .xlsx, Parquet, .npy or gzip. What a column holds decides where the deals are.

    Under --goal win, `left` is blank for most lost deals, so its mean says nothing.
    """
    rules, bad_rows = flags.resolve(), _BadRows()
    source: range | ah.DealFile | None = options.sample(deals, seeds)
    if source is None and file is not None:
        source = ah.read_deals(
            _standard_input() if file == "-" else file,
            on_invalid=bad_rows.report if keep_going else None,
            game_numbers=flags.preset is not None,
            **options.reading(),
        )
    elif source is None or file is not None:
        raise click.UsageError("give either FILE, - for standard input, or --seeds A:B")

    say_if_untrained(settings["player"], rules)
    path = None if output in ("-", "/dev/stdout") else output
    if settings["resume"] and (settings["force"] or path is None):
        needs = "--resume needs --output with a CSV or JSON Lines file"
        raise click.UsageError("choose one of --resume and --force" if settings["force"] else needs)
    # Rows on the terminal are their own progress, and someone may be typing them.
    shows_rows = path is None and sys.stdout.isatty()
    has_bar = sys.stderr.isatty() and not shows_rows
    with (
        options.executor_at(scheduler) as executor,
        _advising_to_resume(path),
        working("solving", shows_rows and not (file == "-" and sys.stdin.isatty())),
    ):
        target = _StandardOutput() if path is None else path
        rows = ah.solve_to_file(
            source, target, rules, progress=has_bar, executor=executor, **settings
        )
    if has_bar and path is not None:
        say(f"{path} holds the results of {rows:,} deals under {rules}")
    has_scores = settings["goal"] == "score" or settings["shortest"]
    if sys.stderr.isatty() and settings["player"] == "perfect" and not has_scores:
        say("`left` is blank for most lost deals, so take no mean of it: --goal score fills it in")
    if bad_rows.count:
        sys.exit(BAD_INPUT)


@contextmanager
def _advising_to_resume(output: str | None) -> Iterator[None]:
    """A failed write, as on a full disk, has left a run that can go on if it has left a record."""
    try:
        yield
    except OSError as error:
        if output is not None and Path(f"{output}.meta.json").is_file():
            error.strerror = f"{error.strerror}: --resume carries on once that is put right"
        raise


class _StandardOutput(io.BytesIO):
    def write(self, rows: Any) -> int:
        clear()
        written = sys.stdout.buffer.write(rows)
        sys.stdout.buffer.flush()
        return written


class _BadRows:
    count = 0

    def report(self, error: ah.InputError) -> None:
        self.count += 1
        say(explain(error))


def _standard_input() -> IO[bytes]:
    if sys.stdin is None:
        raise click.UsageError("standard input is closed")
    # Unbuffered: Python aborts on exit if the reading thread still holds a buffer's lock.
    return getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)

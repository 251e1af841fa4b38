"""`aceshigh batch`."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click

import aceshigh as ah

from ..._output import record
from .. import options
from ..messages import BAD_INPUT, explain, say, say_if_untrained
from ..working import clear, working


@click.command(
    epilog=options.examples(
        "batch decks.csv --rules aces-up -o results.csv",
        "batch --seeds 0:1000 --shortest --format jsonl",
    )
)
@click.argument("file", required=False)
@options.run_options
@options.player_option
@options.goal_option(None)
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
@options.reading_options
@options.rule_options
def batch(
    file: str | None,
    seeds: range | None,
    deals: int | None,
    output: str | None,
    keep_going: bool,
    scheduler: str | None,
    reading: options.Reading,
    **settings: Any,
) -> None:
    """Solve many deals: one row of results for each, in order.

    FILE, or - for standard input, holds seeds, pysol:N, kpat:N, decks or games in progress: as
    text, CSV, JSON, .xlsx, Parquet, .npy or gzip. Cards are found in any column, and seeds in one
    that is named so, chosen, or alone.
    """
    status = 0

    def skip(bad_row: ah.InputError) -> None:
        nonlocal status
        status = BAD_INPUT
        say(explain(bad_row))

    source, keywords = options.many_deals(file, deals, seeds, reading, skip if keep_going else None)
    if source is None:
        raise click.UsageError("give either FILE, - for standard input, or --seeds A:B")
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
            source, target, progress=has_bar, executor=executor, **keywords, **settings
        )
    rules = source._played_by if isinstance(source, ah.DealFile) else keywords["rules"]
    say_if_untrained(settings["player"], rules)
    if has_bar and path is not None:
        say(f"{path} holds the results of {rows:,} deals under {rules}")
    if status:
        sys.exit(status)


@contextmanager
def _advising_to_resume(output: str | None) -> Iterator[None]:
    """A failed write, as on a full disk, has left a run that can go on if it has left a record."""
    try:
        yield
    except OSError as error:
        with suppress(OSError, ah.InputError):
            if output and (record.load(Path(output)) or {}).get("format") in ("csv", "jsonl"):
                error.strerror = f"{error.strerror}: --resume carries on once that is put right"
        raise


class _StandardOutput(io.BytesIO):
    def write(self, rows: Any) -> int:
        clear()
        written = sys.stdout.buffer.write(rows)
        sys.stdout.buffer.flush()
        return written

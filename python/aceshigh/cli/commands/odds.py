"""`aceshigh odds`."""

import json
import sys
import textwrap
from collections import Counter
from dataclasses import replace
from typing import Any

import click

import aceshigh as ah

from ..._batch.estimate import tally
from ..._batch.from_file import open_results
from .. import options
from ..messages import INTERRUPTED, say, say_if_untrained
from ..working import working

_NOT_YOUR_CHANCE = (
    "That is not your chance of winning. It takes perfect play and knowing the order of the "
    "stock, which a player at a table cannot see."
)
_LONGEST_BAR = 48
_OF_A_NEW_RUN = (
    "file deals seeds precision player max_nodes scheduler column reverse numbers encoding sheet"
)


def _share(_context: click.Context, _option: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    try:
        return float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        raise click.BadParameter(f"write it like 0.002 or 0.2%, not {text[:50]!r}") from None


@click.command(
    epilog=options.examples("odds --rules aces-up", "odds --player greedy --precision 0.2%")
)
@click.argument("file", required=False)
@click.option("--results", metavar="FILE", help="Sum up this output of batch, and solve nothing.")
@options.run_options
@click.option(
    "--precision",
    metavar="SHARE",
    callback=_share,
    help="Go on until the interval is this narrow each way, like 0.002 or 0.2%.",
)
@options.player_option
@options.plot_options
@options.json_option
@options.reading_options
@options.rule_options
def odds(
    file: str | None,
    results: str | None,
    deals: int | None,
    seeds: range | None,
    scheduler: str | None,
    as_json: bool,
    reading: options.Reading,
    **settings: Any,
) -> ah.Odds:
    """Measure how often the game can be won, with a 95% interval.

    FILE holds deals, as for batch. Without it, --deals, --seeds or --precision, a sample is
    used that takes seconds, and players who cannot see the stock are shown too. Ctrl-C
    prints the estimate so far.
    """
    if results is not None:
        _show(found := _read_back(results, reading, settings["goal"]), as_json)
        return found
    sample, keywords = options.many_deals(file, deals, seeds, reading)
    settings["progress"] = sys.stderr.isatty()
    with options.executor_at(scheduler) as executor:
        try:
            found = ah.odds(sample, executor=executor, **keywords, **settings)
        except ah.Interrupted as interruption:
            if not interruption.odds.deals:
                raise
            _show(interruption.odds, as_json)
            say(f"interrupted: this is the estimate so far, from {interruption.odds.deals:,} deals")
            sys.exit(INTERRUPTED)
    _show(found, as_json)
    is_bare = not any(map(options.is_given, ["file", "deals", "seeds", "precision", "player"]))
    if is_bare and settings["goal"] == "win" and found.wins and not as_json:
        _show_beside_players(found, settings)
    return found


def _read_back(file: str, reading: options.Reading, goal: ah.Goal) -> ah.Odds:
    for name in filter(options.is_given, _OF_A_NEW_RUN.split()):
        given = "FILE" if name == "file" else options.flag(name)
        raise click.UsageError(f"--results sums up a run as it was: leave out {given}")
    job, seeds, parts = open_results(file)
    if (rules := reading.resolve(job.rules)) != job.rules:
        raise click.UsageError(f"{file} holds results under {job.rules}, not {rules}")
    if (goal, job.goal, job.player) == ("score", "win", "perfect"):
        raise click.UsageError(f"{file} lacks most scores: they take a batch with --goal score")
    job = replace(job, goal=goal) if goal == "score" or options.is_given("goal") else job
    with working("reading"):
        counts = sum((Counter(part.counts()) for part in parts), Counter[str | int]())
    if counts["invalid"]:
        say(f"invalid rows are left out: {file} has {counts['invalid']:,}")
    if not (found := tally(job, counts, seeds)).deals:
        raise click.UsageError("odds need at least one deal")
    return found


def _show(found: ah.Odds, as_json: bool) -> None:
    if as_json:
        say_if_untrained(found.player, found.rules)
        click.echo(json.dumps(found.to_dict()))
        return
    paragraphs = [textwrap.fill(str(found), 80, break_on_hyphens=False)]
    if found.player == "perfect" and found.wins:
        paragraphs.append(textwrap.fill(_NOT_YOUR_CHANCE, 80))
    if found.left_counts is not None:
        paragraphs.append(_bars(found.left_counts, found.deals))
    if found.mean_left is not None:
        paragraphs.append(f"The mean is {found.mean_left:.2f} left.")
    click.echo("\n\n".join(paragraphs))


def _show_beside_players(perfect: ah.Odds, settings: dict[str, Any]) -> None:
    rules = perfect.rules
    players = {"greedy": "most discards first", "expert": "learned judgement"}
    click.echo(f"\n{'player':8}{'wins':>7}  {'95% interval':^16}  {'deals':>7}")
    click.echo(_player_row(perfect, "knows the stock"))
    for player, remark in players.items():
        settings["player"] = player
        found = ah.odds(rules=rules, **settings)
        click.echo(_player_row(found, f"no peek; {remark}"))
    if note := ah.caveat("expert", rules):
        click.echo(f"\n{note}")


def _player_row(found: ah.Odds, remark: str) -> str:
    interval = f"{found.low:.2%} to {found.high:.2%}"
    return f"{found.player:8}{found.rate:7.2%}  {interval:>16}  {found.deals:>7,}  {remark}"


def _bars(counts: list[int], deals: int) -> str:
    """The distribution of `left`, from the best score seen to the worst."""
    seen = [left for left, count in enumerate(counts) if count]
    rows = [(str(left), counts[left]) for left in range(seen[0], seen[-1] + 1)] if seen else []
    if unproven := deals - sum(counts):
        rows.append(("unproven", unproven))
    most = max(count for _, count in rows)
    name_width, width = max(4, len(rows[-1][0])), max(5, len(f"{most:,}"))
    lines = [f"{'left':>{name_width}}  {'deals':>{width}}    share"]
    for name, count in rows:
        bar = "█" * round(_LONGEST_BAR * count / most)
        lines.append(
            f"{name:>{name_width}}  {count:>{width},}  {count / deals:7.2%}  {bar}".rstrip()
        )
    return "\n".join(lines)

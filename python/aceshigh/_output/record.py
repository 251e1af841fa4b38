"""The record of a run, kept beside its results in FILE.meta.json."""

import errno
import hashlib
import json
import re
from pathlib import Path
from typing import Any, TypeAlias

from .._core import VERSION, Rules
from .._format.atomic import write_json
from ..errors import InputError
from .resume import whole_lines

Record: TypeAlias = dict[str, Any]
# The names of the columns, and the number of rows.
Shape: TypeAlias = tuple[list[str], int]

FORMAT_VERSION = 1


def path_for(output: Path) -> Path:
    return output.with_name(f"{output.name}.meta.json")


def begin(job: dict[str, Any], deals: dict[str, Any], format: str, columns: list[str]) -> Record:
    return {
        "format_version": FORMAT_VERSION,
        "package": "aceshigh",
        "version": VERSION,
        **job,
        "input": deals,
        "format": format,
        "columns": columns,
        "complete": False,
    }


def save(output: Path, record: Record) -> None:
    write_json(path_for(output), record)


def load(output: Path) -> Record | None:
    """The record beside `output`, if there is one."""
    path = path_for(output)
    try:
        record = json.loads(path.read_bytes())
    except OSError as error:
        if error.errno in (errno.ENOENT, errno.ENAMETOOLONG):
            return None
        raise
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict) or record.get("package") != "aceshigh":
        raise InputError(f"{path} is not the record of a run", {"force": "move it, or start anew"})
    return record


def digest(path: Path, is_text: bool = False) -> str:
    found = hashlib.sha256()
    with path.open("rb") as file:
        while piece := file.read(1 << 20):
            found.update(plain(piece) if is_text else piece)
    return found.hexdigest()


def plain(text: bytes) -> bytes:
    """Without the byte order mark and carriage returns that Windows adds. We write neither."""
    return text.removeprefix(b"\xef\xbb\xbf").replace(b"\r", b"")


def rules_in(record: Record) -> Rules:
    return Rules(json.dumps(record.get("rules")))


def rules_of(output: Path) -> Rules | None:
    """The rules that some results were found under, if a record that fits stands beside them."""
    try:
        record = load(output)
        return rules_in(record) if record and not misfit(record, output) else None
    except InputError:
        cause = f"{path_for(output)} should give the rules of {output}, but is damaged"
        raise InputError(cause, {"rules": "name them"}) from None


def misfit(record: Record, output: Path, shape: Shape | None = None) -> str | None:
    """Why a file does not hold what its record says, if so. The `shape` of a text is read here."""
    if "sha256" in record and record["sha256"] == digest(output, record.get("format") != "parquet"):
        return None
    names, rows = shape or _shape(output)
    if (names or rows) and names != record.get("columns"):
        return f"it has other columns: {','.join(names):.200}"
    if record.get("rows") not in (None, rows):
        return f"it was cut, filtered or added to: it has {rows} whole rows, not {record['rows']}"
    changed = "its SHA-256 differs: it was edited, sorted, overwritten or saved in another form"
    return changed if "sha256" in record else None


def _shape(output: Path) -> Shape:
    with output.open("rb") as file:
        first = plain(file.readline(1 << 23)).decode("latin-1")
        is_json = first.startswith("{")
        rows = sum(text.count(b"\n") for text in whole_lines(file)) + (is_json and "\n" in first)
    return re.findall(r'[{,] ?"(\w+)":' if is_json else r"\w+", first), rows


def continued(earlier: Record, now: Record, output: Path) -> Record:
    """The record of an earlier run as `now` carries it on, unless they ask for different things."""
    if earlier.get("format_version") != FORMAT_VERSION:
        raise InputError(
            f"cannot resume {output}: its format version is {earlier.get('format_version')}, "
            f"and this aceshigh knows {FORMAT_VERSION}: upgrade it"
        )
    try:
        difference = _difference(earlier, now)
    except InputError as error:
        raise error.within(f"cannot resume {output}: {path_for(output)}") from None
    if difference:
        raise InputError(f"cannot resume {output}: it was begun with {difference}")
    record = {**earlier, "input": now["input"], "complete": False}
    record = {name: value for name, value in record.items() if name not in ("rows", "sha256")}
    if now["version"] != earlier.get("version"):
        record["resumed_by"] = now["version"]
    return record


def _difference(earlier: Record, now: Record) -> str | None:
    if rules_in(earlier) != rules_in(now):
        return f"the rules {earlier.get('rules_name')}, not {now['rules_name']}"
    budgets = not (earlier.get("default_budget") and now["default_budget"])
    for key in ["goal", "player", *["max_nodes"] * budgets, "format"]:
        if earlier.get(key) != now[key]:
            return f"{key} {earlier.get(key)}, not {now[key]}"
    # A run keeps its columns, even if a later version writes more.
    columns, written = now["columns"], earlier.get("columns")
    asked = ("deal", "status", "shortest", "moves")
    if not isinstance(written, list):
        raise InputError('"columns" is missing')
    kept = [name for name in columns if name in written or name in asked]
    if written != kept:
        return f"columns {','.join(map(str, written))}, not {','.join(columns)}"
    if earlier.get("player_sha256") != now["player_sha256"]:
        return f"another text of {now['player']}"
    if earlier.get("player_imports", now.get("player_imports")) != now.get("player_imports"):
        return f"another text of a module that {now['player']} imports"
    return _input_difference(earlier.get("input"), now["input"])


def _input_difference(was: object, given: dict[str, Any]) -> str | None:
    if not isinstance(was, dict):
        return "input that its record does not name"
    if was.get("seeds") != given.get("seeds"):
        return f"other input: {_input_name(was)}, not {_input_name(given)}"
    recorded = was["reading"] if isinstance(was.get("reading"), dict) else {}
    for option, value in given.get("reading", {}).items():
        # Where an option was not recorded, the rows so far are still compared.
        if (before := recorded.get(option, value)) != value:
            return f"{_option(option, before)}, not {_option(option, value)}"
    # The file may have moved. Where there is no digest, the rows so far are still compared.
    if "sha256" in was and "sha256" in given and was["sha256"] != given["sha256"]:
        return f"other input: {given['file']} differs from what {was.get('file')} then held"
    return None


def _option(name: str, value: object) -> str:
    return f"no {name}" if value is None else name if value is True else f"{name} {value!r:.40}"


def _input_name(deals: dict[str, Any]) -> str:
    return f"the seeds {deals['seeds']}" if "seeds" in deals else str(deals.get("file", "a list"))

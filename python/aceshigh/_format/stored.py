"""The JSON of saves and records: checking what is read, and writing it safely."""

import json
from pathlib import Path
from typing import Any, TypeVar

from .._core import Rules
from ..errors import InputError
from .atomic import replacing

_T = TypeVar("_T")


def write(path: Path, fields: dict[str, Any]) -> None:
    with replacing(path) as file:
        file.write(f"{json.dumps(fields, indent=2)}\n".encode())


def field(fields: dict[str, Any], name: str, kind: type[_T]) -> _T:
    if name not in fields:
        raise InputError(f'"{name}" is missing')
    value = fields[name]
    if type(value) is not kind:
        raise InputError(f'"{name}" cannot be {json.dumps(value):.40}')
    return value


def rules(fields: dict[str, Any]) -> Rules:
    """The stored rules. A switch that is newer than the file has its default."""
    switches, defaults = field(fields, "rules", dict), Rules().to_dict()
    if unknown := switches.keys() - defaults.keys():
        raise InputError(f"no rule is named {min(unknown)!r:.40}")
    if not switches:
        raise InputError('"columns" is missing, as is every other rule')
    return Rules(**{name: field(switches, name, type(defaults[name])) for name in switches})

"""Runs a command on the keys of a JSON object, in place of a command line."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any, cast

import click

from .options import ASKED

# A float holds every whole number below this.
_EXACT = 2**53


class Asker:
    """Gives each value to the command's own parameter.

    Click's parser would visit all of them for each question, which takes longer than most answers.
    """

    def __init__(self, commands: Iterable[click.Command]) -> None:
        self._commands = {
            command.name: (command, _keys(command), _defaults(command)) for command in commands
        }

    def answer(self, question: dict[str, Any]) -> dict[str, Any]:
        name = question.pop("ask", None)
        if not isinstance(name, str) or name not in self._commands:
            raise click.UsageError(f'"ask" must be one of {", ".join(map(str, self._commands))}')
        command, keys, defaults = self._commands[name]
        arguments = dict(defaults)
        with click.Context(command, obj=ASKED) as context:
            for key, value in question.items():
                if key not in keys:
                    raise click.UsageError(f"{name} has no key {key!r:.40}, only {', '.join(keys)}")
                if value is not None:
                    arguments |= _argument(context, keys[key], key, value)
            for parameter in command.params:
                if parameter.required and parameter.name not in arguments:
                    raise click.UsageError(f'{name} needs "{parameter.name}"')
            run = cast(Callable[..., dict[str, Any]], command.callback)
            return run(**arguments | {"as_json": True})

    def with_keys(self, message: str) -> str:
        """`message` with the flags and arguments that it names spelled as keys."""

        def respell(name: re.Match[str]) -> str:
            key = _key(name[1].lower())
            is_known = any(key in keys for _, keys, _ in self._commands.values())
            return f'"{key}"' if is_known else name[0]

        return re.sub(r"""(?<![\w"'])'?(--[a-z-]+|DEAL|MOVES)\b'?""", respell, message)


def _key(flag: str) -> str:
    return flag.lstrip("-").replace("-", "_")


def _keys(command: click.Command) -> dict[str, click.Parameter]:
    return {_key(flag): it for it in command.params for flag in it.opts + it.secondary_opts}


def _defaults(command: click.Command) -> dict[str, Any]:
    values = command.make_context(command.name, [], resilient_parsing=True).params
    optional = (it.name for it in command.params if it.expose_value and not it.required)
    return {name: values[name] for name in optional}


def _argument(
    context: click.Context, parameter: click.Parameter, key: str, value: Any
) -> dict[str, Any]:
    """What the command receives for one key. Click checks its text, so 4.5 never counts as 4."""
    text = _text(key, value)
    is_many = parameter.multiple or parameter.nargs != 1
    value = parameter.process_value(context, [text] if is_many else text)
    is_negated = key in map(_key, parameter.secondary_opts)
    return {parameter.name: not value if is_negated else value} if parameter.expose_value else {}


def _text(key: str, value: Any) -> str:
    """A value as it would be typed. A list holds cards or moves, or the columns of a position."""
    if isinstance(value, list) and key == "position":
        return " / ".join(_words(key, it if isinstance(it, list) else [it]) or "_" for it in value)
    if isinstance(value, list):
        return _words(key, value)
    if isinstance(value, float) and value.is_integer() and abs(value) < _EXACT:
        return str(int(value))
    return value if isinstance(value, str) else json.dumps(value)


def _words(key: str, items: list[Any]) -> str:
    if not all(isinstance(item, str) for item in items):
        raise click.UsageError(f'a list in "{key}" may hold only text, like "9D" or "x2H"')
    return " ".join(items)

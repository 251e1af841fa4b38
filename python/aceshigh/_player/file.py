"""A strategy in a user's file, run as the file and its own imports now stand."""

from __future__ import annotations

import ast
import importlib.util
import os
import sys
import sysconfig
import threading
import types
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from tempfile import TemporaryDirectory

from .._core import Move, View
from ..errors import InputError, PlayerError

# A worker's tasks share its modules.
_LOADING = threading.RLock()
# The place and text of each module when a player last imported it.
_digests: dict[str, str] = {}
# The folder of the latest player is the last entry of `sys.path`, and ends so. By that a new
# worker, which inherits the entry, knows it too.
_MARK = f"{os.sep}."


@dataclass(frozen=True)
class PlayerFile:
    """`file.py:function`, with digests: another machine or a later run may hold other text."""

    file: str
    function: str
    sha256: str
    imports: dict[str, str]

    @classmethod
    def at(cls, reference: str) -> PlayerFile:
        file, _, function = reference.rpartition(":")
        try:
            path, source = Path(file).resolve(), Path(file).read_bytes()
        except (OSError, ValueError) as error:
            raise InputError(f"cannot read {file}: {getattr(error, 'strerror', error)}") from None
        imports = {name: _digest(text) for name, (_, text) in _own_imports(path, source).items()}
        return cls(str(path), function, _digest(source), imports)

    @property
    def path(self) -> Path:
        return Path(self.file)

    def load(self) -> Callable[[View], Move | str]:
        """The function, unless the text here is not what it was."""
        try:
            source = self.path.read_bytes()
        except OSError:
            source = None
        with _LOADING:
            if source is None or _digest(source) != self.sha256:
                raise PlayerError(f"{self.path} has changed, or a worker lacks the same file")
            imports = _own_imports(self.path, source)
            for name, (path, text) in imports.items():
                if self.imports.get(name) not in (None, _digest(text)):
                    raise PlayerError(f"{path} has changed, or a worker has another text of it")
            strategy = getattr(self._module(source, imports), self.function, None)
        if not callable(strategy):
            raise InputError(f"{self.path.name} has no function named {self.function!r}")
        return strategy  # type: ignore[no-any-return]

    def _module(self, source: bytes, imports: dict[str, tuple[Path, bytes]]) -> types.ModuleType:
        name = "_aceshigh_strategy_" + _digest(bytes(self.path) + source)[:16]
        now = {each: _digest(bytes(path) + text) for each, (path, text) in imports.items()}
        has_changed = any(_digests.get(each, digest) != digest for each, digest in now.items())
        _digests.update(now)
        if not has_changed:
            return self._run(name, source)
        # All of them, and every player: each may hold names from the one that changed.
        players = [each for each in list(sys.modules) if each.startswith(name[:-16])]
        loaded = [each for each in imports if each in sys.modules]
        for each in [*players, *loaded]:
            del sys.modules[each]
        with _without_bytecode():
            module = self._run(name, source)
            # The function may import these only when it is called, and reports their faults then.
            for each in loaded:
                with suppress(Exception):
                    importlib.import_module(each)
        return module

    def _run(self, name: str, source: bytes) -> types.ModuleType:
        if name in sys.modules:
            return sys.modules[name]
        # As for a script, its dataclasses look for their module.
        module = sys.modules[name] = types.ModuleType(name)
        module.__file__ = str(self.path)
        try:
            exec(compile(source, str(self.path), "exec"), module.__dict__)
        except BaseException as error:
            del sys.modules[name]
            if isinstance(error, KeyboardInterrupt):
                raise
            raise PlayerError(f"{self.path.name} raised {type(error).__name__}: {error}") from error
        return module


@contextmanager
def _without_bytecode() -> Iterator[None]:
    """Python trusts a module's cached bytecode if its text has kept its size and its second."""
    usual = sys.pycache_prefix
    with TemporaryDirectory() as sys.pycache_prefix:
        try:
            yield
        finally:
            sys.pycache_prefix = usual


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _own_imports(path: Path, source: bytes) -> dict[str, tuple[Path, bytes]]:
    """The file and text of each module that `source` leads to, apart from installed ones.

    From now on, `path` can import its neighbours and not those of the player before it.
    """
    found: dict[str, tuple[Path, bytes]] = {}
    with _LOADING:
        sys.path[:] = [
            *(it for it in sys.path if not str(it).endswith(_MARK)),
            f"{path.parent}{_MARK}",
        ]
        PathFinder.invalidate_caches()
        waiting = list(_imported(source, ""))
        while waiting:
            name = waiting.pop()
            spec = None if name in found else _spec(name)
            if spec and spec.origin and _is_own(file := Path(spec.origin), name):
                found[name] = file, file.read_bytes()
                waiting += _imported(found[name][1], spec.parent or "")
    return found


def _imported(source: bytes, package: str) -> Iterator[str]:
    """Every name that an import statement may load. Running bad source will report it."""
    with suppress(SyntaxError, ValueError, ImportError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                base = ""
                if isinstance(node, ast.ImportFrom):
                    relative = "." * node.level + (node.module or "")
                    base = importlib.util.resolve_name(relative, package) + "."
                for parts in ((base + alias.name).split(".") for alias in node.names):
                    yield from (".".join(parts[: end + 1]) for end in range(len(parts)))


def _spec(name: str) -> ModuleSpec | None:
    """Where `name` would be found, without running its packages."""
    package, _, last = name.rpartition(".")
    if not package:
        return PathFinder.find_spec(name)
    outer = _spec(package)
    spec = PathFinder.find_spec(last, list((outer and outer.submodule_search_locations) or ()))
    if spec is not None:
        spec.name = name
    return spec


def _is_own(file: Path, name: str) -> bool:
    is_installed = not {"site-packages", "dist-packages"}.isdisjoint(file.parts)
    is_ours = name.partition(".")[0] in ("aceshigh", "__main__")
    is_standard = file.is_relative_to(sysconfig.get_path("stdlib"))
    return file.suffix == ".py" and not (is_installed or is_ours or is_standard)

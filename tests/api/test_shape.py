"""The invariants of docs/architecture.md that a program can check."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import aceshigh as ah

ROOT = Path(__file__).parent.parent.parent


def python_imports():
    """Each module's imports from the package, those in functions and for typing included."""
    files = {
        ".".join(path.relative_to(ROOT / "python").with_suffix("").parts): path
        for path in (ROOT / "python").rglob("*.py")
    }
    modules = {name.removesuffix(".__init__") for name in files} | {"aceshigh._core"}
    graph = {}
    for name, path in files.items():
        found = graph.setdefault(name.removesuffix(".__init__"), set())
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names} & modules
            elif isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
                named = (f"{base}.{alias.name}" for alias in node.names)
                found |= {each if each in modules else base for each in named} & modules
    return graph


def test_python_imports_have_no_cycle():
    graph = python_imports()
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("aceshigh._game") < order.index("aceshigh") < order.index("aceshigh.cli")


def test_the_library_imports_no_front_end():
    for name, imports in python_imports().items():
        if not name.startswith(("aceshigh.cli", "aceshigh.tui", "aceshigh.__main__")):
            assert not any(it.startswith(("aceshigh.cli", "aceshigh.tui")) for it in imports), name


def test_the_bindings_have_no_cycle():
    files = [path for path in (ROOT / "src" / "python").glob("*.rs") if path.stem != "mod"]
    graph = {
        path.stem: set(re.findall(r"\bsuper::(\w+)", path.read_text(encoding="utf-8")))
        for path in files
    }
    assert set(TopologicalSorter(graph).static_order()) == set(graph) != set()


def test_the_types_in_signatures_are_exported():
    names = {"Band", "DealLike", "Format", "Goal", "ManyDeals", "Player", "Progress", "RulesLike"}
    assert names <= set(ah.__all__)
    assert all(getattr(ah, name) is not None for name in ah.__all__)

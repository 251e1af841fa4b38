"""The invariants of docs/architecture.md that a program can check."""

import ast
import re
import subprocess
from graphlib import TopologicalSorter
from importlib import metadata
from importlib.util import resolve_name
from pathlib import Path

import aceshigh as ah

ROOT = Path(__file__).parent.parent


def python_imports():
    """Each module's imports from the package, those in functions and for typing included."""
    files = {
        ".".join(path.relative_to(ROOT / "python").with_suffix("").parts): path
        for path in [*(ROOT / "python").rglob("*.py"), ROOT / "python/aceshigh/__init__.pyi"]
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


def used_paths(tree):
    """The paths that a Rust `use` names: `a::{b, c::d}` names `a::b` and `a::c::d`."""
    while group := re.search(r"((?:\w+::)+)\{([^{}]*)\}", tree):
        paths = ",".join(group[1] + each.strip() for each in group[2].split(",") if each.strip())
        tree = tree[: group.start()] + paths + tree[group.end() :]
    return [path.split()[0].split("::") for path in tree.split(",") if path.strip()]


def rust_imports():
    """For each file, by its module's path, the files that define what it uses."""
    sources = {}
    for path in (ROOT / "src").rglob("*.rs"):
        parts = path.relative_to(ROOT / "src").with_suffix("").parts
        module = parts[:-1] if parts[-1] in ("mod", "lib") else parts
        sources[module] = re.sub(r"//.*", "", path.read_text(encoding="utf-8"))
    exports = {
        (module, path[-1]): path
        for module, source in sources.items()
        for tree in re.findall(r"^(?:pub\S* )?use ([^;]*);", source, re.MULTILINE)
        for path in used_paths(tree)
    }

    def home(module, path):
        for name in path:
            if name in ("crate", "super", "self"):
                module = {"crate": (), "super": module[:-1], "self": module}[name]
            elif (*module, name) in sources:
                module = (*module, name)
            elif exports.get((module, name), [name])[0] != name:
                return home(module, exports[module, name])
            else:
                break
        return module

    def uses(source):
        trees = re.findall(r"^ *use ([^;]*);", source, re.MULTILINE)
        body = re.sub(r"^ *(pub\S* )?use [^;]*;", "", source, flags=re.MULTILINE)
        return used_paths(",".join(trees + re.findall(r"(?<![\w:])[a-z_]+(?:::\w+)+", body)))

    return {
        module: {home(module, path) for path in uses(source)} - {module}
        for module, source in sources.items()
    }


def test_rust_imports_have_no_cycle():
    order = list(TopologicalSorter(rust_imports()).static_order())
    assert order.index(("game", "view")) < order.index(("solver", "general"))
    assert order.index(("solver", "general")) < order.index(("python", "solve"))


def test_each_layer_imports_only_from_those_before_it():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    layers = ["bits", "cpu", *re.findall(r"^\| `(\w+)` \|", page, re.MULTILINE)]
    for module, imports in rust_imports().items():
        allowed = layers[: layers.index(module[0]) + 1] if module else layers
        assert {other[0] for other in imports if other} <= set(allowed), module


def test_the_docs_show_every_public_name():
    pages = " ".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))
    shown = set(re.findall(r"(?:`|\bah\.)(\w+)", pages))
    assert set(ah.__all__) - shown == set()


def test_the_types_in_signatures_are_exported():
    names = {"Band", "DealLike", "Format", "Goal", "ManyDeals", "Player", "Progress", "RulesLike"}
    assert names <= set(ah.__all__)
    assert all(getattr(ah, name) is not None for name in ah.__all__)


def test_the_wheel_has_the_notices_of_its_crates():
    """`make notices` writes them."""
    command = "cargo tree --locked --features python --edges normal --prefix none --format {p}"
    tree = subprocess.check_output(command.split(), cwd=ROOT, text=True)
    crates = set(re.findall(r"^(?!aceshigh )(\S+) v(\S+)", tree, re.MULTILINE))
    files = {file.name: file for file in metadata.files("aceshigh")}
    notices = files["THIRD-PARTY.yaml"].read_text(encoding="utf-8")
    listed = re.findall(r"package_name: (\S+)\n  package_version: (\S+)", notices)
    assert "encoding_rs" in dict(crates)
    assert crates <= set(listed)

"""Runs the examples of README.md and docs/, each page top to bottom in an empty folder.

A `pycon` block is a doctest, a `python` block must not raise, and in a `console` block each
`$ command` must print the lines below it. `...` matches anything. A comment on the line before a
block changes that: `<!-- not run -->` skips it, and `<!-- file: NAME -->` saves it as NAME.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from aceshigh.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(
    r"^(?:<!-- (?P<note>[^\n]*) -->\n+)?```(?P<language>\w*)\n(?P<text>.*?)^```$", re.M | re.S
)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    return BLOCK.finditer(page.read_text(encoding="utf-8"))


def run_console(text):
    for command, expected in COMMAND.findall(text):
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        printed = f"$ {command}\n{result.stdout}"
        assert doctest.OutputChecker().check_output(expected, result.stdout, LOOSELY), printed
        assert (result.returncode != 0) == expected.startswith("aceshigh: "), printed


def run_doctest(text, names, page):
    test = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
    report = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=LOOSELY)
    assert not runner.run(test, out=report.append, clear_globs=False).failed, "".join(report)
    names.update(test.globs)


@each_page
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("PYTHONUTF8", "1")
    names = {"__name__": "__main__"}
    for block in blocks(page):
        note, language, text = block.groups("")
        if note.startswith("file: "):
            Path(note.removeprefix("file: ")).write_text(text, encoding="utf-8")
        elif note == "not run":
            continue
        elif language == "console":
            run_console(text)
        elif language == "pycon":
            run_doctest(text, names, page)
        elif language == "python":
            exec(compile(text, page.name, "exec"), names)


@each_page
def test_commands_that_are_not_run_use_real_flags(page):
    shown = "".join(block["text"] for block in blocks(page) if block["note"] == "not run")
    for line, _ in COMMAND.findall(shown):
        for name, rest in re.findall(r"\baceshigh ([a-z]+)([^|;&]*)", line):
            command = main.get_command(None, name)
            assert command, line
            known = {flag for each in command.params for flag in each.opts + each.secondary_opts}
            words = shlex.split(rest, comments=True)
            assert {word.split("=")[0] for word in words if word.startswith("--")} <= known, line


def anchors(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link

import doctest
import importlib.metadata
import inspect
import subprocess
import sys
from pathlib import Path

import pytest
import queensat


@pytest.mark.parametrize(
    ("name", "fewest_examples"),
    [("docs/python.md", 60), ("README.md", 4), ("python/README.md", 8)],
)
def test_the_manual_prints_what_it_shows(name, fewest_examples, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[2] / name).read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(
        page.replace("```", "\n"), {}, name, None, 0
    )
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.failed == 0 and results.attempted >= fewest_examples


def test_the_types_are_those_of_the_module(tmp_path):
    assert Path(queensat.__file__).with_name("py.typed").exists()
    subprocess.run(
        [sys.executable, "-m", "mypy.stubtest", "queensat"], cwd=tmp_path, check=True
    )


def test_the_package_page_has_no_link_that_could_be_dead():
    page = importlib.metadata.distribution("queensat").read_text("METADATA")
    assert "queensat.check_board" in page
    assert "](" not in page and "://" not in page


def test_the_licence_notices_are_installed():
    files = {file.name: file for file in importlib.metadata.files("queensat")}
    assert {"LICENSE-MIT", "LICENSE-APACHE"} <= files.keys()

    notices = files["THIRD-PARTY-NOTICES.txt"].read_text(encoding="utf-8")
    assert "varisat" in notices and "encoding_rs" in notices
    assert "Copyright © WHATWG (Apple, Google, Mozilla, Microsoft)" in notices


def documented_things():
    """The package, its functions and classes, and the members of those classes."""
    things = [getattr(queensat, name) for name in queensat.__all__]
    members = [
        getattr(thing, name)
        for thing in things
        if inspect.isclass(thing)
        for name in vars(thing)
        if not name.startswith("__")
    ]
    return [queensat, *things, *members]


def test_every_name_has_a_docstring():
    assert [thing for thing in documented_things() if not inspect.getdoc(thing)] == []


def test_the_docstrings_print_what_they_show():
    runner = doctest.DocTestRunner()
    for thing in documented_things():
        examples = doctest.DocTestParser().get_doctest(
            inspect.getdoc(thing), {"queensat": queensat}, repr(thing), None, 0
        )
        runner.run(examples)

    results = runner.summarize()
    assert results.failed == 0 and results.attempted > 30

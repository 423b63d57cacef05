import doctest
import inspect
import subprocess
import sys
from pathlib import Path

import queensat


def test_the_manual_prints_what_it_shows():
    page = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(
        page.replace("```", "\n"), {}, "python.md", None, 0
    )
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.failed == 0 and results.attempted > 10


def test_the_types_are_those_of_the_module(tmp_path):
    assert Path(queensat.__file__).with_name("py.typed").exists()
    subprocess.run(
        [sys.executable, "-m", "mypy.stubtest", "queensat"], cwd=tmp_path, check=True
    )


def test_every_name_has_a_docstring():
    things = [getattr(queensat, name) for name in queensat.__all__]
    members = [
        member
        for thing in things
        if inspect.isclass(thing)
        for name, member in vars(thing).items()
        if not name.startswith("__")
    ]
    assert [thing for thing in things + members if not inspect.getdoc(thing)] == []

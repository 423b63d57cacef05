"""Every released name and parameter. Only ever add to this file: users' programs rely on it."""

import inspect
from operator import attrgetter

import pytest
import queensat

PROBLEM = "problem, *, queens=None, blocks=None"

SIGNATURES = {
    "solve_n_queens": "n",
    "total_n_queens": "n",
    "solutions": f"{PROBLEM}, unique=False, sort=False, engine=None, timeout=None",
    "count": f"{PROBLEM}, unique=False, engine=None, timeout=None",
    "find": f"{PROBLEM}, seed=None, timeout=None",
    "generate": "family, n, *, answer=None, seed=0, constraints=None, timeout=None",
    "encode": f"{PROBLEM}, amo=None, implied=True, unique=False, "
    "symmetry_breaking='squares', shuffle=None",
    "check": f"boards, {PROBLEM}, all=False, unique=False, timeout=None",
    "check_formula": f"clauses, {PROBLEM}, variable=None, unique=False, timeout=None",
    "Board": "columns",
    "Problem": "n, queens=None, blocks=None",
    "Problem.parse": "text",
    "Formula.variable": "self, /, row, column",
    "Formula.decode": "self, /, model",
    "Formula.write_dimacs": "self, /, path",
}

MEMBERS = {
    "Problem": "n queens blocks _repr_svg_",
    "Board": "rows index count __len__ __getitem__ __iter__ _repr_svg_",
    "Solutions": "__iter__ __next__",
    "Formula": "clauses variables",
    "Grade": "ok decided missing admitted notes __bool__ _repr_svg_ _repr_html_",
}


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_released_call_still_works(name):
    released = inspect.signature(eval(f"lambda {SIGNATURES[name]}: None")).parameters
    current = inspect.signature(attrgetter(name)(queensat)).parameters

    for position, parameter in enumerate(released.values()):
        assert current[parameter.name] == parameter
        if parameter.kind != parameter.KEYWORD_ONLY:
            assert list(current).index(parameter.name) == position

    for added in current.keys() - released.keys():
        assert current[added].default is not inspect.Parameter.empty


@pytest.mark.parametrize("name", MEMBERS)
def test_a_released_class_keeps_its_members(name):
    assert set(MEMBERS[name].split()) <= set(dir(getattr(queensat, name)))

import itertools
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import queensat
from pysat.solvers import Solver


def find_model(clauses):
    """A literal for each variable, according to PySAT, or None."""
    with Solver() as solver:
        for clause in clauses:
            solver.add_clause(clause)
        return solver.get_model() if solver.solve() else None


def solver_that_returns(convert, if_unsatisfiable=None):
    def solve(clauses):
        model = find_model(clauses)
        return if_unsatisfiable if model is None else convert(model)

    return solve


FORMS_OF_A_MODEL = [
    list,
    set,
    lambda model: np.array(model, dtype=int),
    lambda model: [literal for literal in model if literal > 0],
    lambda model: {abs(literal): literal > 0 for literal in model},
    lambda model: {abs(literal): int(literal > 0) for literal in model},
    lambda model: [literal > 0 for literal in model],
    lambda model: [None] + [literal > 0 for literal in model],
    lambda model: [int(literal > 0) for literal in model],
    lambda model: (True, model),
]


@pytest.mark.parametrize("convert", FORMS_OF_A_MODEL)
def test_a_model_is_checked_in_each_form(convert):
    report = queensat.fuzz(solver_that_returns(convert), time=None, cases=40)
    assert report and report.cases == 40 and report.formula is None

    negated = solver_that_returns(lambda model: convert([-x for x in model]))
    report = queensat.fuzz(negated, time=None, cases=40)
    assert not report

    index, clause = re.search(r"satisfy clauses\[(\d+)\] = (.*)", str(report)).groups()
    assert str(report.formula[int(index)]) == clause


@pytest.mark.parametrize("no", [False, None, (False, [])])
def test_a_solver_may_give_only_verdicts(no):
    solve = solver_that_returns(lambda model: True, no)
    report = queensat.fuzz(solve, time=None, cases=40)
    assert report and "only its verdicts were checked" in str(report)


def test_a_bug_comes_with_a_formula_that_shows_it():
    report = queensat.fuzz(lambda clauses: find_model(clauses[:-1]) is not None)

    assert not report and not report.ok
    assert find_model(report.formula) is None
    assert find_model(report.formula[:-1]) is not None
    assert str(report.formula) in str(report) and str(report.formula) in repr(report)


def test_a_failed_assertion_in_pytest_shows_the_formula(tmp_path):
    (tmp_path / "test_solver.py").write_text("""
import queensat

def test_solver():
    assert queensat.fuzz(lambda clauses: False)
""")
    ended = subprocess.run(
        [sys.executable, "-m", "pytest"],
        cwd=tmp_path,
        check=False,
        capture_output=True,
        text=True,
    )
    assert ended.returncode == 1
    assert "solve([" in ended.stdout and "unsatisfiable" in ended.stdout


def test_an_exception_is_a_bug_and_is_shown_with_its_place():
    def solve(clauses):
        return find_model(clauses) if len(clauses) < 4 else {}["watch"]

    report = queensat.fuzz(solve)
    line = solve.__code__.co_firstlineno + 1
    assert f'test_fuzzing.py", line {line}, in solve' in str(report)
    assert "KeyError: 'watch'" in str(report)
    assert len(report.formula) == 4


def test_a_hang_is_a_bug_on_any_thread():
    def solve(clauses):
        if [] in clauses:
            for _ in itertools.count():
                pass
        return find_model(clauses)

    with ThreadPoolExecutor() as pool:
        report = pool.submit(queensat.fuzz, solve, time=None, cases=40).result()
    assert "hangs" in str(report) and report.formula == [[]]
    assert queensat.fuzz(solve, time=None, cases=40, tidy=True)


def test_ctrl_c_in_the_solver_is_not_a_bug():
    def solve(clauses):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        queensat.fuzz(solve)


def test_a_test_of_nothing_does_not_pass():
    assert not queensat.fuzz(find_model, time=0)


def test_mistakes_in_the_call_are_raised():
    with pytest.raises(TypeError, match="solve returned 'SAT'"):
        queensat.fuzz(lambda clauses: "SAT")
    with pytest.raises(TypeError, match="variables"):
        queensat.fuzz(lambda clauses, variables: True)
    with pytest.raises(TypeError, match="must be a function"):
        queensat.fuzz([1, 2])
    with pytest.raises(ValueError, match="never end"):
        queensat.fuzz(find_model, time=None)

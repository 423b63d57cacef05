"""What a caller is told about an argument of the wrong type, or a file that cannot be used."""

import errno
import inspect
import io
import subprocess
import sys

import pytest
import queensat

FORMULA = queensat.encode(4)

# Only a search can find the solution that the last clause excludes.
WRONG_CLAUSES = [*queensat.encode(8).clauses, [-1]]

# For each function, the arguments of a call that works.
WORKING_CALLS = [
    (queensat.solutions, {"problem": 4}),
    (queensat.count, {"problem": 4}),
    (queensat.find, {"problem": 4}),
    (queensat.encode, {"problem": 4}),
    (queensat.check, {"boards": [], "problem": 4}),
    (queensat.check_board, {"board": [0], "problem": 1}),
    (queensat.check_formula, {"clauses": [[1]], "problem": 1}),
    (queensat.draw, {"boards": []}),
    (queensat.generate, {"family": "blocked", "n": 6}),
    (queensat.solve_n_queens, {"n": 4}),
    (queensat.total_n_queens, {"n": 4}),
    (queensat.fuzz, {"solve": bool, "cases": 1}),
    (queensat.Problem, {"n": 4}),
    (queensat.Problem.parse, {"text": "Q.\n.."}),
    (queensat.Board, {"columns": [0]}),
    (FORMULA.variable, {"row": 0, "column": 0}),
    (FORMULA.decode, {"model": [2, 8, 9, 15]}),
    (FORMULA.write_dimacs, {"path": "four.cnf"}),
]


@pytest.mark.parametrize(("function", "arguments"), WORKING_CALLS)
def test_a_wrong_type_names_the_argument(function, arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    function(**arguments)

    for name in inspect.signature(function).parameters:
        with pytest.raises(TypeError, match=f"^{name} must be "):
            function(**{**arguments, name: object()})


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: queensat.count("8"), "or a Problem, but got a str: '8'"),
        (lambda: queensat.count(8.0), "but got a float: 8.0"),
        (lambda: queensat.count(8, queens=(0, 0)), "[(0, 1)], but got a tuple: (0, 0)"),
        (lambda: queensat.count(8, unique=1), "True or False, but got an int: 1"),
        (lambda: queensat.check_formula([[1], 2], 1), "but got an int: 2"),
        (lambda: FORMULA.decode(None), "such as [1, -2], but got None"),
    ],
)
def test_a_wrong_type_shows_what_was_given(call, message):
    with pytest.raises(TypeError) as raised:
        call()
    assert str(raised.value).endswith(message)


def test_an_open_file_is_not_a_list_of_clauses():
    with pytest.raises(TypeError, match="the path of a DIMACS file, or the text"):
        queensat.check_formula(io.StringIO("p cnf 1 1\n1 0\n"), 1)


@pytest.mark.parametrize(
    "call",
    [
        lambda threads: queensat.count(12, threads=threads),
        lambda threads: queensat.find(12, threads=threads),
        lambda threads: queensat.check([], 12, all=True, threads=threads),
        lambda threads: queensat.check_formula(WRONG_CLAUSES, 8, threads=threads),
    ],
)
def test_the_number_of_threads_reaches_the_search(call):
    with pytest.raises(ValueError, match="1024"):
        call(5000)


def test_an_error_in_the_callers_generator_stays_as_it_is():
    with pytest.raises(TypeError, match="unsupported operand"):
        queensat.count(8, queens=((row, row + None) for row in range(2)))


def test_a_file_error_is_like_that_of_open(tmp_path):
    path = tmp_path / "missing" / "four.cnf"
    with pytest.raises(FileNotFoundError) as raised:
        FORMULA.write_dimacs(path)
    assert (raised.value.errno, raised.value.filename) == (errno.ENOENT, str(path))


USES_OF_NUMPY = """
import numpy as np
import queensat

n = np.int64(4)
squares = np.array([[0, 1]])
formula = queensat.encode(n, queens=squares, shuffle=n)
table = np.array([[formula.variable(np.int8(r), np.int8(c)) for c in range(n)] for r in range(n)])
problem = queensat.Problem(n, [(np.int32(0), np.int32(1))])
board = queensat.Board(np.array([1, 3, 0, 2]))

assert queensat.count(n, threads=n, timeout=np.float32(60)) == 2
assert list(queensat.solutions(problem, limit=n)) == [board]
assert queensat.check_formula(formula.clauses, problem, variable=table)
assert queensat.check_board(np.eye(4)[list(board)], n)
assert queensat.check([{np.int64(0): np.int64(0)}], np.int64(1))
assert board[np.int64(1)] == 3 and queensat.find(n, seed=n)
queensat.draw(np.array([board]), n)
"""


def test_numpy_integers_work_and_pass_the_type_checker(tmp_path):
    def type_check(program):
        command = [sys.executable, "-m", "mypy", "--strict", "-c", program]
        return subprocess.run(command, cwd=tmp_path, check=False).returncode

    exec(USES_OF_NUMPY, {})
    assert type_check(USES_OF_NUMPY) == 0
    assert type_check("import queensat; queensat.count(8.0)") == 1

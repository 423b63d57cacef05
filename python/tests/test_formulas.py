import errno
import itertools
import textwrap

import numpy
import pandas
import pytest
import queensat
import z3
from pysat.card import CardEnc, EncType
from pysat.formula import CNF, CNFPlus, IDPool
from pysat.solvers import Glucose3, Solver

ENCODINGS = [
    "pairwise",
    "seqcounter",
    "sortnetwrk",
    "cardnetwrk",
    "bitwise",
    "ladder",
    "totalizer",
    "mtotalizer",
    "kmtotalizer",
]


@pytest.mark.parametrize(
    "amo", ["pairwise", "sequential", "commander", "product", "binary"]
)
def test_pysat_finds_the_92_boards_in_our_clauses(amo, tmp_path):
    formula = queensat.encode(8, amo=amo)
    with Solver(bootstrap_with=formula.clauses) as solver:
        boards = [formula.decode(model) for model in solver.enum_models()]
    assert len(boards) == 92 and queensat.check(boards, 8, all=True)
    assert formula.variable(1, 2) == 11
    formula.write_dimacs(tmp_path / "eight.cnf")
    assert CNF(from_file=tmp_path / "eight.cnf").clauses == formula.clauses


def card_encoding(n, name, diagonal):
    pool, cnf = IDPool(), CNF()
    squares = list(itertools.product(range(n), repeat=2))
    for line, rule in [
        (lambda r, c: r, CardEnc.equals),
        (lambda r, c: c, CardEnc.atmost),
        (lambda r, c: r + c, CardEnc.atmost),
        (diagonal, CardEnc.atmost),
    ]:
        for number in sorted({line(*square) for square in squares}):
            group = [square for square in squares if line(*square) == number]
            cnf.extend(
                rule(
                    [pool.id(s) for s in group],
                    1,
                    vpool=pool,
                    encoding=getattr(EncType, name),
                )
            )
    return cnf, lambda row, column: pool.id((row, column))


@pytest.mark.parametrize("name", ENCODINGS)
def test_right_and_wrong_card_encodings(name):
    cnf, variable = card_encoding(16, name, lambda r, c: r - c)
    assert queensat.check_formula(cnf, 16, variable=variable).ok
    assert queensat.check_formula(cnf.clauses, 16).ok

    cnf, variable = card_encoding(8, name, lambda r, c: (r - c) % 8)
    wrapping = queensat.check_formula(cnf, 8, variable=variable)
    assert (
        not wrapping
        and wrapping.admitted is None
        and "excludes the solution" in str(wrapping)
    )
    assert len({(row - column) % 8 for row, column in enumerate(wrapping.missing)}) < 8

    cnf, variable = card_encoding(8, name, lambda r, c: (r - c, r > 3))
    halved = queensat.check_formula(cnf, 8, variable=variable)
    assert not halved and halved.missing is None and "on diagonals" in repr(halved)
    assert len({row - column for row, column in halved.admitted}) < 8


def test_a_guessed_numbering_leaves_a_formula_undecided():
    formula = queensat.encode(6, shuffle=1)
    grade = queensat.check_formula(formula.clauses, 6)
    assert not grade.ok and not grade.decided and "variable=" in str(grade)
    assert queensat.check_formula(formula.clauses, 6, variable=formula.variable)


def test_a_formula_may_be_a_file_or_a_text(tmp_path):
    path = tmp_path / "four.cnf"
    queensat.encode(4).write_dimacs(path)
    assert queensat.check_formula(queensat.encode(4), 4)

    for extra_clause in ["", "-2 0\n"]:
        text = path.read_text() + extra_clause
        path.write_text(text)
        for formula in [path, str(path), text, text.encode()]:
            grade = queensat.check_formula(formula, 4)
            assert grade.ok == (extra_clause == "")

    last_line = len(text.splitlines())
    assert f"line {last_line}: -2 0: this forbids a queen on (0, 1)" in str(grade)


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        queensat.check_formula("missing.cnf", 4)
    assert (raised.value.errno, raised.value.filename) == (errno.ENOENT, "missing.cnf")

    with pytest.raises(OSError) as raised:
        queensat.check_formula(tmp_path, 4)
    assert raised.value.filename == str(tmp_path)


def test_a_report_counts_squares_and_clauses_from_0():
    clauses = queensat.encode(4).clauses
    report = str(queensat.check_formula([[-2, -8], *clauses], 4))
    assert "excludes the solution [1, 3, 0, 2]" in report
    assert (
        "clauses[0] = [-2, -8]: this forbids queens on both (0, 1) and (1, 3)" in report
    )

    report = str(queensat.check_formula([[-2]] * 14 + clauses + [[-8]], 4))
    assert f"at indexes 12, 13, {14 + len(clauses)}\n" in report
    assert "line" not in report

    rules = [clause for clause in clauses if min(clause) < 0]
    report = str(queensat.check_formula(rules, 4))
    assert "row 0 has no queen" in report and "leaving row 0 empty" in report

    report = str(queensat.check_formula(clauses, 4, blocks=[(0, 1)]))
    assert "a queen on the blocked square (0, 1), which is variable 2" in report


def as_dict(rows):
    return {
        (row, column): variable
        for row, variables in enumerate(rows)
        for column, variable in enumerate(variables)
    }


@pytest.mark.parametrize(
    "form",
    [
        list,
        as_dict,
        numpy.array,
        pandas.DataFrame,
        lambda rows: numpy.array(rows, dtype=float),
        lambda rows: lambda row, column: numpy.array(rows)[row, column],
    ],
)
def test_the_variables_may_be_a_table_or_a_dict(form):
    # The block makes the problem differ from its transpose.
    problem = queensat.Problem(5, blocks=[(0, 1)])
    formula = queensat.encode(problem, shuffle=3)
    rows = [[formula.variable(row, column) for column in range(5)] for row in range(5)]
    transposed = [list(column) for column in zip(*rows)]

    assert queensat.check_formula(formula, problem, variable=form(rows))
    grade = queensat.check_formula(formula, problem, variable=form(transposed))
    assert grade.decided and not grade.ok


def test_a_square_that_a_dict_leaves_out_has_no_variable():
    clauses = [[4], [-1], [-2]]
    variables = {(0, 0): 4}
    assert queensat.check_formula(clauses, 1, variable=variables)
    assert queensat.check_formula(clauses, 1, variable={}).missing == (0,)


@pytest.mark.parametrize(
    ("variable", "error", "message"),
    [
        ({(1, 1): 1, (2, 2): 4}, ValueError, "the key (2, 2), which is off the board"),
        ({1: (0, 0)}, TypeError, "each key of variable must be a (row, column) pair"),
        ([1, 2, 3, 4], TypeError, "variable must be a function"),
        (["12", "34"], TypeError, "variable must be a function"),
        ([[1, 2]], ValueError, "the length of variable is 1 instead of 2"),
        ([[1, 2], [3]], ValueError, "the length of variable[1] is 1 instead of 2"),
        ([[1, 2], [3, 4.5]], TypeError, "variable[1][1] must be an int"),
        ([[0, 1], [2, 3]], ValueError, "the variable for the square (0, 0)"),
        ([[1, 2], [2, 3]], ValueError, "used for both (0, 1) and (1, 0)"),
        (lambda row, column: "q", TypeError, "variable(0, 0) must be an int"),
    ],
)
def test_a_mistake_in_the_variables_is_named(variable, error, message):
    with pytest.raises(error) as raised:
        queensat.check_formula([[1, 2, 3, 4]], 2, variable=variable)
    assert message in str(raised.value)


def lines_of(table, has_both_diagonals):
    """The rows of a table, and then its columns and diagonals."""
    table = numpy.array(table, dtype=object)
    offsets = range(2 - len(table), len(table) - 1)
    others = [*table.T, *(table.diagonal(offset) for offset in offsets)]
    if has_both_diagonals:
        others += [numpy.fliplr(table).diagonal(offset) for offset in offsets]
    return table.tolist(), [line.tolist() for line in others]


def convert_as_advised(formula, **names):
    """Run the code in the error for `formula`, and return the clauses that it makes."""
    with pytest.raises(TypeError) as raised:
        queensat.check_formula(formula, 6)
    _, code = str(raised.value).split("\n\n")
    exec(textwrap.dedent(code), names)
    return names["clauses"]


@pytest.mark.parametrize("is_correct", [True, False])
def test_the_advice_for_native_cardinality_constraints_works(is_correct):
    table = numpy.arange(1, 37).reshape(6, 6).tolist()
    rows, others = lines_of(table, has_both_diagonals=is_correct)
    cnf = CNFPlus()
    for row in rows:
        cnf.extend(CardEnc.equals(row, encoding=EncType.native))
    for line in others:
        cnf.append([line, 1], is_atmost=True)

    grade = queensat.check_formula(convert_as_advised(cnf, cnf=cnf), 6, variable=table)
    assert grade.decided and grade.ok == is_correct


@pytest.mark.parametrize("is_correct", [True, False])
@pytest.mark.parametrize(
    "at_most_one",
    [
        lambda line: z3.AtMost(*line, 1),
        lambda line: z3.PbLe([(queen, 1) for queen in line], 1),
        lambda line: z3.Sum([z3.If(queen, 1, 0) for queen in line]) <= 1,
    ],
)
def test_the_advice_for_z3_works(at_most_one, is_correct):
    table = [[z3.Bool(f"q_{row}_{column}") for column in range(6)] for row in range(6)]
    rows, others = lines_of(table, has_both_diagonals=is_correct)
    listed = [z3.Or(row) for row in rows] + [
        at_most_one(line) for line in rows + others
    ]
    goal, solver = z3.Goal(), z3.Solver()
    goal.add(listed)
    solver.add(listed)

    for formula, constraints in [
        (listed, listed),
        (goal, goal),
        (solver, solver.assertions()),
    ]:
        text = convert_as_advised(formula, constraints=constraints, z3=z3)
        grade = queensat.check_formula(text, 6)
        assert grade.decided and grade.ok == is_correct


def test_the_advice_for_z3_refuses_arithmetic():
    constraints = [z3.Distinct(z3.IntVector("column", 6))]
    with pytest.raises(AssertionError, match="not Boolean"):
        convert_as_advised(constraints, constraints=constraints, z3=z3)


@pytest.mark.parametrize("kind", [Solver, Glucose3])
def test_a_pysat_solver_is_refused_with_advice(kind):
    with kind() as solver, pytest.raises(TypeError, match="Collect them in a CNF"):
        queensat.check_formula(solver, 4)

import itertools
from types import MappingProxyType

import numpy
import pandas
import pytest
import queensat
from pysat.card import CardEnc, EncType
from pysat.formula import CNF, IDPool
from pysat.solvers import Solver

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


def test_boards_in_any_form():
    rows = queensat.solve_n_queens(4)
    matrices = [[[int(mark == "Q") for mark in row] for row in board] for board in rows]
    for boards in [
        [(1, 3, 0, 2), [2, 0, 3, 1]],
        rows,
        matrices,
        queensat.solutions(4),
        "2 4 1 3\n3 1 4 2\n",
    ]:
        assert queensat.check(boards, 4, all=True).ok
    assert queensat.check([], 3, all=True) and not queensat.check([], 4)
    assert queensat.check([[1, 3, 0, 2]], 4, all=True).missing == (2, 0, 3, 1)
    for wrong in [
        [2, 4, 1, 3],
        [1, 3, 0],
        [],
        [1, 3, 0, -1],
        [".Q..", "...Q", "Q...", "..Q"],
    ]:
        grade = queensat.check([wrong], 4)
        assert not grade.ok and "board 1" in str(grade)


def test_a_dict_maps_rows_to_columns():
    assert queensat.check(
        [{0: 1, 1: 3, 2: 0, 3: 2}, {3: 1, 2: 3, 1: 0, 0: 2}], 4, all=True
    )
    assert queensat.check([MappingProxyType({0: 1, 1: 3, 2: 0, 3: 2})], 4)

    one_column = queensat.check([{1: 0, 3: 0, 0: 0, 2: 0}], 4)
    assert not one_column and "share a column" in str(one_column)
    assert "row 4 has no queen" in str(queensat.check([{0: 1, 1: 3, 2: 0}], 4))


def drawn(columns, queen, empty):
    return [[queen if column == at else empty for at in range(4)] for column in columns]


FORMS = [
    iter,
    numpy.array,
    pandas.Series,
    lambda columns: list(enumerate(columns)),
    lambda columns: set(enumerate(columns)),
    lambda columns: drawn(columns, "Q", " "),
    lambda columns: drawn(columns, "O", "X"),
    lambda columns: drawn(columns, "X", "O"),
    lambda columns: drawn(columns, True, False),
    lambda columns: numpy.array(drawn(columns, 1.0, 0.0)),
    lambda columns: pandas.DataFrame(drawn(columns, 1, 0), columns=[1, 3, 0, 2]),
    lambda columns: ["".join(row) for row in drawn(columns, "Q", " ")],
    lambda columns: [" ".join(row) for row in drawn(columns, "♛", "·")],
    lambda columns: ["|" + "|".join(row) + "|" for row in drawn(columns, "Q", " ")],
    lambda columns: "\n".join("".join(row) for row in drawn(columns, "Q", ".")),
]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_board_is_read_as_written(form):
    for columns in itertools.product(range(4), repeat=4):
        is_solution = columns in [(1, 3, 0, 2), (2, 0, 3, 1)]
        assert queensat.check([form(columns)], 4).ok == is_solution, columns


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ([1, 3, 0], "the number of rows is 3 instead of 4"),
        ([1, 3, 0, -2], "the queen on (4,-1) is off the board"),
        ([".Q..", "...Q", "Q...", "..Q"], "the length of row 4 is 3 instead of 4"),
        (
            [".Q..", "...Q", "Q...", "..Q.", "...."],
            "the number of rows is 5 instead of 4",
        ),
    ],
)
def test_a_board_of_the_wrong_shape_is_invalid(board, reason):
    assert f"board 1 (line 1) is invalid: {reason}" in str(queensat.check([board], 4))


@pytest.mark.parametrize(
    "boards",
    [
        [{0, 1, 2, 3}],
        [{"a": 1, "b": 3, "c": 0, "d": 2}],
        [{(0, 1): 1, (1, 3): 1, (2, 0): 1, (3, 2): 1}],
        [[{1: "Q"}, {3: "Q"}, {0: "Q"}, {2: "Q"}]],
        [[1, 3, 0, None]],
        [[1.0, 3.0, 0.0, 2.0]],
        [[True, 3, False, 2]],
        [1, 3, 0, 2],
        [".Q..", "...Q", "Q...", "..Q."],
        {(1, 3, 0, 2): "a dict of boards"},
    ],
)
def test_a_type_that_is_not_understood_is_an_error(boards):
    with pytest.raises(TypeError, match="board"):
        queensat.check(boards, 4)


def test_nothing_else_reads_the_keys_of_a_dict():
    for call in [
        lambda: queensat.Board({1: 0, 3: 0, 0: 0, 2: 0}),
        lambda: queensat.encode(4).decode({2: False, 8: True, 9: True, 15: True}),
        lambda: queensat.check_formula([{1: False}], 1),
    ]:
        with pytest.raises(TypeError, match="but got a dict"):
            call()


def test_an_unknown_mark_is_an_error():
    with pytest.raises(ValueError, match='board 1: "K" is neither a queen'):
        queensat.check([[".K..", "...K", "K...", "..K."]], 4)


def test_a_guessed_numbering_leaves_a_formula_undecided():
    formula = queensat.encode(6, shuffle=1)
    grade = queensat.check_formula(formula.clauses, 6)
    assert not grade.ok and not grade.decided and "variable=" in str(grade)
    assert queensat.check_formula(formula.clauses, 6, variable=formula.variable)

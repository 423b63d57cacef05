import itertools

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
        and "loses the solution" in str(wrapping)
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

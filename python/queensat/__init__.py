"""N-Queens by SAT: list and count boards, get their clauses, and check your own.

Rows and columns count from 0; only messages count from 1. Bad input is a ValueError,
and a timeout a TimeoutError. No call returns a partial result.
"""

from collections.abc import Sequence as _Sequence

from ._queensat import (
    Board,
    Formula,
    Grade,
    Problem,
    Solutions,
    check,
    check_formula,
    count,
    encode,
    find,
    generate,
    solutions,
    solve_n_queens,
    total_n_queens,
)

__all__ = [
    "Board",
    "Formula",
    "Grade",
    "Problem",
    "Solutions",
    "check",
    "check_formula",
    "count",
    "encode",
    "find",
    "generate",
    "solutions",
    "solve_n_queens",
    "total_n_queens",
]

_Sequence.register(Board)

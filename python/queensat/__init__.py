"""Solve N-Queens problems, turn them into SAT formulas, and check your own answers.

The N-Queens problem asks you to place n queens on an n×n board, so that no two
queens are in the same row, in the same column or on the same diagonal.

Example:
    >>> import queensat
    >>> queensat.count(8)
    92
    >>> print(queensat.find(4))
    .Q..
    ...Q
    Q...
    ..Q.

Functions:
    solutions: Iterate over all solutions.
    count: Count the solutions.
    find: Find one solution.
    encode: Turn a problem into a SAT formula.
    draw: Show boards in a notebook.
    check_board: Check one board.
    check: Check your own list of boards.
    check_formula: Check your own SAT formula.
    fuzz: Look for bugs in your own SAT solver.
    generate: Generate a hard problem whose answer is known.
    solve_n_queens, total_n_queens: Solve LeetCode problems 51 and 52.

Rows and columns count from 0, in arguments, results and messages.

An invalid value raises ValueError, and a value of the wrong type raises TypeError.
If the time that you give as `timeout` runs out, the call raises TimeoutError. It
does not return a partial result. You can stop any long call with Ctrl-C.

The package also installs the `queensat` command. Run `queensat --help` in a terminal.
"""

from collections.abc import Sequence as _Sequence

from ._queensat import (
    Board,
    Drawing,
    Formula,
    FuzzReport,
    Grade,
    Problem,
    Solutions,
    check,
    check_board,
    check_formula,
    count,
    draw,
    encode,
    find,
    fuzz,
    generate,
    solutions,
    solve_n_queens,
    total_n_queens,
)
from ._queensat import __version__ as __version__

__all__ = [
    "Board",
    "Drawing",
    "Formula",
    "FuzzReport",
    "Grade",
    "Problem",
    "Solutions",
    "check",
    "check_board",
    "check_formula",
    "count",
    "draw",
    "encode",
    "find",
    "fuzz",
    "generate",
    "solutions",
    "solve_n_queens",
    "total_n_queens",
]

_Sequence.register(Board)

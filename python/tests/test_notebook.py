"""A notebook, run by Jupyter itself."""

import subprocess
import sys

import nbformat

CELLS = [
    """
import queensat
queensat.draw(queensat.solutions(8, unique=True))
""",
    "queensat.draw([[1, 3, 0, 2], [0, 1, 2, 3]])",
    """
from pysat.card import CardEnc
from pysat.formula import CNF, IDPool

pool, cnf = IDPool(), CNF()
table = [[pool.id((row, column)) for column in range(6)] for row in range(6)]
for line in [*table, *zip(*table)]:
    cnf.extend(CardEnc.equals(list(line), vpool=pool))
queensat.check_formula(cnf, 6, variable=table)
""",
    """
for kind in (lambda row, column: row + column, lambda row, column: row - column):
    for number in range(-5, 11):
        line = [pool.id(square) for square in pool.obj2id if kind(*square) == number]
        cnf.extend(CardEnc.atmost(line, vpool=pool))
queensat.check_formula(cnf, 6, variable=pool.obj2id)
""",
]


def test_a_notebook_draws_boards_and_checks_an_encoding(tmp_path):
    path = tmp_path / "queens.ipynb"
    cells = [nbformat.v4.new_code_cell(source) for source in CELLS]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)

    run_in_place = ["--execute", "--inplace", "--to", "notebook", path]
    subprocess.run([sys.executable, "-m", "nbconvert", *run_in_place], check=True)

    solutions, mixed, without_diagonals, correct = (
        cell.outputs[-1].data for cell in nbformat.read(path, as_version=4).cells
    )
    assert solutions["image/svg+xml"].count('href="#queen"') == 12 * 8
    assert "<svg" in mixed["text/html"] and "boards[1] is invalid" in mixed["text/html"]
    assert "<svg" in without_diagonals["text/html"]
    assert "They are on diagonals" in without_diagonals["text/html"]
    assert correct["text/plain"].startswith("ok: the formula allows every solution")

"""Listing solutions from Python, beside the command line and the usual PySAT loop.

Run it with the package and python-sat installed, after `cargo build --release`.
"""

import os
import statistics
import subprocess
from collections.abc import Callable
from pathlib import Path

import queensat
from pysat.solvers import Solver

# The command that pip installs would also spend time on starting Python.
COMMAND = Path(__file__).parents[2] / "target" / "release" / "queensat"


def by_command(n: int) -> None:
    subprocess.run([COMMAND, "solve", str(n)], stdout=subprocess.DEVNULL, check=True)


def by_package(n: int) -> None:
    list(queensat.solutions(n))


def by_pysat(n: int) -> None:
    with Solver(name="minisat22", bootstrap_with=queensat.encode(n).clauses) as solver:
        while solver.solve():
            solver.add_clause([-lit for lit in solver.get_model() if lit > 0])


def cpu_seconds(listing: Callable[[int], None], n: int) -> float:
    before = sum(os.times()[:4])
    listing(n)
    return sum(os.times()[:4]) - before


print(
    "| n | `queensat solve` (CPU seconds) | `list(solutions(n))` (CPU seconds) "
    "| PySAT with blocking clauses (CPU seconds) |"
)
print("| --- | --- | --- | --- |")
for size, listings in [
    (12, [by_command, by_package, by_pysat]),
    (13, [by_command, by_package]),  # PySAT would need minutes for each round
]:
    runs = [[cpu_seconds(listing, size) for listing in listings] for _ in range(3)]
    print(f"| {size} |", *(f"{statistics.median(times):.2f} |" for times in zip(*runs)))

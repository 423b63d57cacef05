"""Run an unchanged answer to LeetCode problem 51 or 52, and print its result.

To grade a folder of answers to problem 51, run:

    queensat check 1..9 --all --run 'python -m queensat.leetcode {} {n} --problem 51' *.py

For problem 52, use --count and --problem 52.
"""

from __future__ import annotations

import argparse
import ast
import json
import os
import sys
from collections.abc import Iterable
from numbers import Integral
from pathlib import Path
from types import ModuleType
from typing import TextIO

__all__: list[str] = []

# If an answer has both methods, the first in this dict is called. Such an answer is
# usually for problem 52, and has solveNQueens only as a helper.
METHODS = {52: "totalNQueens", 51: "solveNQueens"}

# LeetCode imports these modules, and all the names in them. If two of them have the
# same name, such as `pow`, the later module wins.
IMPORTED_MODULES = """
    string re datetime collections heapq bisect copy math random statistics itertools
    functools operator io sys json builtins typing
""".split()  # noqa: SIM905

# LeetCode also takes Python 2. An answer that uses `xrange` is written in it, and
# expects these functions to return lists.
PYTHON_2_FUNCTIONS = """
xrange = builtins.range
def range(*arguments): return list(builtins.range(*arguments))
def map(*arguments): return list(builtins.map(*arguments))
def filter(*arguments): return list(builtins.filter(*arguments))
def zip(*arguments): return list(builtins.zip(*arguments))
"""


class BadAnswerError(Exception):
    """The answer lacks its method, or the method returns the wrong form."""


def main() -> None:
    arguments = parse_arguments()
    result_stream = send_prints_to_standard_error()

    try:
        source = arguments.file.read_bytes()
    except OSError as error:
        sys.exit(f"error: cannot read {arguments.file}: {error.strerror}")

    problems = [arguments.problem] if arguments.problem else list(METHODS)
    try:
        answer = load(source, arguments.file)
        problem = find_problem(answer, problems)
        method = getattr(answer.Solution(), METHODS[problem])
        result = to_json(method(arguments.n), problem)
    except SystemExit as error:
        # Otherwise exit(0) would look like an empty list, which is correct for n=2.
        sys.exit(f"error: the answer called exit({error.code!r}) and gave no result")
    except BadAnswerError as error:
        sys.exit(f"error: {arguments.file}: {error}")

    with result_stream:
        print(result, file=result_stream)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m queensat.leetcode",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="the answer")
    parser.add_argument("n", metavar="N", type=int, help="the board size")
    parser.add_argument(
        "--problem",
        type=int,
        choices=sorted(METHODS),
        help="the problem to run if FILE answers both (default: 52)",
    )
    return parser.parse_args()


def send_prints_to_standard_error() -> TextIO:
    """Return the real standard output, which the answer can then no longer reach."""
    result_stream = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    # One shared buffer keeps the prints before any error message.
    sys.stdout = sys.stderr
    return result_stream


def load(source: bytes, path: Path) -> ModuleType:
    """Run the answer as a module, so that its `__main__` block is skipped."""
    answer = sys.modules["answer"] = ModuleType("answer")
    names = vars(answer)
    for module in IMPORTED_MODULES:
        exec(f"from {module} import *", names)
    for module in IMPORTED_MODULES:
        exec(f"import {module}", names)

    tree = ast.parse(source, path)
    used_names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    if "xrange" in used_names:
        exec(PYTHON_2_FUNCTIONS, names)

    names["__file__"] = str(path)
    exec(compile(tree, path, "exec", dont_inherit=True), names)
    return answer


def find_problem(answer: ModuleType, problems: list[int]) -> int:
    """Return the first of these problems whose method the answer has."""
    for problem in problems:
        if hasattr(answer, "Solution") and hasattr(answer.Solution, METHODS[problem]):
            return problem

    names = " or ".join(METHODS[problem] for problem in problems)
    raise BadAnswerError(f"there is no class Solution with a method {names}")


def to_json(result: object, problem: int) -> str:
    """Write a result as LeetCode shows it, if it has the form that the problem asks for.

    `check` accepts far more forms. It would even take None or 0 for an empty list.
    """
    if problem == 52:
        if not isinstance(result, Integral) or isinstance(result, bool):
            raise BadAnswerError(f"the result is {result!r:.40} instead of an int")
        return str(int(result))

    boards = [as_list(board, "a board") for board in as_list(result, "the result")]
    for board in boards:
        for row in board:
            if not isinstance(row, str) or not set(row) <= {"Q", "."}:
                wanted = 'a string of "Q" and "."'
                raise BadAnswerError(f"a row is {row!r:.40} instead of {wanted}")
    return json.dumps(boards)


def as_list(value: object, name: str) -> list[object]:
    if not isinstance(value, Iterable) or isinstance(value, (str, dict)):
        raise BadAnswerError(f"{name} is {value!r:.40} instead of a list")
    return list(value)


if __name__ == "__main__":
    main()

import csv
import json
import subprocess
import sys

import pytest

# It uses names that LeetCode imports, and prints while it works.
BOARDS = """
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        print("No solution yet")
        return [
            ["." * column + "Q" + "." * (n - column - 1) for column in board]
            for board in itertools.permutations(range(n))
            if all(abs(board[a] - board[b]) != b - a for a, b in combinations(range(n), 2))
        ]
"""

COUNT = f"""{BOARDS}
    def totalNQueens(self, n):
        return len(self.solveNQueens(n))
"""

FOUR = [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]

ROWS_AS_LISTS = f"""
class Solution:
    def solveNQueens(self, n):
        return [[list(row) for row in board] for board in {FOUR}]
"""

ONE_BOARD = f"""
class Solution:
    def solveNQueens(self, n):
        return {FOUR[0]}
"""


def python(*arguments, folder):
    return subprocess.run(
        [sys.executable, "-m", *arguments],
        cwd=folder,
        check=False,
        capture_output=True,
        text=True,
    )


def run_answer(folder, source, *options, encoding="utf-8"):
    (folder / "51.n-queens.py").write_text(source, encoding=encoding)
    return python("queensat.leetcode", "51.n-queens.py", "4", *options, folder=folder)


def test_only_the_result_goes_to_standard_output(tmp_path):
    ended = run_answer(tmp_path, "import os; os.write(1, b'92 ')" + BOARDS)
    assert (ended.returncode, json.loads(ended.stdout)) == (0, FOUR)
    assert ended.stderr == "92 No solution yet\n"
    assert [path.name for path in tmp_path.iterdir()] == ["51.n-queens.py"]


def test_an_answer_with_both_methods_is_for_problem_52_by_default(tmp_path):
    assert run_answer(tmp_path, COUNT).stdout == "2\n"
    assert json.loads(run_answer(tmp_path, COUNT, "--problem", "51").stdout) == FOUR


def test_a_count_may_be_a_numpy_integer(tmp_path):
    source = "import numpy" + COUNT.replace("return len", "return numpy.int64(0) + len")
    assert run_answer(tmp_path, source).stdout == "2\n"


@pytest.mark.parametrize(
    "start",
    [
        "# 八皇后",
        "if __name__ == '__main__': input()",
        "assert pow(2, 3, 5) == 3 and copy.deepcopy(inf) == deepcopy(math.inf)",
        "assert next(map(abs, count(-1))) == 1  # There is no xrange in Python 3.",
        "assert map(abs, xrange(-1, 1)) == [1, 0] and range(2) == [0, 1]",
        "import dataclasses\n@dataclasses.dataclass\nclass Queen:\n    row: 'int'",
    ],
)
def test_an_answer_runs_as_on_leetcode(tmp_path, start):
    ended = run_answer(tmp_path, start + COUNT, encoding="utf-8-sig")
    assert (ended.returncode, ended.stdout) == (0, "2\n")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def solveNQueens(n): pass", "is no class Solution with a method"),
        ("class Solution: pass", "totalNQueens or solveNQueens"),
        (BOARDS.replace("return [", "boards = ["), "is None instead of a list"),
        (BOARDS.replace("return [", "return 0 and ["), "is 0 instead of a list"),
        (COUNT.replace("return len", "return bool"), "is True instead of an int"),
        (BOARDS.replace("return [", "yield exit(0); ["), "called exit(0)"),
        (BOARDS.replace('"Q"', '"q"'), "a row is '.q..' instead of a string"),
        (ROWS_AS_LISTS, "a row is ['.', 'Q', '.', '.'] instead of a string"),
        (ONE_BOARD, "a board is '.Q..' instead of a list"),
        ("exit(0)" + BOARDS, "called exit(0)"),
        (BOARDS.replace("abs(", "absolute("), '51.n-queens.py", line 8'),
    ],
)
def test_an_answer_without_a_result_fails(tmp_path, source, message):
    ended = run_answer(tmp_path, source)
    assert (ended.returncode, ended.stdout) == (1, "")
    assert message in ended.stderr


@pytest.mark.parametrize(("option", "source"), [("--all", BOARDS), ("--count", COUNT)])
def test_one_command_grades_a_folder(tmp_path, option, source):
    answers = {
        "correct.py": source,
        "one diagonal.py": source.replace("abs(", "("),
        "typo.py": source.replace("abs(", "absolute("),
    }
    for name, text in answers.items():
        (tmp_path / name).write_text(text)

    driver = f'"{sys.executable}" -m queensat.leetcode {{}} {{n}}'
    check = ["check", "2,4", option, "--csv", "--run", driver, *answers]
    ended = python("queensat", *check, folder=tmp_path)

    statuses = [row["status"] for row in csv.DictReader(ended.stdout.splitlines())]
    assert statuses == ["ok", "ok", "failed", "failed", "crashed", "crashed"]
    assert ended.returncode == 1

import itertools
import os
import pickle
import signal
import threading
import time
from collections.abc import Sequence
from xml.etree import ElementTree

import pytest
import queensat


def brute_force(n):
    return [
        board
        for board in itertools.permutations(range(n))
        if all(
            len({row + sign * column for row, column in enumerate(board)}) == n
            for sign in (1, -1)
        )
    ]


def running_threads():
    return set(os.listdir("/proc/self/task"))


@pytest.mark.parametrize("engine", [None, "sat", "backtrack", "mrv", "permutation"])
def test_lists_and_counts_are_those_of_brute_force(engine):
    for n in range(1, 8):
        assert list(queensat.solutions(n, engine=engine)) == brute_force(n)
        assert queensat.count(n, engine=engine) == len(brute_force(n))
    expected = [board for board in brute_force(7) if board[0] == 1 and board[1] != 3]
    assert (
        list(queensat.solutions(7, queens=[(0, 1)], blocks=[[1, 3]], engine=engine))
        == expected
    )


def test_a_limit_ends_the_list():
    for limit in (0, 3, 40, 41):
        assert list(queensat.solutions(7, limit=limit)) == brute_force(7)[:limit]
    assert len(list(queensat.solutions(100, limit=2))) == 2


@pytest.mark.skipif(
    not os.path.isdir("/proc/self/task"), reason="it counts Linux's threads"
)
def test_a_search_has_as_many_threads_as_it_is_given():
    before = running_threads()
    boards = queensat.solutions(16, threads=11)
    next(boards)
    assert len(running_threads() - before) >= 11


def test_results_do_not_depend_on_the_threads():
    for threads in (1, 3):
        assert queensat.count(12, threads=threads) == 14200
        assert queensat.check(brute_force(7), 7, all=True, threads=threads)
        assert queensat.find(3, threads=threads) is None


def test_leetcode_and_published_counts():
    assert queensat.solve_n_queens(4) == [
        [".Q..", "...Q", "Q...", "..Q."],
        ["..Q.", "Q...", "...Q", ".Q.."],
    ]
    assert type(queensat.total_n_queens(8)) is int and queensat.total_n_queens(8) == 92
    assert len(set(queensat.solutions(12))) == 14200
    assert queensat.count(8, unique=True) == 12
    assert queensat.find(3) is None and queensat.check([queensat.find(1000)], 1000)


def test_a_board_is_a_hashable_sequence():
    board = next(queensat.solutions(4))
    assert (
        isinstance(board, Sequence) and board == (1, 3, 0, 2) and board != [1, 3, 0, 2]
    )
    assert (board[1], board[-1], board[1:3], len(board), board.index(0)) == (
        3,
        2,
        (3, 0),
        4,
        2,
    )
    assert (
        list(reversed(board)) == [2, 0, 3, 1] and 3 in board and board in {(1, 3, 0, 2)}
    )
    assert (
        board < queensat.Board([2, 0, 3, 1])
        and pickle.loads(pickle.dumps(board)) == board
    )
    assert str(board) == ".Q..\n...Q\nQ...\n..Q." == "\n".join(board.rows())
    for row in (4, -5):
        with pytest.raises(IndexError):
            board[row]


def test_a_generated_problem_serves_as_a_size():
    problem = queensat.generate("blocked", 12, answer="unique", seed=1)
    assert queensat.count(problem) == 1
    assert (
        queensat.Problem.parse(str(problem))
        == problem
        == pickle.loads(pickle.dumps(problem))
    )
    assert (
        queensat.find(queensat.generate("blocked", 20, answer="unsat", seed=1)) is None
    )


def test_pictures_are_svg_with_a_mark_for_each_queen():
    for thing, queens in [
        (queensat.find(6), 6),
        (queensat.Problem(5, [(0, 0)], [(2, 1)]), 1),
        (queensat.check([[0, 1, 2, 3]], 4), 4),
    ]:
        uses = ElementTree.fromstring(thing._repr_svg_()).findall(".//{*}use")
        assert sum("x" in use.attrib for use in uses) == queens
    assert queensat.find(1000)._repr_svg_() is None


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: queensat.solutions(0), "cannot be 0"),
        (lambda: queensat.count(-1), "out of range"),
        (lambda: queensat.count(10**30), "out of range"),
        (lambda: queensat.solutions(2000), "at most 1000"),
        (lambda: queensat.solutions(8, engine="magic"), "Use one of: sat"),
        (
            lambda: queensat.find(8, queens=[(8, 0)]),
            r"the square \(8, 0\) is off the board.* from 0 to 7",
        ),
        (
            lambda: queensat.find(8, blocks=[(1, 2, 3)]),
            r"blocks has the item \(1, 2, 3\)",
        ),
        (lambda: queensat.count(8, threads=0), "threads cannot be 0"),
        (lambda: queensat.solutions(8, threads=5000), "at most 1024"),
        (lambda: queensat.solutions(8, limit=-1), "limit: the number -1 is out of"),
        (lambda: queensat.count(8, timeout=float("nan")), "not a valid timeout"),
        (lambda: queensat.solve_n_queens(16), "at most 15"),
        (
            lambda: queensat.generate("blocked", 3, answer="sat"),
            "There may be no such problem",
        ),
        (lambda: queensat.Board([0, 1]), r"\(0, 0\) and \(1, 1\) share a diagonal"),
        (lambda: queensat.encode(4).decode([1]), "row 1 has no queen"),
        (lambda: queensat.encode(4).variable(4, 0), "off the board"),
        (
            lambda: queensat.check_formula([[1], [1, 0]], 1),
            r"clauses\[1\] contains a 0",
        ),
        (lambda: queensat.check_formula([[2**40]], 1), "out of range"),
        (
            lambda: queensat.check([[1, 3, 0, 2], ["..Q.", "Q...", "...Q", ".Q.."]], 4),
            r"boards\[1\] is not in the same form",
        ),
    ],
)
def test_bad_input_is_a_value_error(call, message):
    with pytest.raises(ValueError, match=message):
        call()


LONG_CALLS = [
    lambda **limit: queensat.count(24, **limit),
    lambda **limit: list(queensat.solutions(22, **limit)),
    lambda **limit: next(queensat.solutions(60, sort=True, **limit)),
    lambda **limit: queensat.generate("blocked", 90, **limit),
    lambda **limit: queensat.check([queensat.find(18)], 18, all=True, **limit),
]


@pytest.mark.parametrize("call", LONG_CALLS)
def test_a_timeout_raises(call):
    with pytest.raises(TimeoutError):
        call(timeout=0.1)


@pytest.mark.parametrize(
    "call",
    [
        *LONG_CALLS,
        lambda: queensat.total_n_queens(24),
        lambda: queensat.solve_n_queens(15),
        lambda: queensat.encode(300, amo="pairwise", shuffle=1),
    ],
)
def test_ctrl_c_interrupts_and_other_threads_run_meanwhile(call):
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call()


@pytest.mark.skipif(
    not os.path.isdir("/proc/self/task"), reason="it counts Linux's threads"
)
def test_dropping_the_iterator_stops_the_search():
    before = running_threads()
    boards = queensat.solutions(60, sort=True)
    assert running_threads() - before
    del boards
    deadline = time.monotonic() + 60
    while running_threads() - before:
        assert time.monotonic() < deadline
        time.sleep(0.01)

"""Threads, forks, signals and the end of the interpreter."""

import inspect
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy
import pytest
import queensat

only_on_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="it needs glibc or fork"
)


def run(script):
    # The limit only keeps a hang from blocking the suite.
    return subprocess.run(
        [sys.executable, "-c", script],
        check=False,
        capture_output=True,
        text=True,
        timeout=120,
    )


@only_on_linux
@pytest.mark.parametrize(
    "work",
    [
        "queensat.count(22)",
        "next(queensat.solutions(60, sort=True))",
        "[queensat.count(9) for _ in range(10**9)]",
    ],
)
def test_daemon_threads_do_not_crash_the_exit(work):
    # A C exit handler that sleeps keeps the threads running after the interpreter has shut down.
    ended = run(f"""
import ctypes, threading, time, queensat
libc = ctypes.CDLL(None)
libc.__cxa_atexit(libc.usleep, ctypes.c_void_p(300_000), None)
for _ in range(4):
    threading.Thread(target=lambda: {work}, daemon=True).start()
time.sleep(0.2)
""")
    assert (ended.returncode, ended.stderr) == (0, "")


def test_threads_can_share_an_iterator():
    with ThreadPoolExecutor(4) as pool:
        for _ in range(60):
            shared = queensat.solutions(10, engine="backtrack")
            boards = [board for part in pool.map(list, [shared] * 4) for board in part]
            assert len(boards) == len(set(boards)) == 724


def test_an_iterator_that_has_timed_out_never_seems_complete():
    boards = queensat.solutions(22, timeout=0.1)
    for _ in range(2):
        with pytest.raises(TimeoutError):
            list(boards)


@only_on_linux
def test_an_inherited_iterator_raises_in_the_child_and_goes_on_in_the_parent():
    ended = run("""
import os, queensat
boards = queensat.solutions(12)
next(boards)
if os.fork() == 0:
    try:
        list(boards)
    except RuntimeError as error:
        print(error, flush=True)
    del boards
    print(queensat.count(8), flush=True)
    os._exit(0)
os.wait()
print(1 + len(list(boards)))
""")
    message, in_child, in_parent = ended.stdout.splitlines()
    assert "Call solutions() in the child" in message
    assert (in_child, in_parent) == ("92", "14200")


@pytest.fixture(scope="module")
def process_pool():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.mark.parametrize(
    ("check", "answer", "options"),
    [
        (queensat.check_board, [1, 3, 0, 2], {}),
        (
            queensat.check,
            [[0, 1, 2, 3], [2, 0, 3, 1]],
            {"all": True, "blocks": [(0, 0)]},
        ),
        (
            queensat.check_formula,
            [[-2], [16]],
            {"variable": numpy.arange(1, 17).reshape(4, 4)},
        ),
        (queensat.check_formula, queensat.encode(4, shuffle=1), {}),
    ],
)
def test_a_process_pool_can_return_a_grade(process_pool, check, answer, options):
    def everything_in(grade):
        names = [name for name in dir(grade) if not name.startswith("_")]
        values = [getattr(grade, name) for name in names]
        return values, bool(grade), str(grade), grade._repr_html_()

    returned = process_pool.submit(check, answer, 4, **options).result()
    assert everything_in(returned) == everything_in(check(answer, 4, **options))


@pytest.mark.parametrize(
    "options",
    [
        {"blocks": [(0, 1)], "amo": "binary", "implied": False, "shuffle": 7},
        {"unique": True, "symmetry_breaking": "rows"},
    ],
)
def test_a_process_pool_can_return_a_formula(process_pool, options):
    returned = process_pool.submit(queensat.encode, 6, **options).result()
    formula = queensat.encode(6, **options)
    assert returned.clauses == formula.clauses
    assert returned.variable(2, 3) == formula.variable(2, 3)


def test_a_pickled_formula_keeps_every_option():
    encode_again, _ = queensat.encode(4).__reduce__()
    options = set(inspect.signature(queensat.encode).parameters)
    assert set(encode_again.keywords) == options - {"problem", "queens", "blocks"}


def test_ctrl_c_ends_the_writing_of_a_formula_and_leaves_no_file(tmp_path):
    formula = queensat.encode(150, amo="pairwise", shuffle=1)
    path = tmp_path / "large.cnf"

    def interrupt_once_it_has_begun():
        while not os.path.exists(path):
            pass
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=interrupt_once_it_has_begun, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        formula.write_dimacs(path)
    assert not path.exists()

"""Threads, forks, signals and the end of the interpreter."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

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

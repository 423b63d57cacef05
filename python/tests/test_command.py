"""The command in the wheel. The Rust tests cover what it does, and these how it starts and ends."""

import importlib.metadata
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import queensat

SCRIPT = [str(Path(sysconfig.get_path("scripts"), "queensat"))]
MODULE = [sys.executable, "-m", "queensat"]

only_on_unix = pytest.mark.skipif(
    sys.platform == "win32", reason="it needs Unix signals or a Unix shell"
)


@pytest.fixture(params=[SCRIPT, MODULE], ids=["script", "module"])
def command(request):
    return request.param


def run(words, **options):
    return subprocess.run(
        words, check=False, capture_output=True, text=True, timeout=120, **options
    )


def start_endless_list(command, **options):
    """Start a list that would take years, and wait until it has begun."""
    process = subprocess.Popen(
        [*command, "solve", "24", "--format", "vector"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **options,
    )
    assert len(process.stdout.readline().split()) == 24
    return process


@pytest.mark.parametrize(
    ("arguments", "code", "output"),
    [
        ("count 8", 0, "92\n"),
        ("find 3", 1, "none\n"),
        ("count 0", 2, ""),
        ("count 24 --timeout 0.1", 3, ""),
    ],
)
def test_the_exit_codes_are_those_of_the_manual(command, arguments, code, output):
    ended = run([*command, *arguments.split()])
    assert (ended.returncode, ended.stdout) == (code, output)


def test_there_is_one_version(command):
    assert queensat.__version__ == importlib.metadata.version("queensat")
    assert run([*command, "--version"]).stdout == f"queensat {queensat.__version__}\n"


def test_messages_show_the_command_without_python(command):
    assert "Usage: queensat count" in run([*command, "count", "-h"]).stdout
    assert "echo '2 4 1 3' | queensat check 4\n" in (
        run([*command, "check", "4", "2 4 1 3"]).stderr
    )


def test_a_closed_pipe_ends_the_command_quietly(command):
    with start_endless_list(command) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


@only_on_unix
@pytest.mark.parametrize(
    ("name", "code", "word"),
    [("SIGINT", 130, "interrupted"), ("SIGTERM", 143, "terminated")],
)
def test_a_signal_is_reported_without_a_traceback(command, name, code, word):
    with start_endless_list(command) as process:
        process.send_signal(getattr(signal, name))
        _, errors = process.communicate()
    assert process.returncode == code
    assert errors.startswith(f"{word}: ") and errors.count("\n") == 1


@only_on_unix
def test_an_ignored_ctrl_c_stays_ignored(command):
    def ignore_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_IGN)

    with start_endless_list([*command, "--quiet"], preexec_fn=ignore_ctrl_c) as process:
        process.send_signal(signal.SIGINT)
        # This is far more than the pipe and the buffers hold, so it was found after the signal.
        assert len(process.stdout.read(2_000_000)) == 2_000_000
        process.terminate()
        process.communicate()
    assert process.returncode == 143


@only_on_unix
def test_a_file_does_not_take_the_place_of_a_closed_stream(command, tmp_path):
    without_standard_error = ["/bin/sh", "-c", '"$@" 2>&-', "sh", *command]
    arguments = ["solve", "4", "--format", "vector", "--stats", "-o", "boards.txt"]
    assert run([*without_standard_error, *arguments], cwd=tmp_path).returncode == 0
    assert (tmp_path / "boards.txt").read_text() == "2 4 1 3\n3 1 4 2\n"

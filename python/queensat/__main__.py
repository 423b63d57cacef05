"""The `queensat` command, which you can also start as `python -m queensat`.

The command is the same compiled code as in the Rust crate. This module only gives it
the surroundings that a Rust program starts in.
"""

import os
import signal
import sys

from ._queensat import run_command_line


def main() -> None:
    """Run the command with the arguments of this process, and exit."""
    remove_ctrl_c_handler()
    open_closed_streams()
    run_command_line(sys.argv[1:])


def remove_ctrl_c_handler() -> None:
    """Leave Ctrl-C to the command. If Ctrl-C is ignored, it stays ignored.

    Python's handler would swallow a Ctrl-C that comes before the command has its own.
    """
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def open_closed_streams() -> None:
    """Connect any closed standard stream to the null device.

    Otherwise the first file that the command opens would take the stream's place.
    """
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream is None:
            # A new file gets the lowest free number, which is that of this stream.
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)


if __name__ == "__main__":
    main()

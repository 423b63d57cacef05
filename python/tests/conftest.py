import signal

import pytest


@pytest.fixture(autouse=True, scope="session")
def accept_ctrl_c():
    """A shell starts a background job with Ctrl-C ignored.

    The tests that press Ctrl-C in an endless search would then never end.
    """
    signal.signal(signal.SIGINT, signal.default_int_handler)

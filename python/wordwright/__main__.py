"""The `wordwright` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Run the command with this process's arguments, and give its exit code."""
    # Python's own handler would only note Ctrl-C, and act on it when the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["wordwright", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())

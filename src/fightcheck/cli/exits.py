"""Exit codes."""

from collections.abc import Mapping

from fightcheck.verdict import Status

OF_STATUS: Mapping[Status, int] = {"ok": 0, "errors": 1, "unsure": 3}
REFUSED = 2
# What a shell reports for a program that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
CLOSED_PIPE = 141

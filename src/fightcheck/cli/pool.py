"""Checks many files on all cores. Workers render too, so that little is left to do in turn."""

import os
import signal
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from typing import TypeVar

from fightcheck import cache
from fightcheck.cli.checker import Checker, Settings
from fightcheck.cli.failures import explain_failure
from fightcheck.cli.inputs import STDIN
from fightcheck.memory import rare_collections
from fightcheck.messages import say

T = TypeVar("T")
Work = Callable[[Checker, str], T]

_LARGEST_BATCH = 16
_BATCHES_PER_WORKER = 8
_MOST_WORKERS = 61  # Windows can wait on no more.

_checker: Checker
"""A worker's own."""


def check_all(
    checker: Checker, work: Work[T], names: Sequence[str], jobs: int | None
) -> Generator[T | str, None, None]:
    """For each name in order, the result of `work` on it, or the cause of its failure."""
    workers = min(jobs or _cores(), len(names), _MOST_WORKERS)
    if workers == 1 or STDIN in names:
        yield from (_attempt(checker, work, name) for name in names)
    else:
        yield from _in_workers(checker.settings, work, names, workers)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _in_workers(
    settings: Settings, work: Work[T], names: Sequence[str], workers: int
) -> Generator[T | str, None, None]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    size = max(1, min(_LARGEST_BATCH, len(names) // (workers * _BATCHES_PER_WORKER)))
    others = set(active_children())
    done = 0
    with ProcessPoolExecutor(workers, initializer=_start, initargs=(settings,)) as pool:
        try:
            with suppress(BrokenProcessPool):
                starts = range(0, len(names), size)
                for batch in [pool.submit(_batch, work, names[at : at + size]) for at in starts]:
                    yield from batch.result()
                    done += size
        except BaseException:  # On Ctrl+C, do not wait for the files in hand.
            for worker in set(active_children()) - others:
                worker.terminate()
            raise
    for _ in names[done:]:
        yield say("cli.worker_lost", settings.lang)


def _start(settings: Settings) -> None:
    global _checker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl+C for everyone.
    cache.enable()
    _checker = Checker(settings)


@rare_collections()
def _batch(work: Work[T], names: Sequence[str]) -> list[T | str]:
    return [_attempt(_checker, work, name) for name in names]


def _attempt(checker: Checker, work: Work[T], name: str) -> T | str:
    """Whatever goes wrong with one file must not stop the others."""
    try:
        return work(checker, name)
    except Exception as error:
        return explain_failure(error, checker.settings.lang)

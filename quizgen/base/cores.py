"""Sharing a long job among the processor's cores, in the same way on every system."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_MOST_WORKERS = 4  # each is a Python of its own, and takes its memory


def on_all_cores(work: Callable[[_Item], _Result], items: Iterable[_Item]) -> Iterator[_Result]:
    """`map`, in new processes. They take tenths of a second to start, and all that they get is pickled."""
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), initializer=_end_with_the_parent)
    try:
        # The workers start here, and inherit this: Ctrl+C during their imports would print a traceback.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            # Not `pool.map`, which under Python 3.11 prints a traceback if Ctrl+C ends a worker.
            futures = [pool.submit(work, item) for item in items]
        finally:
            signal.signal(signal.SIGINT, usual)
        for future in futures:
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _end_with_the_parent() -> None:
    """At Ctrl+C, and when the parent is killed, after which a pool's worker would wait for ever."""

    def watch() -> None:
        parent = parent_process()
        assert parent
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=watch, daemon=True).start()

"""CPU time, which a busy machine disturbs less than it does the wall clock."""

import os
import statistics
import subprocess
import time
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def process(*command, cwd=None):
    """One whole process, with the children that it waited for."""
    with subprocess.Popen([str(word) for word in command], cwd=cwd, stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"{command} failed")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def call(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def median(trial, runs):
    results = [trial() for _ in range(runs)]
    if isinstance(results[0], Cost):
        return Cost(statistics.median(r.seconds for r in results), max(r.megabytes for r in results))
    return statistics.median(results)


def megabytes(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6

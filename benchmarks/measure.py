"""CPU time, which a busy machine disturbs less than it does the wall clock."""

import os
import subprocess
import time

PEAKS = []
"""The most memory that each process held, in MB."""


def process(*command, cwd=None, env=None):
    """One whole process, with the children that it waited for."""
    words = [str(word) for word in command]
    with subprocess.Popen(words, cwd=cwd, env=env, stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"{command} failed")
    PEAKS.append(usage.ru_maxrss / 1024)
    return usage.ru_utime + usage.ru_stime


def call(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def side_by_side(ours, theirs, runs):
    """The pair of trials with the median ratio. They take turns, so that a slow spell falls on both."""
    pairs = sorted(((ours(), theirs()) for _ in range(runs)), key=lambda pair: pair[0] / pair[1])
    return pairs[len(pairs) // 2]


def megabytes(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6

"""Runs a `campaigner` command of any release, and prints the CPU seconds that it spent folding."""

import sys
import time
from importlib import import_module
from importlib.util import find_spec

spent = []


def time_calls(module, name, sign=1):
    untimed = getattr(module, name)

    def timed(*arguments, **more):
        started = time.process_time()
        outcome = untimed(*arguments, **more)
        spent.append(sign * (time.process_time() - started))
        return outcome

    setattr(module, name, timed)


if __name__ == "__main__":
    if find_spec("campaigner.core.failure"):
        failure = import_module("campaigner.core.failure")
        time_calls(failure, "fold_or_fail")
        time_calls(failure, "publicly", -1)  # release 1 made the public view outside its fold
    else:  # release 1
        time_calls(import_module("campaigner.core.fold"), "fold")
    from campaigner.cli import main  # only now, so that whatever imports the fold gets the timed one

    main(sys.argv[1:], standalone_mode=False)
    if not spent:
        sys.exit("nothing was folded")
    print(sum(spent))

"""Times a Python command in a new process, with an empty cache of replies."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

# A process inherits its parent's peak of memory, so a small one starts the command and reports.
_STARTER = """
import resource, subprocess, sys, time
started = time.monotonic()
subprocess.run([sys.executable, *sys.argv[1:]], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.monotonic() - started, used.ru_utime + used.ru_stime, used.ru_maxrss / 1e6)
"""


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_gb: float


def timed(arguments: list[str], folder: Path, typed: str = "") -> Timing:
    report = subprocess.run(
        [sys.executable, "-c", _STARTER, *arguments],
        input=typed,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        cwd=folder,
        env=os.environ | {"LDPC_CACHE_DIR": str(folder / "cache")},
    )
    return Timing(*map(float, report.stdout.split()))

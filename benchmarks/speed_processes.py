"""Running a process, and reading its peak memory. Linux only."""

import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

COUNSELSUM = (sys.executable, "-m", "counselsum.pipelines.cli")
LOOPBACK = "127.0.0.1"
POLL_SECONDS = 0.01


class Cost(NamedTuple):
    seconds: float
    gigabytes: float


class Failed(Exception):
    """A case could not be measured."""


def peak_gigabytes(process: subprocess.Popen) -> float:
    """Since it started, or 0 once it has ended. `ru_maxrss` would count this process's memory too."""
    peak = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{process.pid}/status").read_text())
    return int(peak[1]) * 1024 / 1e9 if peak else 0


@contextmanager
def started(*command: object, status: int | None = None, **streams: Any) -> Iterator[subprocess.Popen]:
    """It is stopped on leaving. If it has ended by itself, and not with `status`, its last errors are raised."""
    with (
        TemporaryFile("w+") as errors,
        subprocess.Popen(list(map(str, command)), text=True, stderr=errors, **streams) as process,
    ):
        try:
            yield process
        finally:
            ended = process.poll()
            process.terminate()
            if ended not in (None, status):
                errors.seek(0)
                raise Failed(f"exit status {ended}: {errors.read()[-1000:]}")


def cost_of(*command: object, status: int = 0) -> Cost:
    start, peak = time.perf_counter(), 0.0
    with started(*command, status=status, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, peak_gigabytes(process))
            time.sleep(POLL_SECONDS)
    return Cost(time.perf_counter() - start, peak)


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as server:
        return server.getsockname()[1]


def read_line(process: subprocess.Popen) -> str:
    assert process.stdout
    if not (line := process.stdout.readline()):
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)  # so that `started` reports why it ended
        raise Failed("it closed its output")
    return line

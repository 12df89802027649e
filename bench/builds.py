"""Times cold builds, and measures their memory and their output."""

import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from bench.peers import WORK, Commands

TRASH = WORK / "trash"


def set_aside(folder: Path) -> None:
    """Deleting thousands of files slows the disk for whichever run comes next, so that waits for the end."""
    TRASH.mkdir(parents=True, exist_ok=True)
    if folder.exists():
        folder.rename(Path(tempfile.mkdtemp(dir=TRASH), "old"))


def time_once(commands: Commands, site: Path, out: Path) -> float:
    set_aside(out)
    subprocess.run(["sync"], check=True)  # or this run would pay for writing out the last one
    start = time.perf_counter()
    for command in commands:
        subprocess.run(command, cwd=site, check=True, capture_output=True)
    return time.perf_counter() - start


def time_interleaved(generators: dict[str, Commands], site: Path, rounds: int) -> dict[str, float]:
    """Median seconds, by generator."""
    times: dict[str, list[float]] = {name: [] for name in generators}
    for _ in range(rounds):
        for name, commands in generators.items():
            times[name].append(time_once(commands, site, site / "out" / name))
    return {name: median(seconds) for name, seconds in times.items()}


def peak_megabytes(commands: Commands) -> float:
    """The proportional set size of all its processes, which counts shared memory once."""
    peak = 0
    with psutil.Popen(commands[0], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(
                    peak, sum(each.memory_full_info().pss for each in (process, *process.children(True)))
                )
            time.sleep(0.02)
    return peak / 1e6


def file_sizes(folder: Path, pattern: str = "*") -> list[int]:
    return [path.stat().st_size for path in folder.rglob(pattern) if path.is_file()]

"""Measures speed and memory as ratios within one run: python benchmarks/run.py [NAME...]

Each figure comes from fresh processes, taken in turn and repeated, keeping the best of each.
A busy neighbour can slow a run by half, so short runs, and those near their aims, repeat most.
It needs a POSIX system, for the processes' CPU time and peak memory.
"""

import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from subprocess import DEVNULL, Popen
from tempfile import TemporaryDirectory
from typing import NamedTuple

HERE = Path(__file__).parent
CHECK = ["-m", "fightcheck", "check", "--format", "json"]
READ = "import sys, fightcheck.thread as t; t.read_paste(open(sys.argv[1], 'rb').read())"
VERDICTS = (0, 1, 3)


class Cost(NamedTuple):
    cpu: float
    clock: float
    megabytes: float


class Figure(NamedTuple):
    name: str
    value: float
    target: str
    detail: str


def cost(*arguments: object) -> Cost:
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    start = time.perf_counter()
    process = Popen([sys.executable, *map(str, arguments)], stdout=DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in VERDICTS:
        sys.exit(f"{arguments} ended with {process.returncode}")
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, kilobytes / 1024)


def best(repeats: int, *commands: list[object]) -> list[Cost]:
    runs = [[cost(*command) for command in commands] for _ in range(repeats)]
    return [Cost(*map(min, zip(*costs, strict=True))) for costs in zip(*runs, strict=True)]


def made(folder: Path, kind: str, size: int) -> Path:
    """Input is made in another process, since a child's peak memory starts at its parent's."""
    if not (path := folder / f"{kind}-{size}").exists():
        cost(HERE / "corpus.py", kind, size, path)
    return path


def cold(folder: Path) -> Iterator[Figure]:
    command = ["-m", "fightcheck", "check", made(folder, "fights", 1)]
    ours, bare = best(20, command, ["-c", "import lark, yaml"])
    yield Figure("cold check", ours.cpu / bare.cpu, "≤ 3", f"{ours.cpu:.3f} s, {bare.cpu:.3f} s")


def bulk(folder: Path) -> Iterator[Figure]:
    paste = made(folder, "fights", 1000)
    ours, bare = best(10, [*CHECK, paste], [HERE / "bare_pass.py", paste])
    yield Figure("1,000 fights", ours.cpu / bare.cpu, "≤ 4", f"{ours.cpu:.2f} s, {bare.cpu:.2f} s")


def melee(folder: Path) -> Iterator[Figure]:
    """Start-up time is taken off both sides, or it would hide what the missing dice cost."""
    start, whole, gaps = best(
        5,
        [*CHECK, made(folder, "fights", 1)],
        [*CHECK, made(folder, "melee", 0)],
        [*CHECK, made(folder, "melee", 10)],
    )
    little, much = whole.cpu - start.cpu, gaps.cpu - start.cpu
    yield Figure("melee with gaps", much / little, "≤ 4", f"{much:.2f} s, {little:.2f} s")


def growth(folder: Path) -> Iterator[Figure]:
    """Start-up time is taken off both sides, or it would hide how the rest grows."""
    for name, size, repeats in (("fights", 200, 3), ("rounds", 99, 3), ("copied", 5, 15)):
        pastes = [
            made(folder, "fights", 1),
            made(folder, name, size),
            made(folder, name, 10 * size),
        ]
        start, small, large = best(repeats, *([*CHECK, paste] for paste in pastes))
        little, much = small.cpu - start.cpu, large.cpu - start.cpu
        yield Figure(f"10× {name}, time", much / little, "≤ 11", f"{much:.2f} s, {little:.2f} s")
        detail = f"{large.megabytes:.0f} MB, {small.megabytes:.0f} MB"
        yield Figure(f"10× {name}, memory", large.megabytes / small.megabytes, "≤ 11", detail)


def thread(folder: Path) -> Iterator[Figure]:
    """Ten pages of long posts in each form, against a bare pass over the copied pages' lines."""
    bare_pass = [HERE / "bare_pass.py", made(folder, "copied", 10)]
    for form in ("copied", "saved", "api"):
        paste = made(folder, form, 10)
        ours, bare, posts = best(15, [*CHECK, paste], bare_pass, ["-c", READ, paste])
        detail = f"{ours.cpu:.2f} s, {bare.cpu:.2f} s; to posts alone {posts.cpu:.2f} s"
        yield Figure(f"10 pages, {form}", ours.cpu / bare.cpu, "≤ 1", detail)
        detail = f"to posts alone {posts.megabytes:.0f} MB"
        yield Figure(f"10 pages, {form}, MB", ours.megabytes, "≤ 100", detail)


def season(folder: Path) -> Iterator[Figure]:
    archive = made(folder, "archive", 1000)
    options = [archive, "--profile", archive / "profile.yaml", "-j", 1]
    ours, apart = best(3, *(["-m", "fightcheck", name, *options] for name in ("season", "check")))
    detail = f"{ours.cpu:.2f} s, {apart.cpu:.2f} s"
    yield Figure("season of 1,000", ours.cpu / apart.cpu, "≤ 1.3", detail)


def cores(folder: Path) -> Iterator[Figure]:
    archive = made(folder, "archive", 3000)
    one, two = best(3, *(["-m", "fightcheck", "check", archive, "-j", jobs] for jobs in (1, 2)))
    yield Figure(
        "two cores", one.clock / two.clock, "≥ 1.7", f"{one.clock:.1f} s, {two.clock:.1f} s"
    )


BENCHMARKS = {each.__name__: each for each in (cold, thread, bulk, melee, growth, season, cores)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}.")
    with TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        for chosen in sys.argv[1:] or BENCHMARKS:
            for name, value, target, detail in BENCHMARKS[chosen](Path(scratch)):
                print(f"{name:24} {value:7.2f}  {target:6} ({detail})", flush=True)

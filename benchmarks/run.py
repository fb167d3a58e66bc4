"""Measures speed and memory as ratios within one run: python benchmarks/run.py [NAME...]

Each figure comes from fresh processes, taken in turn and repeated, keeping the best of each.
It needs a POSIX system, for the processes' CPU time and peak memory.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from subprocess import DEVNULL, Popen
from tempfile import TemporaryDirectory
from typing import NamedTuple

import corpus

HERE = Path(__file__).parent
CHECK = (
    "import sys, fightcheck; assert fightcheck.check(open(sys.argv[1], 'rb').read()).status == 'ok'"
)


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
    if process.returncode:
        sys.exit(f"{arguments} ended with {process.returncode}")
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, kilobytes / 1024)


def best(repeats: int, *commands: list[object]) -> list[Cost]:
    runs = [[cost(*command) for command in commands] for _ in range(repeats)]
    return [Cost(*map(min, zip(*costs, strict=True))) for costs in zip(*runs, strict=True)]


def saved(folder: Path, name: str, text: str) -> Path:
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def cold(folder: Path) -> Iterator[Figure]:
    command = ["-m", "fightcheck", "check", saved(folder, "one.txt", corpus.fight(0))]
    ours, bare = best(20, command, ["-c", "import lark, yaml"])
    yield Figure("cold check", ours.cpu / bare.cpu, "≤ 2.5", f"{ours.cpu:.3f} s, {bare.cpu:.3f} s")


def bulk(folder: Path) -> Iterator[Figure]:
    paste = saved(folder, "bulk.txt", corpus.fights(1000))
    ours, bare = best(3, ["-c", CHECK, paste], [HERE / "bare_pass.py", paste])
    yield Figure("1,000 fights", ours.cpu / bare.cpu, "≤ 2", f"{ours.cpu:.2f} s, {bare.cpu:.2f} s")


def growth(folder: Path) -> Iterator[Figure]:
    """Start-up time is taken off both sides, or it would hide how the rest grows."""
    inputs: dict[str, Callable[[int], str]] = {
        "fights": lambda times: corpus.fights(200 * times),
        "rounds": lambda times: "\n".join(corpus.fight(n, target=30 * times) for n in range(10)),
        "prose": lambda times: corpus.with_prose(10_000 * times),
    }
    one = saved(folder, "one.txt", corpus.fight(0))
    for name, make in inputs.items():
        pastes = [one, *(saved(folder, f"{name}{times}.txt", make(times)) for times in (1, 10))]
        start, small, large = best(3, *(["-c", CHECK, paste] for paste in pastes))
        little, much = small.cpu - start.cpu, large.cpu - start.cpu
        yield Figure(f"10× {name}, time", much / little, "≤ 11", f"{much:.2f} s, {little:.2f} s")
        detail = f"{large.megabytes:.0f} MB, {small.megabytes:.0f} MB"
        yield Figure(f"10× {name}, memory", large.megabytes / small.megabytes, "≤ 11", detail)


def page(folder: Path) -> Iterator[Figure]:
    ours = cost("-m", "fightcheck", "check", saved(folder, "page.txt", corpus.page(1024 * 1024)))
    yield Figure("1 MB page, MB", ours.megabytes, "< 150", f"{ours.cpu:.2f} s")


def cores(folder: Path) -> Iterator[Figure]:
    (archive := folder / "archive").mkdir()
    for seed in range(3000):
        saved(archive, f"{seed}.txt", corpus.fight(seed))
    one, two = best(3, *(["-m", "fightcheck", "check", archive, "-j", jobs] for jobs in (1, 2)))
    yield Figure(
        "two cores", one.clock / two.clock, "≥ 1.7", f"{one.clock:.1f} s, {two.clock:.1f} s"
    )


BENCHMARKS = {each.__name__: each for each in (cold, bulk, growth, page, cores)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}.")
    with TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        for chosen in sys.argv[1:] or BENCHMARKS:
            for name, value, target, detail in BENCHMARKS[chosen](Path(scratch)):
                print(f"{name:22} {value:7.2f}  {target:6} ({detail})", flush=True)

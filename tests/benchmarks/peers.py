"""Times RecScope and each peer that can be imported: the same rows, the same threads, a new process each."""

import argparse
import importlib.util
import json
import os
import statistics
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from measuring import measure

HERE = Path(__file__).parent
OURS = "recscope"
NEIGHBOUR_PEERS = ("similaripy", "implicit", "irspack")


@dataclass(frozen=True)
class Job:
    model: str
    target: float
    peers: tuple[str, ...]
    ks: tuple[int, ...] = ()
    large: bool = False

    @property
    def name(self) -> str:
        ks = " k=" + ",".join(map(str, self.ks)) if self.ks else ""
        return ("large " if self.large else "") + self.model + ks


JOBS = (
    Job("itemcf", 4, NEIGHBOUR_PEERS, (10,)),
    Job("itemcf", 3, NEIGHBOUR_PEERS, (160,)),
    Job("itemcf", 8, NEIGHBOUR_PEERS, (5, 10, 20, 40, 80, 160)),
    Job("usercf", 3, ("similaripy", "irspack"), (80,)),
    Job("rp3beta", 3, ("similaripy", "irspack"), (100,)),
    Job("ease", 2, ("numpy", "irspack")),
    Job("bpr", 2, ("implicit",)),
    Job("ials", 1.5, ("irspack", "implicit")),
    Job("mf", 5, ("surprise",)),
    Job("personalrank", 15, ("scipy",)),
    Job("read", 2, ("pandas",)),
    Job("read", 2, ("pandas",), large=True),
    Job("itemcf", 2, NEIGHBOUR_PEERS, (10,), large=True),
    Job("ials", 2, ("irspack", "implicit"), large=True),
)


@dataclass(frozen=True)
class Timing:
    seconds: float
    quality: float | None
    megabytes: float


class Bench:
    def __init__(self, build: Path, scratch: Path, threads: int) -> None:
        self.build = build
        self.scratch = scratch
        self.threads = str(threads)

    def run(self, *command: str | Path, blas_threads: str = "1") -> tuple[str, float]:
        """What it printed, and its peak memory in megabytes. It starts with an empty cache."""
        with tempfile.TemporaryDirectory(dir=self.scratch) as cache:
            run = measure(
                command, XDG_CACHE_HOME=cache, OMP_NUM_THREADS=self.threads, OPENBLAS_NUM_THREADS=blas_threads
            )
        return run.printed, run.megabytes

    def split(self, data: Path, name: str) -> Path:
        """Holds out a random fifth, and writes both sides as CSV and as matrices."""
        folder = self.scratch / name
        self.run(self.build / OURS, "export", data, "--split", "holdout", "--out", folder)
        self.run(sys.executable, HERE / "peer_rows.py", folder)
        return folder

    def synthetic(self) -> Path:
        self.run(self.build / "generate_data", "20000000", "140000", "27000", self.scratch)
        return self.scratch / "synthetic-ratings.csv"

    def time_ours(self, job: Job, folder: Path) -> Timing:
        if job.model == "read":
            printed, megabytes = self.run(self.build / "read_benchmark", folder / "prepared.csv")
            return Timing(float(printed), None, megabytes)
        metric, stages = ("rmse", ["fit"]) if job.model == "mf" else ("precision", ["fit", "rank"])
        # The weight that irspack is given, so that both fit the same model.
        spec = "ials:unobserved=0.5" if job.model == "ials" else job.model
        options = ["--split", "holdout", "--model", spec, "--metrics", metric, "--threads", self.threads]
        options += ["--vary", "k=" + ",".join(map(str, job.ks))] if job.ks else []
        printed, megabytes = self.run(self.build / OURS, "evaluate", folder / "prepared.csv", "--json", *options)
        runs = json.loads(printed)["runs"]
        seconds = sum(run["seconds"][stage] for run in runs for stage in stages)
        return Timing(seconds, runs[-1]["metrics"][metric], megabytes)

    def time(self, side: str, job: Job, folder: Path) -> Timing:
        if side == OURS:
            return self.time_ours(job, folder)
        # implicit has threads of its own, and asks for a serial BLAS.
        _, megabytes = self.run(
            sys.executable,
            HERE / "peer_jobs.py",
            *(side, job.model, folder, self.threads, *map(str, job.ks)),
            blas_threads="1" if side == "implicit" else self.threads,
        )
        seconds, quality = json.loads((folder / "timing.json").read_text())
        return Timing(seconds, quality, megabytes)


def print_rows(job: Job, timings: dict[str, list[Timing]]) -> None:
    medians = {side: statistics.median(each.seconds for each in runs) for side, runs in timings.items()}
    for side in sorted(timings, key=lambda side: (side != OURS, medians[side])):
        seconds = sorted(each.seconds for each in timings[side])
        quality = timings[side][0].quality
        cells = (
            job.name if side == OURS else "",
            side,
            f"{medians[side]:.3g}",
            f"{seconds[0]:.3g} to {seconds[-1]:.3g}",
            f"target {job.target}" if side == OURS else f"{medians[side] / medians[OURS]:.1f}",
            f"{max(each.megabytes for each in timings[side]):,.0f}",
            "" if quality is None else f"{quality:.3f}",
        )
        print("| " + " | ".join(cells) + " |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="the folder with recscope")
    parser.add_argument("--data", type=Path, required=True, help="MovieLens 1M, or other ratings with times")
    parser.add_argument("--jobs", default="", help="only those whose name starts with this")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--large-rounds", type=int, default=3, help="on 20 million synthetic rows; 0 skips them")
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    options = parser.parse_args()

    missing = sorted({peer for job in JOBS for peer in job.peers if importlib.util.find_spec(peer) is None})
    print("Missing peers: " + (", ".join(missing) or "none") + f". Threads: {options.threads}.\n")
    if {"numpy", "scipy", "pandas"} & set(missing):
        sys.exit("The comparison needs numpy, scipy and pandas. Name a Python that has them in PYTHON.")
    print("| Job | Side | Seconds | Range | Ratio | Peak MB | Precision or RMSE |\n" + "|---" * 7 + "|")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.build, Path(scratch), options.threads)
        for large, rounds in ((False, options.rounds), (True, options.large_rounds)):
            jobs = [job for job in JOBS if job.large == large and job.name.startswith(options.jobs)]
            if not jobs or rounds == 0:
                continue
            folder = bench.split(bench.synthetic(), "large") if large else bench.split(options.data, "small")
            for job in jobs:
                timings: dict[str, list[Timing]] = {s: [] for s in (OURS, *job.peers) if s not in missing}
                for _ in range(rounds):
                    for side, runs in timings.items():
                        runs.append(bench.time(side, job, folder))
                print_rows(job, timings)


if __name__ == "__main__":
    main()

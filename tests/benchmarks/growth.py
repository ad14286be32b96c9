"""`growth.py BUILD` shows how time and memory grow, on synthetic rows with the default split and all metrics."""

import statistics
import sys
import tempfile
from pathlib import Path

from measuring import measure

# Rows, users and items.
SIZES = (
    (200_000, 1_400, 2_700),
    (2_000_000, 14_000, 8_500),
    (20_000_000, 140_000, 27_000),
    (20_000_000, 140_000, 500_000),
)


def seconds_to_open(build: Path, data: Path) -> list[float]:
    """Parsing alone, then with writing the cache, and then from the cache."""
    with tempfile.TemporaryDirectory(dir=data.parent) as cache:
        return [float(measure([build / "read_benchmark", data, *more]).printed) for more in ([], [cache], [cache])]


def main(build: Path) -> None:
    print("| Rows | Users | Items | Parse | First open | Reopen | `itemcf` | `usercf` |\n" + "|---" * 8 + "|")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            measure([build / "generate_data", *map(str, size), scratch])
            data, items = (Path(scratch) / f"synthetic-{name}.csv" for name in ("ratings", "items"))
            cells = [f"{count:,}" for count in size]
            rounds = [seconds_to_open(build, data) for _ in range(3)]
            cells += [f"{statistics.median(seconds):.2f} s" for seconds in zip(*rounds)]
            for model in ("itemcf", "usercf"):
                run = measure(
                    [build / "recscope", "evaluate", data, "--items", items, "--model", model],
                    XDG_CACHE_HOME=f"{scratch}/{model}",
                )
                cells.append(f"{run.seconds:.2f} s, {run.megabytes:,.0f} MB")
            print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

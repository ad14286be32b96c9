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


def main(build: Path) -> None:
    print("| Rows | Users | Items | Parse | `itemcf` | `usercf` |\n" + "|---" * 6 + "|")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            measure([build / "generate_data", *map(str, size), scratch])
            data, items = (Path(scratch) / f"synthetic-{name}.csv" for name in ("ratings", "items"))
            cells = [f"{count:,}" for count in size]
            rounds = [float(measure([build / "read_benchmark", data]).printed) for _ in range(3)]
            cells.append(f"{statistics.median(rounds):.2f} s")
            for model in ("itemcf", "usercf"):
                run = measure(
                    [build / "recscope", "evaluate", data, "--items", items, "--model", model],
                    XDG_CACHE_HOME=f"{scratch}/{model}",
                )
                cells.append(f"{run.seconds:.2f} s, {run.megabytes:,.0f} MB")
            print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

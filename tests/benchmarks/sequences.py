"""`sequences.py BUILD DATA` measures the accuracy, time and memory of the models that go by time and order."""

import json
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from measuring import measure

LAST_ITEM = "--split leavelast --ties file --metrics ndcg"
NOVEMBER = "--split temporal:from=2011-11-01 --until 2011-11-30 --metrics precision"
STEPS = "--predict next --repeats allow --top 20 --metrics hit_rate,mrr"
LAST_BASKET = "--split lastbasket --repeats allow --metrics user_recall"

# A name, a folder, options and models.
JOBS = (
    ("MovieLens 1M, last item", "ml-1m", LAST_ITEM, ("next", "blend")),
    ("Amazon Beauty, last item", "amazon-beauty", LAST_ITEM, ("next", "blend")),
    ("Diginetica, next click, top 20", "diginetica", STEPS, ("session-knn", "blend")),
    ("Ta-Feng, last basket", "tafeng", LAST_BASKET, ("repeat", "blend")),
    ("Online Retail, November 2011", "online-retail", NOVEMBER + " --repeats allow", ("repeat", "blend")),
    ("The same, without repeats", "online-retail", NOVEMBER, ("trending", "blend")),
    ("Gowalla, top 20", "gowalla", "--top 20 --metrics user_recall,ndcg", ("ease-sparse",)),
)
SYNTHETIC_ITEMS = (50_000, 500_000)


def report(name: str, command: Sequence[str | Path], model: str) -> None:
    """Prints the median of three rounds."""
    rounds = sorted((measure([*command, "--model", model, "--json"]) for _ in range(3)), key=lambda each: each.seconds)
    whole = rounds[1]
    run = json.loads(whole.printed)["runs"][0]
    values = ", ".join(f"`{metric}` {value:.4f}" for metric, value in run["returning"].items())
    costs = f"{run['seconds']['fit']:.1f} s | {whole.seconds:.1f} s | {whole.megabytes:,.0f} MB"
    print(f"| {name} | `{model}` | {values} | {costs} |", flush=True)


def main(build: Path, data: Path) -> None:
    evaluate: list[str | Path] = [build / "recscope", "evaluate"]
    print("| Data | Model | Result | Fit | Whole | Memory |\n" + "|---" * 6 + "|")
    for name, folder, options, models in JOBS:
        test = data / folder / "test.csv.gz"
        files: list[str | Path] = [data / folder / "train.csv.gz", "--test", test] if test.exists() else [data / folder]
        for model in models:
            report(name, [*evaluate, *files, *options.split()], model)
    for items in SYNTHETIC_ITEMS:
        with tempfile.TemporaryDirectory() as scratch:
            measure([build / "generate_data", str(20 * items), str(items), str(items), scratch])
            rows = Path(scratch) / "synthetic-ratings.csv"
            name = f"Synthetic, {items:,} users and items, {20 * items:,} rows"
            report(name, [*evaluate, rows, "--split", "temporal:test=0.01", "--metrics", "ndcg"], "ease-sparse")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))

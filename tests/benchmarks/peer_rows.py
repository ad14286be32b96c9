"""`peer_rows.py FOLDER` turns what `recscope export` wrote there into the peers' inputs."""

import sys
from pathlib import Path

import numpy as np
import pandas
import scipy.sparse as sparse


def main(folder: Path) -> None:
    rows = pandas.read_csv(folder / "prepared.csv")
    users, items = pandas.Index(rows["user"].unique()), pandas.Index(rows["item"].unique()).sort_values()
    for side in ("train", "test"):
        part = pandas.read_csv(folder / f"{side}.csv", usecols=["user", "item", "rating"])
        places = users.get_indexer(part["user"]), items.get_indexer(part["item"])
        matrix = sparse.csr_matrix((part["rating"], places), (len(users), len(items)), np.float32)
        sparse.save_npz(folder / f"{side}.npz", matrix, compressed=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""One job in one peer: `peer_jobs.py PEER MODEL FOLDER THREADS [K...]` writes its seconds and its quality
to `timing.json` there, since peers print lines of their own.

A peer gets the training matrix ready-made in both orientations. Imports, loading and judging are not timed.
"""

import importlib
import json
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import scipy.linalg
import scipy.sparse as sparse
from numpy.typing import NDArray

TOP = 10
Lists = sparse.csr_matrix | NDArray[np.integer] | list[list[tuple[int, float]]]


@dataclass
class Task:
    by_user: sparse.csr_matrix
    by_item: sparse.csr_matrix
    threads: int
    k: int

    def blocks(self) -> list[slice]:
        """Of users, with about four million scores each."""
        users, items = self.by_user.shape
        size = max(256, 4_000_000 // items)
        return [slice(first, min(first + size, users)) for first in range(0, users, size)]


def best_unseen(task: Task, scores_of: Callable[[sparse.csr_matrix], NDArray[np.floating]]) -> Lists:
    lists = []
    for block in task.blocks():
        seen = task.by_user[block]
        scores = scores_of(seen)
        scores[seen.nonzero()] = -np.inf
        best = np.argpartition(scores, -TOP, axis=1)[:, -TOP:]
        lists.append(np.take_along_axis(best, np.argsort(-np.take_along_axis(scores, best, 1)), 1))
    return np.vstack(lists)


def with_similaripy(model: str, task: Task) -> Lists:
    import similaripy

    options = {"verbose": False, "format_output": "csr", "num_threads": task.threads}
    # Each row is its own nearest neighbour there.
    k = task.k + 1
    if model == "usercf":
        factors = similaripy.cosine(task.by_user, task.by_item, k=k, **options), task.by_user
    elif model == "rp3beta":
        factors = task.by_user, similaripy.rp3beta(task.by_item, task.by_user, beta=0.5, k=k, **options)
    else:
        factors = task.by_user, similaripy.cosine(task.by_item, task.by_user, k=k, **options)
    return similaripy.dot_product(*factors, k=TOP, filter_cols=task.by_user, **options)


def with_implicit(model: str, task: Task) -> Lists:
    import implicit

    if model == "ials":
        fitted = implicit.als.AlternatingLeastSquares(
            factors=64, iterations=15, regularization=50, alpha=3, num_threads=task.threads, random_state=1
        )
    elif model == "bpr":
        fitted = implicit.bpr.BayesianPersonalizedRanking(
            factors=64, iterations=30, learning_rate=0.03, regularization=0.005, num_threads=task.threads
        )
    else:
        fitted = implicit.nearest_neighbours.CosineRecommender(K=task.k + 1, num_threads=task.threads)
    rows = task.by_user.astype(np.float64) if model == "itemcf" else task.by_user
    fitted.fit(rows, show_progress=False)
    return fitted.recommend(np.arange(rows.shape[0]), rows, N=TOP)[0]


def with_irspack(model: str, task: Task) -> Lists:
    import irspack
    from irspack.utils.id_mapping import retrieve_recommend_from_score

    rows, threads, k = task.by_user, task.threads, task.k
    fitted = {
        "itemcf": lambda: irspack.CosineKNNRecommender(rows, normalize=True, top_k=k, n_threads=threads),
        "usercf": lambda: irspack.CosineUserKNNRecommender(rows, normalize=True, top_k=k, n_threads=threads),
        "rp3beta": lambda: irspack.RP3betaRecommender(rows, beta=0.5, top_k=k, n_threads=threads),
        "ease": lambda: irspack.DenseSLIMRecommender(rows, reg=500),
        "ials": lambda: irspack.IALSRecommender(
            rows, n_components=64, alpha0=0.5, reg=0.007, train_epochs=15, n_threads=threads
        ),
    }[model]().learn()
    lists: list[list[tuple[int, float]]] = []
    for block in task.blocks():
        scores = fitted.get_score_remove_seen_block(block.start, block.stop)
        lists += retrieve_recommend_from_score(np.ascontiguousarray(scores), [], TOP, threads)
    return lists


def with_numpy(_: str, task: Task) -> Lists:
    rows = task.by_user.toarray()
    gram = rows.T @ rows
    gram[np.diag_indices_from(gram)] += 500
    weights = scipy.linalg.inv(gram, overwrite_a=True, check_finite=False)
    weights /= -weights.diagonal().copy()
    np.fill_diagonal(weights, 0)
    return best_unseen(task, lambda seen: seen.toarray() @ weights)


def with_scipy(_: str, task: Task) -> Lists:
    """PersonalRank by twenty steps of power iteration."""

    def chances(rows: sparse.csr_matrix) -> sparse.csr_matrix:
        return (sparse.diags(1 / np.maximum(rows.getnnz(axis=1), 1), dtype=np.float32) @ rows).T.tocsr()

    to_items, to_users = chances(task.by_user), chances(task.by_item)

    def visits(seen: sparse.csr_matrix) -> NDArray[np.floating]:
        start = chances(seen).toarray()
        at_items = start
        for _ in range(10):
            at_items = start + np.float32(0.8**2) * (to_items @ (to_users @ at_items))
        return at_items.T

    return best_unseen(task, visits)


def precision_of(lists: Lists, test: sparse.csr_matrix) -> float:
    if isinstance(lists, list):
        lists = np.array([[item for item, _ in row] + [-1] * (TOP - len(row)) for row in lists])
    users, items = lists.nonzero() if sparse.issparse(lists) else (np.indices(lists.shape)[0], lists)
    hits = test[users[items >= 0], items[items >= 0]].astype(bool).sum()
    return float(hits / (TOP * np.count_nonzero(test.getnnz(axis=1))))


def time_lists(peer: str, model: str, folder: Path, threads: int, ks: list[int]) -> tuple[float, float]:
    recommend = {
        "similaripy": with_similaripy,
        "implicit": with_implicit,
        "irspack": with_irspack,
        "numpy": with_numpy,
        "scipy": with_scipy,
    }[peer]
    rows = sparse.load_npz(folder / "train.npz")
    rows.data[:] = 1
    tasks = [Task(rows, rows.T.tocsr(), threads, k) for k in ks or [0]]
    start = time.perf_counter()
    lists = [recommend(model, task) for task in tasks]
    seconds = time.perf_counter() - start
    return seconds, precision_of(lists[-1], sparse.load_npz(folder / "test.npz"))


def time_surprise(folder: Path) -> tuple[float, float]:
    import surprise

    def triples(name: str) -> list[tuple[int, int, float]]:
        rows = sparse.load_npz(folder / name).tocoo()
        return list(zip(rows.row.tolist(), rows.col.tolist(), rows.data.tolist()))

    data = surprise.Dataset(surprise.Reader(rating_scale=(1, 5)))
    training = data.construct_trainset([(*row, None) for row in triples("train.npz")])
    start = time.perf_counter()
    fitted = surprise.SVD(random_state=1).fit(training)
    seconds = time.perf_counter() - start
    return seconds, surprise.accuracy.rmse(fitted.test(triples("test.npz")), verbose=False)


def time_pandas(folder: Path) -> tuple[float, None]:
    import pandas

    start = time.perf_counter()
    pandas.read_csv(folder / "prepared.csv")
    return time.perf_counter() - start, None


def main(peer: str, model: str, folder: str, threads: str, *ks: str) -> None:
    importlib.import_module(peer)
    if peer == "pandas":
        timing: tuple[float, float | None] = time_pandas(Path(folder))
    elif peer == "surprise":
        timing = time_surprise(Path(folder))
    else:
        timing = time_lists(peer, model, Path(folder), int(threads), [int(k) for k in ks])
    (Path(folder) / "timing.json").write_text(json.dumps(timing))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Dealing documents into folds, so that a model is never tested on what it has already seen."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from ..arrays import Ints


def linked_groups(keys: Sequence[Ints]) -> Ints:
    """Documents that share any key are one group, also through a chain of other documents."""
    from scipy.sparse.csgraph import connected_components

    count = len(keys[0])
    firsts = []
    for key in keys:
        _, first, inverse = np.unique(key, return_index=True, return_inverse=True)
        firsts.append(first[inverse])
    ends = np.tile(np.arange(count), len(keys)), np.concatenate(firsts)
    links = sparse.coo_matrix((np.ones(len(ends[0]), bool), ends), (count, count))
    return np.asarray(connected_components(links, directed=False)[1])


def deal_folds(classes: Ints, groups: Ints, folds: int, seed: int) -> Ints:
    """Each document's fold. Largest first, a group goes where its classes are scarcest.

    That is the aim of scikit-learn's StratifiedGroupKFold, which is too slow for many groups.
    """
    totals = np.bincount(classes).tolist()
    members: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for (group, kind), count in Counter(
        zip(groups.tolist(), classes.tolist(), strict=True)
    ).items():
        members[group].append((kind, count))
    sizes = np.bincount(groups)
    order = np.random.default_rng(seed).permutation(np.flatnonzero(sizes))
    held, filled = [[0] * folds for _ in totals], [0] * folds
    fold_of = np.zeros(len(sizes), np.int8)
    for group in order[np.argsort(-sizes[order], kind="stable")].tolist():
        crowding: Sequence[float] = held[members[group][0][0]]
        if len(members[group]) > 1:
            crowding = [
                sum(count * held[kind][fold] / totals[kind] ** 2 for kind, count in members[group])
                for fold in range(folds)
            ]  # fmt: skip
        fold_of[group] = fold = min(zip(crowding, filled, range(folds), strict=True))[2]
        for kind, count in members[group]:
            held[kind][fold] += count
            filled[fold] += count
    return fold_of[groups]


def stratified_sample(strata: Ints, size: int, seed: int) -> Ints:
    """About `size` sorted positions: the same share of each stratum, and at least one."""
    order = np.random.default_rng(seed).permutation(len(strata))
    order = order[np.argsort(strata[order], kind="stable")]
    _, starts, sizes = np.unique(strata[order], return_index=True, return_counts=True)
    quotas = np.maximum(1, np.round(sizes * size / len(strata)))
    places = np.arange(len(order)) - np.repeat(starts, sizes)
    return np.sort(order[places < np.repeat(quotas, sizes)])

"""Exact t-SNE (van der Maaten and Hinton, 2008) for the couple of hundred words on a map.

It takes the steps of scikit-learn's, which is many times slower at this size because it goes
through the points one by one, holding the interpreter while other visitors wait.
"""

import numpy as np

from ..arrays import Floats

_STAGES = (250, 1.5, 0.5), (10, 1.0, 0.8)
"""Steps, exaggeration and momentum. So few points need little exaggeration to find their groups."""
_HALVINGS = 25
_LOG_SHARPNESS = -12.0, 20.0


def exact_tsne(vectors: Floats, start: Floats, perplexity: float) -> Floats:
    from scipy.spatial.distance import cdist

    affinities = _affinities(cdist(vectors, vectors, "sqeuclidean"), perplexity)
    places, rate = start.copy(), max(5, len(start) / 8)
    for steps, exaggeration, momentum in _STAGES:
        wanted, update, gains = exaggeration * affinities, 0 * places, np.ones_like(places)
        for _ in range(steps):
            closeness = 1 / (1 + cdist(places, places, "sqeuclidean"))
            np.fill_diagonal(closeness, 0)
            pulls = (wanted - closeness * (1 / closeness.sum())) * closeness
            gradient = 4 * (pulls.sum(axis=1, keepdims=True) * places - pulls @ places)
            gains = np.where(update * gradient < 0, gains + 0.2, gains * 0.8).clip(0.01)
            update = momentum * update - rate * gains * gradient
            places += update
    return places


def _affinities(squares: Floats, perplexity: float) -> Floats:
    """For each pair, from a bell around each point that covers about `perplexity` others."""
    others = ~np.eye(len(squares), dtype=bool)
    beyond = (squares - squares.min(axis=1, keepdims=True, where=others, initial=np.inf)) * others
    low, high = (np.full((len(squares), 1), end) for end in _LOG_SHARPNESS)
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        exponents = np.exp(middle) * beyond
        bells = np.exp(-exponents) * others
        totals = bells.sum(axis=1, keepdims=True)
        entropy = np.log(totals) + (bells * exponents).sum(axis=1, keepdims=True) / totals
        too_wide = entropy > np.log(perplexity)
        low, high = np.where(too_wide, middle, low), np.where(too_wide, high, middle)
    shares: Floats = bells / totals / (2 * len(squares))
    return shares + shares.T

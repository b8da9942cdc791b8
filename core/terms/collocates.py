"""Collocates: the terms that stand near a term more often than their frequency would explain."""

from dataclasses import dataclass

import numpy as np

from ..arrays import largest, ranges, row_of
from ..matrices.occurrences import term_ids
from .concordance import Concordance

WINDOW = 4
"""In tokens on each side, within the sentence."""


@dataclass(frozen=True)
class Collocate:
    term: str
    near: int
    """Its uses near the term."""
    total: int
    strength: float
    """Dunning's log-likelihood ratio, G²."""


def collocates(found: Concordance, count: int = 12) -> list[Collocate]:
    """Strongest first. Each token counts once, however many uses of the term it is near."""
    from scipy.special import xlogy

    tokens = found.tokens
    sentences = row_of(tokens.sentence_offsets, found.starts)
    starts = np.maximum(found.starts - WINDOW, tokens.sentence_offsets[sentences])
    ends = np.minimum(found.ends + 1 + WINDOW, tokens.sentence_offsets[sentences + 1])
    starts[1:] = np.maximum(starts[1:], ends[:-1])  # windows may overlap
    ids = tokens.ids[ranges(starts, ends)]
    near, totals = (
        np.bincount(some, minlength=len(tokens.terms)) for some in (ids[ids >= 0], tokens.kept.ids)
    )
    own = [at for word in found.words for at in term_ids(tokens, word)]
    near[own] = totals[own] = 0

    inside, everywhere = near.sum(), totals.sum()
    terms = np.flatnonzero(near * everywhere > totals * inside)
    here, elsewhere = near[terms], totals[terms] - near[terms]
    seen = np.array([[here, elsewhere], [inside - here, everywhere - inside - elsewhere]])
    expected = seen.sum(axis=0) * seen.sum(axis=1, keepdims=True) / max(everywhere, 1)
    strength = 2 * xlogy(seen, seen / expected).sum(axis=(0, 1))
    return [
        Collocate(
            tokens.terms[terms[at]], int(here[at]), int(totals[terms[at]]), float(strength[at])
        )
        for at in largest(strength, count)
    ]

"""What only lines can tell: a word that a break has cut in two, and a bullet before a number."""

from dataclasses import replace

import numpy as np

from ...arrays import on_boundary, row_of
from .clinical_words import is_prefix
from .lexicon import lexicon
from .scan import Scan
from .splices import splice

_SOFT_HYPHEN = "\u00ad"
_SIGNED_UNITS = r"^(?i:hu|hounsfield|sd|standard|degrees?|°|%|to|mmhg|cmh2o|db|ppm)$"
_BEFORE_A_VALUE = r"^(?i:of|is|was|are|to|from|at|and|about|approximately|measur\w+|\w*-?score|=)$"


def rejoin_words(scanned: Scan) -> Scan:
    """Make one token of "pneumo-" and "thorax", if the lexicon or the corpus has the whole."""
    lines = scanned.line_offsets
    if len(lines) == len(scanned.document_offsets) or not len(scanned.ids):
        return scanned
    hyphen, soft = scanned.among({"-"}), scanned.matching(f"{_SOFT_HYPHEN}$")
    below = np.flatnonzero((hyphen | soft)[scanned.at(lines[1:-1] - 1)]) + 1
    tails = lines[below]
    heads = tails - 1 - hyphen[scanned.at(tails - 1)]
    letters = rf"^[\pL\pM{_SOFT_HYPHEN}]+$"
    fits = (heads >= lines[below - 1]) & (tails < lines[below + 1])
    fits &= scanned.fits(letters, heads) & scanned.fits(letters, tails)
    fits &= row_of(scanned.document_offsets, heads) == row_of(scanned.document_offsets, tails)
    fits[1:] &= heads[1:] != tails[:-1]
    below, heads, tails = below[fits], heads[fits], tails[fits]
    if not len(below):
        return scanned

    pairs, pair_of = np.unique(scanned.ids[[heads, tails]], axis=1, return_inverse=True)
    folded, seen = scanned.folded, set(scanned.folded)
    known = np.array(
        [soft[head] or _is_one_word(folded[head], folded[tail], seen) for head, tail in pairs.T]
    )[pair_of.ravel()]
    below, heads, tails = below[known], heads[known], tails[known]

    def whole(_: int, written: list[str]) -> list[tuple[str, str]]:
        return [(written[0] + written[-1], "".join(written[:-1]) + "\n" + written[-1])]

    joined = splice(scanned, heads, tails + 1, np.zeros_like(heads), whole)
    return replace(
        joined,
        line_offsets=np.delete(joined.line_offsets, below),
        line_lengths=np.delete(joined.line_lengths, below - 1),
    )


def split_bullets(scanned: Scan) -> Scan:
    """A line that starts "-3 mm nodule" has a bullet, but "-20 HU" has a minus sign."""
    starts = scanned.line_offsets[:-1][np.diff(scanned.line_offsets) > 1]
    starts = starts[scanned.fits(r"^[-\u2010-\u2013]\.?\d", starts)]
    is_size = scanned.fits(r"^[\pL×\-]", starts + 1) & ~scanned.fits(_SIGNED_UNITS, starts + 1)
    is_wrapped = scanned.fits(_BEFORE_A_VALUE, starts - 1)
    is_wrapped &= ~on_boundary(scanned.document_offsets, starts)
    starts = starts[is_size & ~is_wrapped]

    def apart(_: int, written: list[str]) -> list[tuple[str, str]]:
        return [(part, part) for part in (written[0][0], written[0][1:])]

    return splice(scanned, starts, starts + 1, np.zeros_like(starts), apart)


def _is_one_word(head: str, tail: str, seen: set[str]) -> bool:
    if tail in ("up", "and", "or"):  # follow-up, "intra- and extrahepatic"
        return False
    return is_prefix(head) or head + tail in seen or head + tail in lexicon()

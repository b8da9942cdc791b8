"""What de-identification leaves in place of a name or date: XXXX, ___, [**Name**], <PERSON>."""

import numpy as np

from ..arrays import Ints, ranges, row_of
from ..text.words.scan import Scan

_MASK = r"^(?i:_{3,}|(?:x-)?x{4,}(?:['’]?s)?)$"
_KINDS = r"^(?i:redacted|name|patient|person|date|time|location|hospital|doctor|id|mrn|age|phi)$"
_LONGEST = 24
"""Tokens in a pair of brackets."""


def find_placeholders(scanned: Scan) -> Ints:
    """The positions of their tokens, in no order."""
    masks, brackets = scanned.matching(_MASK), scanned.among(set("[]<>"))
    found = scanned.positions(masks | brackets | scanned.among({"xx"}))
    ids = scanned.ids[found]
    days = found[~masks[ids] & ~brackets[ids]]  # XX/XX/XXXX
    days = days[scanned.fits("^[/-]$", days + 1) & scanned.fits("^(?i:xx+)$", days + 2)]
    return np.concatenate([found[masks[ids]], days, _bracketed(scanned, found[brackets[ids]])])


def _bracketed(scanned: Scan, brackets: Ints) -> Ints:
    is_open = scanned.among({"[", "<"})[scanned.ids[brackets]]
    opens, closes = brackets[is_open], np.append(brackets[~is_open], len(scanned.ids))
    ends = closes[np.searchsorted(closes, opens)] + 1
    star = scanned.among({"*"})
    is_starred = star[scanned.at(opens + 1)] & star[scanned.at(opens + 2)]
    is_named = scanned.fits(_KINDS, opens + 1) & (ends == opens + 3)
    # **NAME[AAA BBB]
    is_tagged = scanned.in_capitals[scanned.at(opens - 1)] & star[scanned.at(opens - 2)]
    is_tagged &= star[scanned.at(opens - 3)] & (opens > 2)
    starts, documents = opens - is_tagged, scanned.document_offsets
    fits = (ends - starts <= _LONGEST) & (ends <= documents[row_of(documents, starts) + 1])
    fits &= is_starred | is_named | is_tagged
    return ranges(starts[fits], ends[fits])

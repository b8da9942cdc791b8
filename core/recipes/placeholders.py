"""What de-identification leaves in place of a name or date: XXXX, ___, [**Name**], <PERSON>."""

import numpy as np

from ..arrays import Ints, ranges, row_of
from ..text.scan import Scan

_MASK = r"^(?i:_{3,}|(?:x-)?x{4,}(?:['’]?s)?)$"
_KINDS = r"^(?i:redacted|name|patient|person|date|time|location|hospital|doctor|id|mrn|age|phi)$"
_LONGEST = 24
"""Tokens in a pair of brackets."""


def find_placeholders(scanned: Scan) -> Ints:
    """The positions of their tokens, in no order."""
    masks = scanned.positions(scanned.matching(_MASK))
    # XX/XX/XXXX
    slash, pair = scanned.among({"/", "-"}), scanned.among({"xx"})
    days = scanned.positions(pair)
    days = days[slash[scanned.at(days + 1)] & scanned.matching("^(?i:xx+)$")[scanned.at(days + 2)]]
    return np.concatenate([masks, days, _bracketed(scanned)])


def _bracketed(scanned: Scan) -> Ints:
    opens = scanned.positions(scanned.among({"[", "<"}))
    if not len(opens):
        return opens
    closes = np.append(scanned.positions(scanned.among({"]", ">"})), len(scanned.ids))
    ends = closes[np.searchsorted(closes, opens)] + 1
    star, kind = scanned.among({"*"}), scanned.matching(_KINDS)
    is_starred = star[scanned.at(opens + 1)] & star[scanned.at(opens + 2)]
    is_named = kind[scanned.at(opens + 1)] & (ends == opens + 3)
    # **NAME[AAA BBB]
    is_tagged = scanned.in_capitals[scanned.at(opens - 1)] & star[scanned.at(opens - 2)]
    is_tagged &= star[scanned.at(opens - 3)] & (opens > 2)
    starts, documents = opens - is_tagged, scanned.document_offsets
    fits = (ends - starts <= _LONGEST) & (ends <= documents[row_of(documents, starts) + 1])
    fits &= is_starred | is_named | is_tagged
    return ranges(starts[fits], ends[fits])

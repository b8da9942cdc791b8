"""The name of an exam says what was looked for, and not what was found.

CT CHEST PULMONARY EMBOLISM W CONTRAST      above the results, and no statement
EXAM: US DVT LEFT LEG
"""

import numpy as np

from ...arrays import Ints, ranges, row_of
from ..words.scan import Scan
from .roles import Role, Words, first_from, last_before
from .status import Scopes, Status

_LONGEST = 16
"""In tokens."""
_LABELS = frozenset({"exam", "examination", "study"})
_RESULTS = r"^(F(?i:indings?)|I(?i:mpressions?)|C(?i:onclusions?)|R(?i:eport)|O(?i:pinion))$"


def read_titles(scanned: Scan, sentence_offsets: Ints, text: Words) -> Scopes:
    """Each finding in such a name, with the modality as its cue."""
    documents, starts = scanned.document_offsets, text.all(Role.MODALITY)
    is_labelled = text.has(starts - 1, Role.COLON) & scanned.among(_LABELS)[scanned.at(starts - 2)]
    starts = starts[is_labelled | (first_from(scanned.line_offsets, starts) == starts)]
    results = scanned.positions(scanned.matching(_RESULTS))
    heads = text.has(results + 1, Role.COLON)
    results = results[heads | (first_from(scanned.line_offsets, results + 1) == results + 1)]
    row = row_of(documents, starts)
    # "Report" may also be a banner at the very top.
    heads = ~scanned.among({"report"})[scanned.at(results)]
    is_above = last_before(results[heads], starts) < documents[row]
    starts = starts[is_above & (first_from(results, starts) < documents[row + 1])]

    ends = np.minimum(
        *(first_from(at, starts + 1) for at in (scanned.line_offsets, sentence_offsets))
    )
    ends = np.minimum.reduce([ends, starts + _LONGEST, first_from(starts, starts + 1)])
    places = ranges(starts, ends)
    title = row_of(starts, places)
    # What follows a colon may be the exam's findings, and what has a verb is a statement.
    is_name = first_from(places[text.has(places, Role.COLON)], starts[title]) > places
    is_name &= first_from(places[text.has(places, Role.VERB)], starts[title]) >= ends[title]
    named = is_name & text.has(places, Role.LESION)
    found, cues = places[named], starts[title[named]]
    return Scopes(found, found + 1, np.full(len(found), Status.NOT_COUNTED), cues, cues + 1)

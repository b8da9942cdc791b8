"""The name of an exam says what was looked for, and not what was found.

CT CHEST PULMONARY EMBOLISM W CONTRAST      above the results, and no statement
EXAM: US DVT LEFT LEG
"""

import numpy as np

from ...arrays import Flags, Ints, distinct, on_boundary, ranges, row_of
from ..words.scan import Scan
from .roles import Role, Words, first_from, last_before
from .status import Scopes, Status

_LONGEST = 16
"""In tokens."""
_LABELS = frozenset({"exam", "examination", "study"})
_RESULTS = r"^(F(?i:indings?)|I(?i:mpressions?)|C(?i:onclusions?)|R(?i:eport)|O(?i:pinion))$"


def read_titles(scanned: Scan, sentence_offsets: Ints, text: Words) -> Scopes:
    """Each finding in such a name, with the modality as its cue."""
    labels = scanned.positions(scanned.among(_LABELS))
    starts = np.append(scanned.line_offsets, labels[text.has(labels + 1, Role.COLON)] + 2)
    starts = starts[starts < len(scanned.ids)]
    starts = distinct(starts[text.has(starts, Role.MODALITY)])
    starts = starts[_are_above_results(scanned, text, starts)]
    breaks = (first_from(at, starts + 1) for at in (scanned.line_offsets, sentence_offsets, starts))
    ends = np.minimum.reduce([*breaks, starts + _LONGEST])
    places = ranges(starts, ends)
    title = row_of(starts, places)
    # What follows a colon may be the exam's findings, and what has a verb is a statement.
    is_name = first_from(places[text.has(places, Role.COLON)], starts[title]) > places
    is_name &= first_from(places[text.has(places, Role.VERB)], starts[title]) >= ends[title]
    named = is_name & text.has(places, Role.LESION)
    found, cues = places[named], starts[title[named]]
    return Scopes(found, found + 1, np.full(len(found), Status.NOT_COUNTED), cues, cues + 1)


def _are_above_results(scanned: Scan, text: Words, places: Ints) -> Flags:
    headings = scanned.positions(scanned.matching(_RESULTS))
    ends_line = on_boundary(scanned.line_offsets, headings + 1)
    headings = headings[ends_line | text.has(headings + 1, Role.COLON)]
    # "Report" may also be a banner at the very top.
    sure = headings[~scanned.among({"report"})[scanned.at(headings)]]
    documents, row = scanned.document_offsets, row_of(scanned.document_offsets, places)
    has_none_above: Flags = last_before(sure, places) < documents[row]
    return has_none_above & (first_from(headings, places) < documents[row + 1])

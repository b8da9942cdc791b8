"""The indication, technique and comparison of a report, where no mention is counted."""

from collections.abc import Collection

import numpy as np

from ...arrays import Flags, Ints, row_of
from ..sections import Section, Sections
from ..sections.column_headings import ColumnStarts, column_sections
from ..sections.heading_names import PREAMBLE, PREAMBLE_WORD
from ..words.scan import Scan
from .roles import first_from, last_before
from .status import Scopes, Status

_ENDS_PREAMBLES = "^(FINDINGS|Findings|IMPRESSION|Impression)$"


def may_have_preambles(scanned: Scan, columns: ColumnStarts, over: Ints | None = None) -> Flags:
    """For each document. Finding headings costs more than all the other rules together.

    With `over`, only a preamble that may hold one of those tokens matters.
    """
    offsets = scanned.document_offsets
    is_column = any(column_sections(name) & PREAMBLE for name in columns)
    named = scanned.positions(scanned.matching(PREAMBLE_WORD))
    if over is not None:
        # "Findings:" or "Impression:" after a line break or a full stop ends any preamble.
        ends = scanned.positions(scanned.matching(_ENDS_PREAMBLES))
        opens = first_from(scanned.line_offsets, ends) == ends
        opens |= scanned.among({"."})[scanned.at(ends - 1)]
        ends = ends[opens & scanned.among({":"})[scanned.at(ends + 1)]]
        last = last_before(named, over + 1)
        named = over[(last > last_before(ends, over)) & (last >= offsets[row_of(offsets, over)])]
    flags = np.full(len(offsets) - 1, is_column)
    flags[row_of(offsets, named)] = True
    return flags


def read_preambles(
    scanned: Scan, sentence_offsets: Ints, sections: Sections, wanted: Collection[Section]
) -> Scopes:
    """Each such section with its heading as the cue. Those that were `wanted` do count."""
    chosen = sections.are(*PREAMBLE) & ~sections.are(Section.FINDINGS, Section.IMPRESSION, *wanted)
    documents, starts, ends = (
        at[chosen] for at in (sections.documents, sections.starts, sections.ends)
    )

    # Findings that have no heading must not be lost in the section above them. It then ends with
    # its line or, if no heading follows at all, with its first sentence and any questions.
    lacks_findings = ~np.isin(documents, sections.documents[sections.are(Section.FINDINGS)])
    if lacks_findings.any():
        is_last = (np.diff(sections.documents, append=-1) != 0)[chosen]
        questions = row_of(sentence_offsets, scanned.positions(scanned.among({"?"})))
        statements = np.delete(sentence_offsets, questions)
        lines = statements[first_from(scanned.line_offsets, statements) == statements]
        cuts = np.where(is_last, first_from(statements, starts + 1), first_from(lines, starts + 1))
        ends = np.where(lacks_findings, np.minimum(ends, cuts), ends)

    above = np.maximum(last_before(sections.ends, starts + 1), scanned.document_offsets[documents])
    headings = np.maximum(above, last_before(sentence_offsets, starts))
    return Scopes(starts, ends, np.full(len(starts), Status.NOT_COUNTED), headings, starts)

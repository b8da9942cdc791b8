"""The indication, technique and comparison of a report, where no mention is counted."""

from collections.abc import Collection

import numpy as np

from ...arrays import Flags, Ints, row_of
from ..column_headings import ColumnStarts, column_sections
from ..heading_names import PREAMBLE, PREAMBLE_WORD
from ..scan import Scan
from ..sections import Section, Sections
from .roles import first_from, last_before
from .status import Scopes, Status


def may_have_preambles(scanned: Scan, columns: ColumnStarts) -> Flags:
    """For each document. Finding headings costs more than all the other rules together."""
    is_column = any(column_sections(name) & PREAMBLE for name in columns)
    flags = np.full(len(scanned.document_offsets) - 1, is_column)
    flags[row_of(scanned.document_offsets, scanned.positions(scanned.matching(PREAMBLE_WORD)))] = (
        True
    )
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

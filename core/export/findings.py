"""Findings as CSV, and an audit as one workbook: reports, summary, definitions and methods."""

from collections.abc import Iterator, Sequence
from typing import BinaryIO

from ..corpus.documents import Corpus
from ..findings.counting import FindingCounts, as_cells
from ..findings.methods import methods, origin
from ..findings.quotes import deciding_mentions
from ..findings.survey import Survey
from ..findings.tally import STATUS_NAMES, Tally
from ..job_queue import quietly, turn
from ..text.assertions import Status
from .excel import Cell, Column, Sheet, write_sheets
from .files import Export
from .spreadsheets import defused, write_header, write_rows

_SYNTAX = (
    "In a wording, * stands for any letters, a|b for either word, and ... for up to eight words of "
    "the same clause. A mention that overlaps or touches an exception is dropped. A general word "
    "counts only where the nearest part of the body that the report names is its site."
)


def write_statuses(counts: FindingCounts, file: BinaryIO) -> None:
    write_header(file, ["document", *counts.statuses])
    write_rows(file, map(defused, [counts.corpus.ids, *counts.statuses.values()]))


def audit_workbook(survey: Survey, account: Sequence[str] = ()) -> Export:
    """`account` tells how the reports were read, and which rows were skipped."""

    def write(file: BinaryIO) -> None:
        with turn(quietly):
            told = Column("Methods", 180, [methods(survey, account), _SYNTAX])
            sheets = [
                Sheet("Reports", list(_reports(survey))),
                Sheet("Summary", list(_summary(survey))),
                Sheet("Definitions", list(_definitions(survey)), prose=True),
                Sheet("Methods", [told], prose=True),
            ]
            write_sheets(file, sheets)

    return Export("findings.xlsx", write)


def filled_cells(survey: Survey) -> int:
    """About how many the workbook has."""
    corpus = survey.corpus
    stated = sum(int((tally.statuses > 0).sum()) for tally in survey.tallies.values())
    return len(corpus) * (1 + len(corpus.columns) + max(1, len(corpus.text_columns))) + 2 * stated


def _reports(survey: Survey) -> Iterator[Column]:
    yield from _original_columns(survey.corpus)
    rows = range(len(survey.corpus))
    for name, tally in survey.tallies.items():
        cells = zip(as_cells(tally.statuses), tally.included.tolist(), strict=True)
        yield Column(
            f"{name}: status", 14, [cell if kept else "not searched" for cell, kept in cells]
        )
        found = deciding_mentions(survey.finder, tally, rows)
        yield Column(
            f"{name}: sentence", 40, [found[r].sentence if r in found else "" for r in rows]
        )
        if tally.judged:
            yield Column(f"{name}: review", 24, _review_notes(tally))


def _original_columns(corpus: Corpus) -> Iterator[Column]:
    if corpus.id_column not in corpus.columns:
        yield Column(corpus.id_column or "document", 12, corpus.ids)
    for name, values in corpus.columns.items():
        yield Column(name, 14, list(map(_number_if_exact, values)))
    for name in corpus.text_columns:
        yield Column(name, 50, corpus.cells(name))
    starts = zip(*corpus.text_columns.values(), strict=True)
    if not corpus.text_columns or any(max(each) < 0 for each in starts):  # typed or edited text
        yield Column(
            "text" if "text" not in corpus.text_columns else "whole text", 50, corpus.texts
        )


def _review_notes(tally: Tally) -> list[str]:
    notes = [""] * len(tally.by_rules)
    for row in tally.judged:
        notes[row] = "confirmed"
    for row in tally.corrected:
        notes[row] = f"corrected from {STATUS_NAMES[tally.by_rules[row]]}"
    return notes


def _summary(survey: Survey) -> Iterator[Column]:
    tallies = survey.tallies.values()
    yield Column("finding", 28, survey.names)
    yield Column("reports", 11, [tally.share().total for tally in tallies])
    for status in reversed(Status):
        yield Column(STATUS_NAMES[status], 16, [tally.share(status).count for tally in tallies])
    estimates = [tally.share().estimate for tally in tallies]
    for heading, part in (("% present", "value"), ("95% from", "low"), ("95% to", "high")):
        yield Column(
            heading, 12, [round(100 * getattr(e, part), 3) if e else "" for e in estimates]
        )
    yield Column("read by the user", 18, [len(tally.judged) for tally in tallies])
    yield Column("corrected", 12, [len(tally.corrected) for tally in tallies])


def _definitions(survey: Survey) -> Iterator[Column]:
    findings = [tally.finding for tally in survey.tallies.values()]
    yield Column("finding", 24, survey.names)
    yield Column("definition", 24, [origin(survey, name) for name in survey.names])
    for heading, part in (
        ("wordings", "wordings"),
        ("required in the sentence", "required"),
        ("exceptions", "exceptions"),
        ("signs: uncertain at most", "signs"),
        ("general words", "general"),
    ):
        yield Column(heading, 44, ["\n".join(getattr(finding, part)) for finding in findings])
    yield Column("their site", 16, [finding.site or "" for finding in findings])


def _number_if_exact(value: str) -> Cell:
    """An age should sort as a number, but 007 and a long accession number must stay as written."""
    return (
        int(value) if value.isdecimal() and len(value) < 10 and str(int(value)) == value else value
    )

"""Splitting one piece of text into documents."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, islice, takewhile

from ..errors import UserError
from ..limits import Limits
from ..messages import counted, listed
from ..text.annotated import split_sentences
from ..text.sections.heading_names import Section
from ..text.sections.written_headings import Heading, written_headings
from ..text.words.line_ends import OTHER_LINE_ENDS
from .splitting.gaps import RULE, Boundary
from .splitting.report_lines import is_frame, is_prose, is_title, labels_study, names_exam, opens
from .splitting.reports import report_boundaries
from .splitting.wrapping import is_hard_wrapped


class Split(StrEnum):
    LINES = "lines"
    PARAGRAPHS = "paragraphs"
    SENTENCES = "sentences"
    RULES = "rules"
    REPORTS = "reports"
    """Where the section headings start again, for reports that hold blank lines."""
    NONE = "none"


_DESCRIPTIONS = {
    Split.LINES: "one a line",
    Split.PARAGRAPHS: "split at blank lines",
    Split.SENTENCES: "one a sentence",
    Split.RULES: "split at --- lines",
    Split.REPORTS: "split where a new report starts",
    Split.NONE: "not split",
}
# A spreadsheet puts quotes round a copied cell that has line breaks, and doubles those inside it.
_CELL = r'^"((?:[^"\n]|"")*+\n(?:[^"]|"")*+)"$'
_LINE = re.compile(rf"{_CELL}|.+", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n\s*")
_RULE = re.compile(rf"\n{RULE}(?=\n|\Z)")
_SAMPLE = 100_000  # characters that are enough to show a layout
_LONGEST_NAME = 60
_MOST_LINES_A_PARAGRAPH = 8
_MOST_LINES_A_SECTION = 20
_MOST_LINES_A_REPORT = 300


@dataclass(frozen=True, repr=False)
class Division:
    texts: list[str]
    split: Split
    doubts: tuple[int, ...] = ()
    """The rows of the documents that may start, or end, in the wrong place."""

    @property
    def doubted(self) -> tuple[str, ...]:
        return tuple(self.texts[row] for row in self.doubts)

    @property
    def notices(self) -> list[str]:
        account = f"{describe_split(len(self.texts), self.split)}."
        return [account, _doubt_notice(self.doubts)] if self.doubts else [account]


def divide_pasted(text: str, split: Split | None, limits: Limits) -> Division:
    limits.check_size(len(text) if text.isascii() else len(text.encode(errors="replace")))
    division = divide(text, split, limits)
    if not division.texts:
        raise UserError("There is no text yet. Type or paste some, one document a line.")
    return division


def divide(text: str, split: Split | None, limits: Limits, *, cautious: bool = False) -> Division:
    """Without a `split`, the likely one; if `cautious`, none unless it plainly holds several."""
    text = _tidy(text)
    if split is None:
        division = _likely(text, limits, cautious=cautious)
    elif split is Split.REPORTS:
        division = _at(text, report_boundaries(text))
    else:
        division = _by(text, split, limits)
    limits.check_documents(len(division.texts))
    return division


def describe_split(count: int, split: Split) -> str:
    return f"{counted(count, 'document')}, {_DESCRIPTIONS[split]}"


def _doubt_notice(doubts: tuple[int, ...]) -> str:
    numbers = listed([f"{row + 1:,}" for row in doubts], most=3)
    return f"The split is in doubt at document{'s' * (len(doubts) > 1)} {numbers}."


def _tidy(text: str) -> str:
    for line_end in ("\r\n", *OTHER_LINE_ENDS):
        text = text.replace(line_end, "\n")
    return text.replace("\ufeff", "").strip()


def _likely(text: str, limits: Limits, *, cautious: bool) -> Division:
    sample = text[:_SAMPLE]
    if re.search(_CELL, sample, re.MULTILINE) and not cautious:
        return _by(text, Split.LINES, limits)
    if _has_headed_reports(sample):
        return _as_reports(text, cautious=cautious)
    if _has_dividing_rules(text, cautious=cautious):
        return _by(text, Split.RULES, limits)
    if cautious:
        return _by(text, Split.NONE, limits)
    if "\n\n" in sample and any(boundary.is_cut for boundary in report_boundaries(sample)):
        return _as_reports(text, cautious=False)
    split, is_sure = _split_of_prose(sample)
    division = _by(text, split, limits)
    return division if is_sure else Division(division.texts, split, (0,))


def _has_headed_reports(sample: str) -> bool:
    """Whether sections start on lines of their own, and not just by chance in a long list."""
    headings = list(written_headings(sample))
    leading = [heading for heading in headings if heading.starts_line]
    lines = sum(1 for _ in _pieces(sample, Split.LINES))
    if len(leading) * 2 <= len(headings):
        return False
    if len(leading) == 1:
        return _is_report_by(leading[0], sample, lines)
    concludes = any(Section.IMPRESSION in heading.sections for heading in leading)
    return lines <= max(len(leading) * _MOST_LINES_A_SECTION, concludes * _MOST_LINES_A_REPORT)


def _is_report_by(only: Heading, sample: str, lines: int) -> bool:
    """Whether a single heading makes the text a report, rather than a list that holds it."""
    first_line = sample.partition("\n")[0]
    if only.start == 0 and only.end >= len(first_line) and lines > 1:
        return True
    if lines > _MOST_LINES_A_SECTION:
        return False
    blanks = len(_BLANK_LINE.findall(sample))
    is_loud = sample[only.start : only.end].isupper()
    leads = only.start == 0 and blanks > 0 and Section.IMPRESSION not in only.sections
    return is_title(first_line.rstrip(":")) or (blanks < 4 and (is_loud or leads))


def _has_dividing_rules(text: str, *, cautious: bool) -> bool:
    """Rules under a letterhead or above a signature divide nothing."""
    if not _RULE.search(text) or (cautious and not re.search(r"\n[^\S\n]*+[-—]", text)):
        return False
    documents = (piece for piece in _pieces(text, Split.RULES) if not is_frame(piece))
    return len(list(islice(documents, 2))) > 1


def _as_reports(text: str, *, cautious: bool) -> Division:
    """Named for the simplest split that gives the same documents."""
    boundaries = report_boundaries(text)
    if cautious and not any(boundary.is_cut and boundary.is_sure for boundary in boundaries):
        boundaries = [boundary._replace(is_cut=False) for boundary in boundaries]
    division = _at(text, boundaries)
    for split in (Split.NONE, Split.RULES, Split.PARAGRAPHS, Split.LINES):
        if list(islice(_pieces(text, split), len(division.texts) + 1)) == division.texts:
            return Division(division.texts, split, division.doubts)
    return division


def _split_of_prose(sample: str) -> tuple[Split, bool]:
    """The likely split of text without headings or rules, and whether it is sure."""
    paragraphs = [list(_pieces(part, Split.LINES)) for part in _pieces(sample, Split.PARAGRAPHS)]
    sizes = [len(lines) for lines in paragraphs]
    is_framed = _RULE.search(sample) and any(map(is_frame, _pieces(sample, Split.RULES)))
    if sum(sizes) <= 1 or is_framed:
        return Split.NONE, True
    if _is_one_titled_report(paragraphs):
        return Split.NONE, len(sizes) > 1
    if is_hard_wrapped(paragraphs):
        return Split.PARAGRAPHS if len(sizes) > 1 else Split.NONE, True
    if len(sizes) == 1:
        return Split.LINES, True
    if len(sizes) == 2 and sizes[0] != sizes[1]:
        return Split.LINES, False
    # A blank line now and then, in a long list, is a stray one.
    most_lines = _MOST_LINES_A_PARAGRAPH if len(sizes) <= 3 else _MOST_LINES_A_SECTION
    return (
        (Split.LINES, False) if sum(sizes) > most_lines * len(sizes) else (Split.PARAGRAPHS, True)
    )


def _is_one_titled_report(paragraphs: list[list[str]]) -> bool:
    """Whether the only title stands out above a few sentences, as no item of a list would."""
    lines = list(chain(*paragraphs))
    top = list(takewhile(opens, lines))
    body = lines[len(top) :]
    if len(lines) > _MOST_LINES_A_SECTION or any(map(is_title, body)):
        return False
    is_loud = any(map(str.isupper, top)) and not all(map(str.isupper, body))
    # In a list of captions, the others name their exams too.
    is_list = len(lines[0]) > _LONGEST_NAME or any(map(names_exam, body[1:]))
    is_apart = len(top) >= len(paragraphs[0]) and not is_list
    stands_out = is_loud or is_apart or labels_study(lines[0])
    return stands_out and any(map(is_title, top)) and any(map(is_prose, body))


def _at(text: str, boundaries: list[Boundary]) -> Division:
    texts: list[str] = []
    doubts = []
    start = 0
    for boundary in boundaries:
        if boundary.is_cut:
            texts.append(text[start : boundary.start].strip())
            start = boundary.end
        if not boundary.is_sure:
            doubts.append(len(texts))
    texts += filter(None, [text[start:].strip()])
    return Division(texts, Split.REPORTS, tuple(dict.fromkeys(doubts)))


def _by(text: str, split: Split, limits: Limits) -> Division:
    return Division(list(islice(_pieces(text, split, limits), limits.documents + 1)), split)


def _pieces(text: str, split: Split, limits: Limits | None = None) -> Iterator[str]:
    """Lazily, so that too many documents are refused before they are all made."""
    pieces: Iterable[str]
    match split:
        case Split.LINES:
            pieces = (
                line[1].replace('""', '"') if line[1] else line[0] for line in _LINE.finditer(text)
            )
        case Split.PARAGRAPHS:
            pieces = _between(text, _BLANK_LINE.finditer(text))
        case Split.RULES:
            text = "\n" + text
            pieces = _between(text, (rule for rule in _RULE.finditer(text) if _divides(rule)))
        case Split.SENTENCES:
            pieces = split_sentences(text, limits)
        case _:
            pieces = [text]
    return filter(None, map(str.strip, pieces))


def _between(text: str, gaps: Iterable[re.Match[str]]) -> Iterator[str]:
    start = 0
    for gap in gaps:
        yield text[start : gap.start()]
        start = gap.end()
    yield text[start:]


def _divides(rule: re.Match[str]) -> bool:
    """A rule under a bare heading is its underline."""
    above = rule.string[max(0, rule.start() - 60) : rule.start()].rpartition("\n")[2].strip()
    return not any(head.starts_line and head.end == len(above) for head in written_headings(above))

"""Splitting one piece of text into documents."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import islice, pairwise

from ..errors import UserError
from ..limits import Limits
from ..messages import counted
from ..text.headings import find_headings
from .documents import Corpus, numbered_ids
from .reports import split_reports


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
# Word and phones turn three hyphens into a long dash.
_RULE = re.compile(r"\n[^\S\n]*+(?:-{3,}+|={3,}+|_{3,}+|\*{3,}+|—[—-]*+)[^\S\n]*+(?=\n|\Z)")
_SENTENCE_ENDS = (".", "!", "?", ".)", '."', ".”")
_SAMPLE = 100_000  # characters that are enough to show a layout
_NARROWEST_WRAP, _WIDEST_WRAP = 36, 160
_MOST_LINES_A_PARAGRAPH = 8
_MOST_LINES_A_SECTION = 20


def read_pasted(text: str, split: Split | None, limits: Limits) -> Corpus:
    limits.check_size(len(text) if text.isascii() else len(text.encode(errors="replace")))
    texts = split_text(text, split or likely_split(text), limits)
    if not texts:
        raise UserError("There is no text yet. Type or paste some, one document a line.")
    return Corpus(texts, numbered_ids(len(texts)))


def describe_split(count: int, split: Split) -> str:
    return f"{counted(count, 'document')}, {_DESCRIPTIONS[split]}"


def split_text(text: str, split: Split, limits: Limits) -> list[str]:
    texts = list(islice(_pieces(_tidy(text), split), limits.documents + 1))
    limits.check_documents(len(texts))
    return texts


def likely_split(text: str) -> Split:
    text = _tidy(text)
    if _has_several(text, Split.RULES):
        return Split.RULES
    sample = text[:_SAMPLE]
    if re.search(_CELL, sample, re.MULTILINE):
        return Split.LINES
    paragraphs = [list(_pieces(part, Split.LINES)) for part in _pieces(sample, Split.PARAGRAPHS)]
    sizes = [len(lines) for lines in paragraphs]
    if sum(sizes) <= 1:
        return Split.LINES if "\n" in text else Split.NONE
    if split := _split_of_reports(sample, sum(sizes), len(sizes)):
        return split
    if _is_hard_wrapped(paragraphs):
        return Split.PARAGRAPHS if _BLANK_LINE.search(text) else Split.NONE
    stray_blanks = sum(sizes) > _MOST_LINES_A_PARAGRAPH * len(sizes) or (
        len(sizes) == 2 and sizes[0] != sizes[1]
    )
    return Split.LINES if len(sizes) == 1 or stray_blanks else Split.PARAGRAPHS


def holds_reports(text: str) -> bool:
    """Whether text is plainly several documents: it has --- lines, or its headings start again."""
    sample = _tidy(text[:_SAMPLE])
    return any(_has_several(sample, split) for split in (Split.RULES, Split.REPORTS))


def _has_several(text: str, split: Split) -> bool:
    return len(list(islice(_pieces(text, split), 2))) > 1


def _tidy(text: str) -> str:
    for line_end in ("\r\n", "\r", "\v", "\f", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    return text.replace("\ufeff", "").strip()


def _pieces(text: str, split: Split) -> Iterator[str]:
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
        case Split.REPORTS:
            pieces = split_reports(text)
        case Split.SENTENCES:
            from ..text.annotated import split_sentences

            pieces = split_sentences(text)
        case Split.NONE:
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
    return not any(head.starts_line and head.end == len(above) for head in find_headings(above))


def _split_of_reports(text: str, lines: int, paragraphs: int) -> Split | None:
    """The split for reports whose sections start on lines of their own, if that is the layout."""
    headings = [heading for heading in find_headings(text) if heading.sections]
    leading = [heading for heading in headings if heading.starts_line]
    if len(leading) * 2 <= len(headings) or len(leading) * _MOST_LINES_A_SECTION < lines:
        return None
    reports = list(_pieces(text, Split.REPORTS))
    if len(reports) == 1:
        return Split.NONE if len(leading) > 1 or leading[0].end >= text.find("\n") > 0 else None
    if len(reports) == lines:
        return Split.LINES
    # If each report is a paragraph, so is the odd one that has no headings.
    headed = sum(any(find_headings(part)) for part in _pieces(text, Split.PARAGRAPHS))
    is_paragraphs = headed == len(reports) and paragraphs < 1.5 * len(reports)
    return Split.PARAGRAPHS if is_paragraphs else Split.REPORTS


def _is_hard_wrapped(paragraphs: list[list[str]]) -> bool:
    """Whether lines end because they are full, in the middle of sentences."""
    width = max(len(line) for lines in paragraphs for line in lines)
    has_sentences = any(
        lines[-1].endswith(_SENTENCE_ENDS) or ". " in lines[0] for lines in paragraphs
    )
    in_sentence_case = paragraphs[0][0][0].isupper()
    breaks = [pair for lines in paragraphs for pair in pairwise(lines)]
    mid_sentence = sum(
        len(line) > 0.6 * width
        and not line.endswith(_SENTENCE_ENDS)
        and (following[0].islower() or following.isupper())
        # Short lines that all start alike are a list.
        and (width >= _NARROWEST_WRAP or (in_sentence_case and following[0].islower()))
        for line, following in breaks
    )
    return width <= _WIDEST_WRAP and has_sentences and mid_sentence > 0.4 * len(breaks)

"""Where sentences start: after closing marks, at list items, at line breaks that are no wrap."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Flags, Ints, row_of
from .words.clinical_words import FUNCTION_WORDS
from .words.scan import Scan

WRAPPED_LINE_LENGTH = 55
_WIDEST_MARGIN = 100
_CONTINUING = FUNCTION_WORDS | {",", "-", "/", "(", "no", "not", "without", "nor", "any"}
_SHORTENED = frozenset({"cm", "mm", "cc", "ml", "etc", "al", "pt", "ms"})
_LOWER = r"^\p{Ll}"
_BEFORE_A_NUMBER = frozenset({"no", "nos", "ser", "im", "img", "ref"})
_LIST_HEADINGS = r"^(?i:impression|finding|conclusion|opinion|summary|diagnos|recommendation)"
# A number after one of these is a value, even where the next item of a list would fit.
_TAKES_A_NUMBER = (
    r"^(?i:grade|stage|type|category|class|level|zone|segment|image|series|figure|score|day|"
    r"\w+-?rads|of|to|and|is|[(-])$"
)


@dataclass(frozen=True, eq=False)
class Sentences:
    offsets: Ints
    list_numbers: Ints
    """The tokens that only number an item of a list."""


def find_sentences(scanned: Scan, breaks: Ints | None = None) -> Sentences:
    """A sentence also starts at each of `breaks`, as at the start of a document."""
    fixed = (
        scanned.document_offsets if breaks is None else np.append(scanned.document_offsets, breaks)
    )
    # One flag a token, and room to look past the last.
    starts = np.zeros(len(scanned.ids) + 3, bool)
    closers = scanned.positions(scanned.closes_sentence)
    starts[closers[~_only_shortens(scanned, closers)] + 1] = True
    starts[fixed] = True
    starts[_lines_that_start_sentences(scanned, closers)] = True
    numbers = _list_numbers(scanned, starts)
    starts[_item_starts(scanned, numbers)] = True
    starts[numbers + 2] = False
    starts[fixed] = True
    return Sentences(np.flatnonzero(starts), numbers)


def _only_shortens(scanned: Scan, closers: Ints) -> Flags:
    """Full stops as in "3 cm. in size" and "C. difficile", where the writer does use capitals."""
    letters = scanned.matching(r"^([A-Za-z]\.)+[A-Za-z]$") | scanned.in_letters & (
        scanned.lengths == 1
    )
    shortens: Flags = (letters | scanned.among(_SHORTENED))[scanned.at(closers - 1)]
    doubtful = closers[shortens]
    dotted = scanned.fits(r"^(\pL\.)+\pL$", doubtful - 1)
    initial = scanned.among({"dr", "prof"})[scanned.at(doubtful - 3)]
    initial &= scanned.fits(r"^\p{Lu}$", doubtful - 1)
    first = scanned.document_offsets[row_of(scanned.document_offsets, doubtful)]
    shortens[shortens.copy()] = initial | (
        scanned.fits(_LOWER, doubtful + 1) & (dotted | ~scanned.fits(_LOWER, first))
    )
    # "Image no. 5", but not "Effusion: no. 2. Nodule".
    numbered = np.flatnonzero(scanned.among(_BEFORE_A_NUMBER)[scanned.at(closers - 1)])
    shortens[numbered] = (
        scanned.fits(r"^\d", closers[numbered] + 1)
        & ~scanned.among({":"})[scanned.at(closers[numbered] - 2)]
    )
    return shortens


def _lines_that_start_sentences(scanned: Scan, closers: Ints) -> Ints:
    if len(scanned.line_offsets) == len(scanned.document_offsets):
        return scanned.document_offsets
    lines = np.flatnonzero(np.diff(scanned.line_offsets))
    above, below = lines[:-1], lines[1:]
    start = scanned.line_offsets[below]
    first_word = scanned.at(start)
    lower, colon = scanned.matching(r"^[\p{Ll}\d]"), scanned.among({":"})
    capitalised = scanned.matching(r"^(\p{Lu}\p{Ll}|A$)")

    length = scanned.line_offsets[below + 1] - start
    heading = ~lower[first_word] & np.any(
        [colon[scanned.at(start + step)] & (step < length) for step in (1, 2, 3)], axis=0
    )
    bullet = scanned.among(set("-*•·–—▪◦"))[first_word]
    has_full_stops = np.diff(np.searchsorted(closers, scanned.document_offsets)) > 0
    new_statement = np.where(
        has_full_stops[row_of(scanned.document_offsets, start)],
        capitalised[first_word] & ~_is_full(scanned, above, start, lower[first_word]),
        ~lower[first_word] | lower[scanned.at(scanned.line_offsets[above])],
    )
    unfinished = scanned.among(_CONTINUING)[scanned.at(start - 1)]
    found: Ints = start[(below - above > 1) | heading | bullet | (new_statement & ~unfinished)]
    return found


def _is_full(scanned: Scan, lines: Ints, next_starts: Ints, continued: Flags) -> Flags:
    """Whether each line broke because it had reached its document's margin."""
    document = row_of(scanned.document_offsets, next_starts)
    inside = scanned.document_offsets[document] < next_starts
    lengths = scanned.line_lengths[lines]
    margin = np.zeros(len(scanned.document_offsets), lengths.dtype)
    np.maximum.at(margin, document[inside], np.minimum(lengths[inside], _WIDEST_MARGIN))
    is_wrapped = np.bincount(document[inside & continued], minlength=len(margin)) > 1
    next_word = scanned.lengths[scanned.at(next_starts)]
    reaches: Flags = lengths + next_word >= 0.8 * margin[document]  # letters differ in width
    return reaches & (is_wrapped[document] | (lengths >= WRAPPED_LINE_LENGTH))


def _item_starts(scanned: Scan, numbers: Ints) -> Ints:
    """An item numbered "(2)" starts at its bracket."""
    starts: Ints = numbers - (scanned.among({"("})[scanned.at(numbers - 1)] & (numbers > 0))
    return starts


def _list_numbers(scanned: Scan, starts: Flags) -> Ints:
    """The 1 and 2 of "1. No effusion 2. Small nodule", but not of "Grade 1. No effusion"."""
    is_number = scanned.matching(r"^[1-9][0-9]?$")
    found = scanned.positions(is_number)
    mark = scanned.at(found + 1)
    found = found[(scanned.closes_sentence[mark] | scanned.among({")"})[mark]) & ~starts[found + 1]]
    line = row_of(scanned.line_offsets, found)
    has_item = found + 2 < scanned.line_offsets[line + 1]
    found, line = found[has_item], line[has_item]
    if not len(found):
        return found

    values = np.zeros(len(scanned.words), int)
    values[is_number] = [int(scanned.words[word]) for word in np.flatnonzero(is_number)]
    heads = _item_starts(scanned, found)
    value, before = values[scanned.at(found)], scanned.at(heads - 1)
    document = row_of(scanned.document_offsets, found)
    counts_on = np.append(False, (np.diff(value) == 1) & (np.diff(document) == 0))
    is_value = scanned.fits(_TAKES_A_NUMBER, heads - 1)
    counts_on &= ~is_value
    after_heading = scanned.among({":"})[before] & (
        scanned.fits(_LIST_HEADINGS, heads - 2) | np.append(counts_on[1:], False)
    )
    starts_line = (heads == scanned.line_offsets[line]) & ~is_value
    opens = starts[heads] | ((value == 1) & (after_heading | starts_line))
    # A number belongs to a list if it counts on, without a break, from one that opens an item.
    order = np.arange(len(found))
    last_opening = np.maximum.accumulate(np.where(opens, order, -1))
    last_break = np.maximum.accumulate(np.where(counts_on, -1, order))
    numbers: Ints = found[last_opening >= last_break]
    return numbers

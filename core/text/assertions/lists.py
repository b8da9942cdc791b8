"""Lists below a cue, or numbered on its own line, each item of which takes the cue's status.

No evidence of:
- mass
- stone
"""

import numpy as np

from ...arrays import Flags, Ints, ranges, row_of
from ..sentences import Sentences
from ..words.scan import Scan
from .cues import FORWARD, find_cues
from .roles import Role, Vocabulary, Words, first_from, pack
from .status import Scopes

_PLAIN, _NUMBERED = -1, -2
"""The marker of an item is one of these, or else the id of its bullet."""
_LONGEST_PLAIN_ITEM = 6
_RANKS = {mark: at for marks in ("123456789", "abcdefghi") for at, mark in enumerate(marks, 1)}


def read_lists(scanned: Scan, sentences: Sentences, ids: Ints, vocabulary: Vocabulary) -> Scopes:
    """`ids` are the scan's, without the answers of checklists."""
    text = Words(ids, vocabulary.roles)
    offsets = _line_offsets(scanned, sentences, text)
    lines = np.flatnonzero(np.diff(offsets))
    starts, ends = offsets[lines], offsets[lines + 1]
    markers = _markers(text, starts)
    opens_document = first_from(scanned.document_offsets, starts) == starts
    has_colon = text.has(ends - 1, Role.COLON) & ~(
        text.has(starts, Role.HEADING) & (ends - starts < 4)
    )
    below = np.roll(markers, -1)
    is_above_bullet = (below != _PLAIN) & (below != markers) & ~text.has(ends - 1, Role.MARK)
    heads = np.flatnonzero((has_colon | is_above_bullet) & ~np.roll(opens_document, -1))
    cues = _leading_cues(ids, starts[heads], ends[heads], vocabulary)
    if not len(cues.starts):
        return cues

    first = starts.searchsorted(cues.ends)
    words = starts + (markers != _PLAIN) + (markers == _NUMBERED)
    item_ends = np.minimum(ends, first_from(sentences.offsets, words + 1))
    # The text may go on after the last item of a list that is written on one line.
    is_inline = first_from(scanned.line_offsets, starts) > starts
    can_be_item = _can_be_items(text, starts, np.where(is_inline, item_ends, ends), markers)
    can_be_item &= ~opens_document
    is_wrapped = (markers == _PLAIN) & text.has(starts, Role.LOWER_CASE)
    marker = markers[np.maximum.accumulate(np.where(is_wrapped, 0, np.arange(len(lines))))]
    is_next = (np.diff(lines, prepend=0) == 1) & ~text.has(starts - 1, Role.FULL_STOP)
    goes_on = np.where(markers == _PLAIN, is_next, True) & (marker == np.roll(marker, 1))
    last = np.minimum(first_from(np.flatnonzero(~(can_be_item & goes_on)), first + 1), len(lines))
    last = np.where(can_be_item[first], last, first)

    items, cues = ranges(first, last), cues[np.repeat(np.arange(len(first)), last - first)]
    words, words_end = words[items], item_ends[items]
    words_end = text.skip(words_end, Role.MARK, np.minimum(words, words_end))
    return Scopes(words, words_end, cues.statuses, cues.cue_starts, cues.cue_ends)


def _line_offsets(scanned: Scan, sentences: Sentences, text: Words) -> Ints:
    """As if each numbered item began a line."""
    items = sentences.offsets[row_of(sentences.offsets, sentences.list_numbers)]
    items = np.union1d(items, _items_in_a_sentence(scanned, text))
    inline = items[first_from(scanned.line_offsets, items) > items]
    return np.insert(scanned.line_offsets, scanned.line_offsets.searchsorted(inline), inline)


def _items_in_a_sentence(scanned: Scan, text: Words) -> Ints:
    """As in "for 1. mass and 2. stone" or ": a) mass b) stone", which count up within a line."""
    ranks = np.array([_RANKS.get(word, 0) for word in scanned.folded], int)
    found = scanned.positions(ranks > 0)
    is_numbered = text.has(found, Role.NUMBER) & text.has(found + 1, Role.FULL_STOP)
    found = found[is_numbered | text.has(found + 1, Role.CLOSING)]
    lines, rank = row_of(scanned.line_offsets, found), ranks[scanned.at(found)]
    starts = found - text.has(found - 1, Role.OPENING)
    counts_on = (np.diff(rank, prepend=0) == 1) & (np.diff(lines, prepend=-1) == 0)
    opens = (rank == 1) & text.has(starts - 1, Role.COLON | Role.PREPOSITION)
    opens &= np.roll(counts_on, -1)
    items: Ints = starts[opens[~counts_on][np.cumsum(~counts_on) - 1]]
    return items


def _markers(text: Words, starts: Ints) -> Ints:
    is_numbered = text.has(starts + 1, Role.FULL_STOP | Role.CLOSING)
    is_numbered &= text.has(starts, Role.NUMBER) | text.has(starts + 1, Role.CLOSING)
    return np.select(
        [text.has(starts, Role.MARK), is_numbered], [text.at(starts), _NUMBERED], _PLAIN
    )


def _leading_cues(whole: Ints, starts: Ints, ends: Ints, vocabulary: Vocabulary) -> Scopes:
    """The cues that end one of these lines with nothing to speak of, each with its line."""
    ids, offsets = pack(whole, starts, ends)
    cues, _ = find_cues(ids, offsets, vocabulary)
    cues = cues[cues.on(*FORWARD)]
    line = row_of(offsets, cues.starts)
    line_ends = offsets[line + 1] - 1
    found = Scopes(offsets[line], line_ends, cues.statuses, cues.starts, cues.ends)
    leads = Words(ids, vocabulary.roles).skip(cues.ends, Role.LEADS_TO_LIST, line_ends, 8)
    return found.moved(starts[line] - offsets[line])[leads == line_ends]


def _can_be_items(text: Words, starts: Ints, ends: Ints, markers: Ints) -> Flags:
    """A heading, or a statement with a verb of its own, ends the list."""
    clause_ends = np.minimum(ends, text.next(Role.RELATIVE, starts))
    is_statement = text.next(Role.COLON | Role.VERB | Role.END, starts) < clause_ends
    is_statement |= text.has(ends - 1 - text.has(ends - 1, Role.MARK), Role.PREDICATE)
    is_prose = (ends - starts > _LONGEST_PLAIN_ITEM) | text.has(starts, Role.OPENER)
    is_prose |= text.has(starts, Role.HEADING) & (ends - starts == 1)
    can_be: Flags = ~is_statement & ~(is_prose & (markers == _PLAIN))
    return can_be

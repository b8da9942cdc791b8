"""Checklists, where the answer follows its item: "Pneumothorax - No", "Effusion? Yes".

In prose the same "no" would deny the next item, so an answer must be shown by the layout:

    Pneumothorax: No.                 it is closed, by a mark or the end of its line
    Pneumothorax - No Effusion - Yes  or the next item follows, laid out like this one
    Pleura: No effusion               neither: this is prose
"""

import numpy as np

from ...arrays import Flags, Ints, row_of
from ..id_runs import Matches
from ..scan import Scan
from .roles import Role, Words, first_from, last_before
from .rules import answer_book
from .status import Scopes

_LONGEST_ITEM = 8
"""In tokens, between two answers on one line."""
_LONGEST_LEADER = 80
_WRAPPED_LINE_LENGTH = 55


def read_checklists(scanned: Scan, sentence_offsets: Ints, text: Words) -> Scopes:
    """Each item with its answer as the cue."""
    found = _candidates(scanned, text)
    statuses = answer_book().statuses[found.phrases]
    limits = scanned.document_offsets[row_of(scanned.document_offsets, found.starts)]
    limits = np.maximum(limits, np.append(0, found.ends[:-1]))
    ends = text.skip(found.starts, Role.MARK, limits, _LONGEST_LEADER)
    lines = scanned.line_offsets[row_of(scanned.line_offsets, ends - 1)]
    starts = np.maximum.reduce(
        [limits, lines, sentence_offsets[row_of(sentence_offsets, ends - 1)]]
    )
    items = Scopes(starts, ends, statuses, found.starts, found.ends)
    items = items[(starts < ends) & ~text.has(ends - 1, Role.VERB | Role.LINK)]
    items = items[_are_answered(scanned, text, items)]
    return _trimmed(text, items) if len(items.starts) else items


def _candidates(scanned: Scan, text: Words) -> Matches:
    """The answers that stand after a leader such as a colon, or that stand out by themselves."""
    symbols = answer_book().symbols(scanned.folded)
    places = scanned.positions(symbols > 0)
    # Only unbroken runs of these words, within a line, can be answers.
    breaks = [np.flatnonzero(np.diff(places) > 1) + 1, places.searchsorted(scanned.line_offsets)]
    found = answer_book().find(scanned.ids[places], symbols, np.sort(np.concatenate(breaks)))
    starts, ends = places[found.starts], places[found.ends - 1] + 1
    stands_out = text.has(starts, Role.CAPITALISED | Role.YES_OR_NO)
    stands_out &= ~text.has(starts - 1, Role.MARK) | text.has(starts - 1, Role.CLOSING)
    fits = _has_leader(text, starts) | stands_out
    return Matches(starts[fits], ends[fits], found.phrases[fits])


def _has_leader(text: Words, starts: Ints) -> Flags:
    is_dotted = text.has(starts - 1, Role.FULL_STOP) & text.has(starts - 2, Role.FULL_STOP)
    return text.has(starts - 1, Role.LEADER) | is_dotted


def _are_answered(scanned: Scan, text: Words, items: Scopes) -> Flags:
    answer, after = items.cue_starts, items.cue_ends
    line = row_of(scanned.line_offsets, answer)
    is_bare, is_plain = ~_has_leader(text, answer), text.has(answer, Role.YES_OR_NO)
    is_heading = text.has(items.ends - 1, Role.HEADING) & ~text.has(items.starts, Role.LESION)
    runs_on = text.has(after, Role.LOWER_CASE) & ~text.has(items.starts, Role.LOWER_CASE)

    ends_line = after == scanned.line_offsets[line + 1]
    is_last = first_from(scanned.document_offsets, after) == after
    is_last |= scanned.line_offsets.take(line + 2, mode="clip") == after  # above a blank line
    is_full = scanned.line_lengths[line] >= _WRAPPED_LINE_LENGTH
    is_wrapped = runs_on | is_full & (is_heading | is_bare & ~text.has(answer, Role.CAPITALISED))
    has_mark = text.has(after, Role.MARK) & ~text.has(after, Role.COLON | Role.SLASH)
    has_mark &= ~(is_bare & (text.has(after, Role.DASH) | text.has(after + 1, Role.NUMBER)))
    is_closed = np.where(ends_line, is_last | ~is_wrapped, has_mark) & (is_plain | ~is_heading)

    is_open = ~is_heading & (ends_line | ~runs_on)
    is_closed |= is_open & ~is_bare & _heads_an_item(text, items)
    # An open answer counts if a run of items, all laid out alike, leads on to a closed one.
    layout = np.where(is_bare, -1 - ~is_plain * answer, text.at(answer - 1))
    is_open &= np.append(items.starts[1:] == after[:-1], False)[: len(after)]
    is_open &= (np.roll(layout, -1) == layout) & (np.roll(answer, -1) - after <= _LONGEST_ITEM)
    last_of_run = np.flatnonzero(is_closed | ~is_open)
    answered: Flags = is_closed[last_of_run[last_of_run.searchsorted(np.arange(len(answer)))]]
    return answered


def _heads_an_item(text: Words, items: Scopes) -> Flags:
    """As "Effusion" does in "Pneumothorax: No Effusion: small"."""
    after = items.cue_ends
    mark = after + np.argmax([text.has(after + step, Role.MARK) for step in range(4)], axis=0)
    is_alike = (mark > after) & (text.at(mark) == text.at(items.cue_starts - 1))
    is_alike &= text.has(mark, Role.COLON) | text.has(after, Role.CAPITALISED)
    return is_alike & text.has(items.ends - 1, Role.LESION)


def _trimmed(text: Words, items: Scopes) -> Scopes:
    """Without what an earlier item left on the line, as in "Heart: large, effusion: no"."""
    ends, comma = items.ends, text.previous(Role.COMMA, items.ends)
    starts = np.maximum.reduce(
        [
            items.starts,
            text.previous(Role.COLON | Role.DIVIDER, ends) + 1,
            np.where(text.next(Role.OR, comma) < ends, 0, comma + 1),
        ]
    )
    capital = text.previous(Role.CAPITALISED, ends)
    follows_value = last_before(text.all(Role.LEADER), capital - 1) >= items.starts
    starts = np.where(follows_value, np.maximum(starts, capital), starts)
    return Scopes(starts, ends, items.statuses, items.cue_starts, items.cue_ends)

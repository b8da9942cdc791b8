"""Checklists, where the answer follows its item: "Pneumothorax - No", "Effusion? Yes".

In prose the same "no" would deny the next item, so an answer must be shown by the layout:

    Pneumothorax: No.                 it is closed, by a mark or the end of its line
    Pneumothorax - No Effusion - Yes  or the next item follows, laid out like this one
    Pleura: No effusion               neither: this is prose

Codes (0, 1, + and -) are also sizes, bullets and dashes, so they must pass `_are_codes` too.
"""

from dataclasses import replace

import numpy as np

from ...arrays import Flags, Ints, row_of
from ..sentences import WRAPPED_LINE_LENGTH
from ..words.id_runs import Matches
from ..words.places import Places
from ..words.scan import Scan
from .roles import Role, Words, first_from
from .rules import answer_book
from .status import Scopes, Status

_LONGEST_ITEM = 8
"""In tokens, between two answers on one line."""
_LONGEST_LEADER = 80


def read_checklists(scanned: Scan, places: Places, sentence_offsets: Ints, text: Words) -> Scopes:
    """Each item with its answer as the cue."""
    found = _candidates(scanned, places, text)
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
    items = _trimmed(text, items)
    is_value = _is_code(scanned, items.cue_starts, items.cue_ends)
    is_value &= text.has(items.ends - 1, Role.SCALE) | text.has(items.starts, Role.SCALE)
    return items[~is_value]


def _candidates(scanned: Scan, places: Places, text: Words) -> Matches:
    """The answers that stand after a leader such as a colon, or that stand out by themselves."""
    symbols = answer_book().symbols(scanned.folded)
    tokens = scanned.positions(symbols > 0)
    # Only unbroken runs of these words, within a line, can be answers.
    breaks = [np.flatnonzero(np.diff(tokens) > 1) + 1, tokens.searchsorted(scanned.line_offsets)]
    found = answer_book().find(scanned.ids[tokens], symbols, np.sort(np.concatenate(breaks)))
    starts, ends = tokens[found.starts], tokens[found.ends - 1] + 1
    stands_out = text.has(starts, Role.CAPITALISED | Role.YES_OR_NO)
    stands_out &= ~text.has(starts - 1, Role.MARK) | text.has(starts - 1, Role.CLOSING)
    fits = _has_leader(text, starts) | stands_out
    fits |= _follows_comma(scanned, text, Matches(starts, ends, found.phrases))
    coded = _is_code(scanned, starts, ends)
    fits[coded] = _are_codes(scanned, places, text, starts[coded], ends[coded])
    return Matches(starts[fits], ends[fits], found.phrases[fits])


def _is_code(scanned: Scan, starts: Ints, ends: Ints) -> Flags:
    """Not "-ve", which is a word."""
    is_code: Flags = scanned.matching(r"^[01]")[scanned.at(starts)]
    is_sign = scanned.matching(r"^[-+±–—−]+$")
    is_code |= is_sign[scanned.at(starts)] & is_sign[scanned.at(ends - 1)]
    return is_code


def _are_codes(scanned: Scan, places: Places, text: Words, starts: Ints, ends: Ints) -> Flags:
    """A code is the whole answer, unlike in "Effusion: 0-1 cm" or "Effusion: - small"."""
    ends_line, is_full, _ = _line_ends(scanned, ends)
    is_number, has_leader = text.has(starts, Role.NUMBER), _has_leader(text, starts)
    is_plus = scanned.among({"+"})[scanned.at(starts)]
    is_minus = ~is_number & ~is_plus & ~scanned.among({"±"})[scanned.at(starts)]
    is_closed = text.has(ends, Role.COMMA | Role.DIVIDER) | is_number & text.has(ends, Role.OPENING)
    # "Findings: 1. Mass" opens a list.
    is_closed |= text.has(ends, Role.FULL_STOP) & ~scanned.among({"1"})[scanned.at(starts)]
    is_closed &= ~text.has(ends + 1, Role.NUMBER) | (
        first_from(scanned.line_offsets, ends + 1) == ends + 1
    )
    is_closed &= ~ends_line
    opens_line = first_from(scanned.line_offsets, starts) == starts
    is_last = (ends_line | is_closed) & (~opens_line | has_leader & is_number)
    is_last &= ~(text.has(starts - 1, Role.DASH) & text.has(starts - 2, Role.DASH | Role.NUMBER))

    documents = row_of(scanned.document_offsets, starts)
    beside_plus = np.isin(documents, documents[is_plus & is_last])
    # "Effusion:-" is a heading for the line below, unless its document ends so too.
    is_final = is_minus & (ends == scanned.document_offsets[documents + 1])
    is_sure = ~is_minus | beside_plus | is_closed | np.isin(documents, documents[is_final])
    doubtful = np.flatnonzero(~is_sure & is_last & has_leader)
    is_sure[doubtful] = places.of(starts[doubtful] - 1)[1] < places.of(starts[doubtful])[0]
    leads_on = text.has(ends, Role.CAPITALISED) & ~opens_line & (~is_minus | beside_plus)
    # With no leader, as in "Effusion 0", it takes another code or a finding's name to show a form.
    is_bare = is_last & ~has_leader & ~is_full & ~text.has(starts - 1, Role.NUMBER)
    is_repeated = np.bincount(documents, is_bare & is_number)[documents] > 1
    is_bare &= np.where(is_number, is_repeated | text.has(starts - 1, Role.LESION), beside_plus)
    is_bare |= is_number & leads_on & ~ends_line & text.has(starts - 1, Role.LESION)
    are_codes: Flags = is_bare | has_leader & (is_last & is_sure | leads_on & ~ends_line)
    return are_codes


def _follows_comma(scanned: Scan, text: Words, found: Matches) -> Flags:
    """Prose has ", no" too, so its document must also have a ", yes" or end a paragraph so."""
    follows = text.has(found.starts - 1, Role.COMMA) & text.has(found.starts, Role.YES_OR_NO)
    ends_line, _, ends_paragraph = _line_ends(scanned, found.ends)
    is_sure = answer_book().statuses[found.phrases] == Status.PRESENT
    is_sure |= ends_line & ends_paragraph & ~text.has(found.ends, Role.LOWER_CASE)
    documents = row_of(scanned.document_offsets, found.starts)
    is_last = ends_line | text.has(found.ends, Role.MARK)
    return follows & is_last & np.isin(documents, documents[follows & is_last & is_sure])


def _has_leader(text: Words, starts: Ints) -> Flags:
    is_dotted = text.has(starts - 1, Role.FULL_STOP) & text.has(starts - 2, Role.FULL_STOP)
    return text.has(starts - 1, Role.LEADER) | is_dotted


def _are_answered(scanned: Scan, text: Words, items: Scopes) -> Flags:
    answer, after = items.cue_starts, items.cue_ends
    has_leader, is_plain = _has_leader(text, answer), text.has(answer, Role.YES_OR_NO)
    is_heading = text.has(items.ends - 1, Role.HEADING) & ~text.has(items.starts, Role.LESION)
    # "Bones: No fracture", where a next item would have a capital like this one.
    runs_on = text.has(after, Role.LOWER_CASE) & ~text.has(items.starts, Role.LOWER_CASE)
    runs_on &= ~text.has(answer, Role.OPENING)
    may_be_prose = is_heading | ~has_leader & ~text.has(answer, Role.CAPITALISED)

    ends_line, is_full, ends_paragraph = _line_ends(scanned, after)
    is_wrapped = ~ends_paragraph & (runs_on | is_full & may_be_prose)
    is_closed = np.where(ends_line, ~is_wrapped, _has_closing_mark(text, after, has_leader))
    is_closed &= is_plain | ~is_heading
    is_open = ~is_heading & (ends_line | ~runs_on)
    is_closed |= is_open & has_leader & _heads_an_item(text, items)

    # An open answer counts if a run of items, all laid out alike, leads on to a closed one.
    last_of_run = np.flatnonzero(is_closed | ~(is_open & _next_is_alike(text, items)))
    answered: Flags = is_closed[first_from(last_of_run, np.arange(len(answer)))]
    is_cell = is_plain & ~has_leader & text.has(answer, Role.CAPITALISED)
    return answered | is_open & is_cell & _in_a_table(scanned, items, is_cell, answered)


def _in_a_table(scanned: Scan, items: Scopes, is_cell: Flags, answered: Flags) -> Flags:
    """Comments leave "Mass  No  Liver is clear" open. A sure row nearby shows that it is a row."""
    lines = row_of(scanned.line_offsets, items.cue_starts)
    documents = row_of(scanned.document_offsets, items.cue_starts)
    tables = np.cumsum((np.diff(lines, prepend=-2) != 1) | (np.diff(documents, prepend=-1) > 0))
    return np.isin(tables, tables[is_cell & (answered | (items.statuses == Status.PRESENT))])


def _line_ends(scanned: Scan, ends: Ints) -> tuple[Flags, Flags, Flags]:
    """Whether a line ends there, whether it is long enough to have wrapped, and whether no text
    follows directly below it."""
    lines, line = scanned.line_offsets, row_of(scanned.line_offsets, ends - 1)
    ends_document = first_from(scanned.document_offsets, ends) == ends
    return (
        lines[line + 1] == ends,
        scanned.line_lengths[line] >= WRAPPED_LINE_LENGTH,
        ends_document | (lines.take(line + 2, mode="clip") == ends),
    )


def _has_closing_mark(text: Words, after: Ints, has_leader: Flags) -> Flags:
    """Not the marks of "Case No: 5", "image no. 5" or "Yes - effusion"."""
    leads_on = text.has(after, Role.DASH) | text.has(after + 1, Role.NUMBER)
    is_mark = text.has(after, Role.MARK) & ~text.has(after, Role.COLON | Role.SLASH)
    return is_mark & (has_leader | ~leads_on)


def _next_is_alike(text: Words, items: Scopes) -> Flags:
    """The next item follows at once, with the same leader or, like this, a bare answer."""
    answer, following = items.cue_starts, items[np.roll(np.arange(len(items.starts)), -1)]
    has_leader, other = _has_leader(text, answer), following.cue_starts
    is_alike = np.where(
        has_leader | _has_leader(text, other),
        text.at(answer - 1) == text.at(other - 1),
        text.has(answer, Role.YES_OR_NO) & text.has(other, Role.YES_OR_NO)
        | text.has(answer, Role.NUMBER) & text.has(other, Role.NUMBER),
    )
    is_near: Flags = (following.starts == items.cue_ends) & (
        other - items.cue_ends <= _LONGEST_ITEM
    )
    return is_alike & is_near


def _heads_an_item(text: Words, items: Scopes) -> Flags:
    """As "Effusion" does in "Pneumothorax: No Effusion: small"."""
    after = items.cue_ends
    mark = after + np.argmax([text.has(after + step, Role.MARK) for step in range(4)], axis=0)
    is_alike: Flags = (mark > after) & (text.at(mark) == text.at(items.cue_starts - 1))
    is_alike &= text.has(mark, Role.COLON) | text.has(after, Role.CAPITALISED)
    is_alike &= text.has(items.ends - 1, Role.LESION)
    return is_alike


def _trimmed(whole: Words, items: Scopes) -> Scopes:
    """Without what an earlier item left on the line, as in "Heart: large, effusion: no"."""
    text, offsets = whole.excerpts(items.starts, items.ends)
    firsts, ends = offsets[:-1], offsets[1:] - 1
    comma, capital = (text.previous(role, ends) for role in (Role.COMMA, Role.CAPITALISED))
    starts = np.maximum.reduce(
        [
            text.previous(Role.END | Role.COLON | Role.DIVIDER, ends) + 1,
            np.where(text.next(Role.OR, comma) < ends, 0, comma + 1),
            np.where(text.previous(Role.LEADER, capital - 1) >= firsts, capital, 0),
        ]
    )
    return replace(items, starts=items.starts + starts - firsts)

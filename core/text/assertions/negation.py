"""Negation triggers and their scopes, found on the token arrays."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ...arrays import Flags, Ints, batches, in_parallel, offsets_of, ranges, row_of
from ..id_runs import Matches, find_phrases
from ..scan import Scan
from .cues import Cue, cue_phrases, head_of
from .roles import Clauses, Role, first_from, word_roles
from .scopes import closing_words, fixed_ends, reach_backward, reach_forward

_LONGEST_SCOPE = 80
"""In tokens. It matters only in text without full stops."""
_BATCH_TOKENS = 1_000_000


@dataclass(frozen=True, eq=False)
class Negations:
    """One entry a trigger, in order of the text. All are token positions, ends exclusive.

    The two halves of "no effusion is seen" are two triggers with one scope.
    """

    trigger_starts: Ints
    trigger_ends: Ints
    scope_starts: Ints
    scope_ends: Ints


def find_negations(scanned: Scan, sentence_offsets: Ints) -> Negations:
    symbol_of, spelled = _spelled_cues()
    symbols = np.array([symbol_of.get(head_of(word), 0) for word in scanned.folded], np.int32)
    present = set(np.unique(symbols).tolist())
    possible = {phrase: cue for phrase, cue in spelled.items() if present.issuperset(phrase)}
    kinds, roles = np.array(list(possible.values()), np.int8), word_roles(scanned)

    def in_batch(sentences: tuple[int, int]) -> Ints:
        offsets = sentence_offsets[sentences[0] : sentences[1] + 1]
        ids, first = scanned.ids[offsets[0] : offsets[-1]], offsets[0]
        found = find_phrases(ids, symbols, list(possible), offsets - first)
        # "Free" negates in "pain-free"; in "no free fluid" it is part of the finding.
        before, after = (roles[ids.take(at, mode="clip")] for at in (found.starts - 1, found.ends))
        is_suffix = (before & Role.BEFORE_FREE.value != 0) & (after & Role.FLUID.value == 0)
        real = is_suffix | (kinds[found.phrases] != Cue.SUFFIX)
        found = Matches(found.starts[real], found.ends[real], found.phrases[real])
        entries: Ints = _negations(ids, roles, offsets - first, found, kinds[found.phrases]) + first
        return entries

    parts = in_parallel(in_batch, batches(sentence_offsets, _BATCH_TOKENS))
    return Negations(*np.hstack([np.empty((4, 0), np.int64), *parts]))


@cache
def _spelled_cues() -> tuple[dict[str, int], dict[tuple[int, ...], Cue]]:
    cues = cue_phrases()
    symbol_of = {word: at for at, word in enumerate(sorted(set().union(*cues)), 1)}
    return symbol_of, {tuple(map(symbol_of.__getitem__, key)): cue for key, cue in cues.items()}


def _negations(ids: Ints, roles: Ints, offsets: Ints, found: Matches, kinds: Ints) -> Ints:
    """The four rows of Negations. Only the sentences that hold a trigger are looked at."""
    sentence = row_of(offsets, found.starts)
    has_trigger = np.zeros(len(offsets), bool)
    has_trigger[sentence[kinds != Cue.STOP]] = True
    chosen, wanted = np.flatnonzero(has_trigger), has_trigger[sentence]
    if not len(chosen):
        return np.empty((4, 0), np.int64)
    text = Clauses(roles[ids[ranges(offsets[chosen], offsets[chosen + 1])]])
    packed = offsets_of(offsets[chosen + 1] - offsets[chosen])
    row = (np.cumsum(has_trigger) - 1)[sentence[wanted]]
    shift = offsets[chosen[row]] - packed[row]
    starts, ends = found.starts[wanted] - shift, found.ends[wanted] - shift

    # No scope leaves its sentence or passes another cue.
    left = np.maximum(packed[row], np.append(0, ends[:-1]))
    right = np.minimum(packed[row + 1], np.append(starts[1:], packed[-1]))
    entries = _entries(text, kinds[wanted], starts, ends, left, right, ends == packed[row + 1])
    entries = entries[:, entries[2] < entries[3]]
    entries = entries[:, np.argsort(entries[0], kind="stable")]
    entries += (offsets[chosen] - packed[:-1])[row_of(packed, entries[0])]
    return entries


def _entries(
    text: Clauses, kinds: Ints, starts: Ints, ends: Ints, left: Ints, right: Ints, closes: Flags
) -> Ints:
    """Cues may reach from `left` to `right`. `closes` marks those that end a sentence."""
    helped = text.skip(starts, Role.HELPER, left)
    has_subject = (helped < starts) & (helped > left) & ~text.has(helped - 1, Role.THERE)
    is_last = closes | text.has(ends, Role.MARK) & (ends + 1 >= right)
    names_nothing = (ends == right) | text.has(ends, Role.LINK)
    is_predicate = has_subject & ~text.has(starts - 1, Role.MARK)
    looks_back = np.select(
        [kinds == cue for cue in (Cue.BEFORE, Cue.AFTER, Cue.EITHER, Cue.ANSWER, Cue.RESULT)],
        [
            has_subject & is_last & (ends - starts == 1),
            np.True_,
            is_predicate | names_nothing,
            has_subject,
            names_nothing,
        ],
        False,
    )

    ahead = np.flatnonzero(np.isin(kinds, [Cue.BEFORE, Cue.CLAUSE, Cue.EITHER]) & ~looks_back)
    first, limits = ends[ahead], np.minimum(right[ahead], ends[ahead] + _LONGEST_SCOPE)
    last = reach_forward(text, first, limits, kinds[ahead] == Cue.CLAUSE)
    last = last - (text.has(last - 1, Role.SEEN) & (last - first > 1))
    closed = closing_words(text, last, limits)
    closing = np.array([last, closed, first, last])[:, closed > last]

    taken = np.zeros(len(kinds) + 1, np.int64)
    taken[ahead + 1] = closed
    back = np.flatnonzero(looks_back)
    earliest = np.maximum.reduce([left[back], taken[back], helped[back] - _LONGEST_SCOPE])
    subject = reach_backward(text, helped[back], np.minimum(earliest, helped[back]))
    is_deniable = first_from(text.all(Role.TEST), subject) < helped[back]
    # "Hydronephrosis: negative" denies a finding, where "Lungs: negative" denies no lungs.
    is_deniable |= text.has(helped[back], Role.COLON) & text.has(helped[back] - 1, Role.LESION)
    subject_end = np.minimum(helped[back], first_from(fixed_ends(text), subject + 1))
    backward = np.array([helped[back], ends[back], subject, subject_end])

    joint = starts - text.has(starts - 1, Role.MARK)
    is_suffix = (kinds == Cue.SUFFIX) & (joint > np.maximum(left, taken[:-1]))
    return np.hstack(
        [
            np.array([starts[ahead], first, first, last]),
            closing,
            backward[:, is_deniable | (kinds[back] != Cue.RESULT)],
            np.array([joint, ends, joint - 1, joint])[:, is_suffix],
        ]
    )

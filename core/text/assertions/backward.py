"""The scopes of cues that follow their subject. Each rule gives the earliest start."""

import numpy as np

from ...arrays import Flags, Ints
from .clauses import LONGEST_SCOPE, find_joiners
from .cues import Cues, subject_ends
from .roles import Role, Words, first_from, last_before
from .rules import Side
from .status import Scopes


def reach_backward(text: Words, cues: Cues, others: Cues, walls: Ints, taken: Ints) -> Scopes:
    """`others` are all cues, and `taken` the ends of the scopes of denials that look forward."""
    ends = subject_ends(text, cues)
    between = cues.on(Side.BETWEEN)
    # "Opacity suggesting pneumonia has resolved" passes over a hedge, but "versus" stops at one.
    earlier = np.where(
        between,
        last_before(others.ends, cues.starts + 1),
        last_before(others.ends[others.deny], cues.starts + 1),
    )
    ends = np.maximum(ends, earlier)
    bracket = text.previous(Role.OPENING | Role.CLOSING, ends)
    starts = np.maximum.reduce(
        [
            text.previous(Role.END | Role.COLON, ends) + 1,
            np.where(text.has(bracket, Role.OPENING), bracket + 1, 0),
            last_before(taken, cues.starts + 1),
            earlier,
            ends - LONGEST_SCOPE,
        ]
    )
    starts = np.maximum(starts, _after_verb(text, cues, starts, ends))
    starts = np.maximum(starts, _last_item(text, starts, ends, between))
    starts = text.skip(np.minimum(starts, ends), Role.MARK | Role.JOINER, ends, 2)
    last = np.minimum(ends, first_from(walls, starts + 1))
    return Scopes(starts, last, cues.statuses, np.where(between, cues.starts, ends), cues.ends)


def _after_verb(text: Words, cues: Cues, starts: Ints, ends: Ints) -> Ints:
    """After an earlier verb only a new clause can hold the subject, so "there is a nodule not seen
    on this view" denies nothing. The verb of "the nodule that was seen" does not count."""
    verbs, relatives = text.all(Role.VERB), text.all(Role.RELATIVE)
    verb = last_before(verbs[~text.has(verbs - 1, Role.RELATIVE)], ends)
    clause = np.where(cues.on(Side.BETWEEN), verb, text.next(Role.COMMA | Role.AND, verb)) + 1
    that = last_before(relatives[~text.has(relatives + 1, Role.VERB)], ends) + 1
    return np.where(verb >= np.maximum(starts, that), clause, that)


def _last_item(text: Words, starts: Ints, ends: Ints, between: Flags) -> Ints:
    """In "mild edema, pneumothorax not seen" the subject is the last item alone, and in "edema,
    effusion and mass are absent" the whole list."""
    joiners = find_joiners(text, Role.COMMA | Role.AND | Role.WITH)
    commas = joiners[text.has(joiners, Role.COMMA) & ~text.has(joiners + 1, Role.RELATIVE)]
    comma = last_before(commas, ends - 1)
    is_list = (text.next(Role.AND | Role.OR, comma) < ends) & ~between
    is_list &= ~text.has(comma + 1, Role.AND) | (last_before(commas, comma) >= starts)
    # "Scarring with superimposed pneumonia not excluded".
    is_new = text.has(joiners + 1, Role.ADDED) | text.has(joiners - 1, Role.PREDICATE | Role.SEEN)
    turn = np.where(between, last_before(joiners, ends - 1), last_before(joiners[is_new], ends - 1))
    return np.asarray(np.maximum(np.where(is_list, 0, comma + 1), turn + 1))

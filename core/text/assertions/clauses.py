"""Where a sentence comes apart, whichever cue stands in it."""

import numpy as np

from ...arrays import Flags, Ints
from .roles import Role, Words

LONGEST_SCOPE = 80
"""In tokens. It matters only in text without full stops."""


def find_walls(text: Words) -> Ints:
    """Places that no scope passes, whatever its cue."""
    # "No change in the nodule" denies the change, but "no change in vision" names a symptom.
    changes = text.all(Role.CHANGE | Role.TREND) + 1
    changes = changes[text.has(changes - 1, Role.CHANGE) | text.has(changes, Role.PREPOSITION)]
    goes_on = text.has(changes, Role.COMMA | Role.OR | Role.AND | Role.SLASH)
    changes = changes[~goes_on & ~text.has(changes + 1, Role.SYMPTOM)]
    # "No calcification in the mass" takes the mass as given.
    articles = text.all(Role.DEFINITE)
    noun_ends = text.next(Role.LINK | Role.OR | Role.VERB | Role.END, articles + 1)
    is_given = text.next(Role.LESION, articles) < noun_ends
    is_given &= text.has(articles - 1, Role.PREPOSITION) & ~text.has(articles - 2, Role.EXISTENCE)
    return np.sort(np.concatenate([changes, articles[is_given] - 1]))


def find_joiners(text: Words, role: Role) -> Ints:
    """Commas and the like, but not inside a noun's description: "no acute, displaced fracture"."""
    joiners = text.all(role)
    describes = text.has(joiners - 1, Role.ADJECTIVE) & ~text.has(joiners - 1, Role.SEEN)
    # Not "on the left, ..." or "is enlarged, ...", where the noun came before.
    describes &= ~text.has(joiners - 2, Role.DEFINITE | Role.PREPOSITION | Role.VERB | Role.LESION)
    is_new = text.has(joiners + 1, Role.OPENS_ALWAYS) & ~text.has(joiners - 1, Role.OPENS_ALWAYS)
    is_new |= text.has(joiners, Role.WITH) | text.has(joiners + 1, Role.LINK)
    return joiners[~describes | is_new]


def find_turns(text: Words) -> tuple[Ints, Ints]:
    """The joiners after which a new statement begins: for sure, and unless an "or" follows."""
    joiners = find_joiners(text, Role.JOINER)
    first, is_comma = joiners + 1, text.has(joiners, Role.COMMA)
    always = text.has(first, Role.OPENS_ALWAYS) | text.has(joiners - 1, Role.SEEN)
    # "No mass and a small cyst", but "no connection with the colon".
    is_object = text.has(joiners, Role.WITH) & text.has(first, Role.DEFINITE)
    always |= text.has(first, Role.OPENER) & ~is_comma & ~is_object

    ends = text.next(Role.JOINER | Role.END | Role.VERB | Role.OR, first)
    unless_or = text.has(first, Role.OPENS_UNLESS_OR) | _is_measured(text, first, ends)
    unless_or |= text.has(first, Role.OPENS_IF_LAST) & ~_list_goes_on(text, first, ends)
    last = text.skip(ends, Role.MARK, first, 1) - 1
    has_predicate = text.has(last, Role.PREDICATE) & (last > first) & ~text.has(joiners, Role.DASH)
    return joiners[always], joiners[unless_or & is_comma | has_predicate]


def _is_measured(text: Words, starts: Ints, ends: Ints) -> Flags:
    """What has a size is there: "shift of 5 mm". A threshold is no size: "node over 10 mm"."""
    return text.next(Role.UNIT, starts) < np.minimum(ends, text.next(Role.COMPARISON, starts))


def _list_goes_on(text: Words, starts: Ints, ends: Ints) -> Flags:
    """As after "large effusion" in "large effusion, mass" and "large effusion/mass"."""
    has_next = text.has(ends, Role.COMMA) & ~text.has(ends + 1, Role.OPENER)
    return has_next | (text.next(Role.SLASH, starts) < ends)

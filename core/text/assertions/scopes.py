"""How far a cue reaches. A scope starts beside its cue, and each rule may cut it shorter:

    No effusion or bleeding in the mass, heart is enlarged but stable.
       ---------------------------------------------------      "but" is a stop
       --------------------------------                         "heart is" has its own subject
       --------------------                                     "the mass" is taken as given

The shortest wins, so the effusion and the bleeding are absent and the mass is present. The rules
are in forward.py and backward.py. Each runs on all cues at once: `text.next(Role.VERB, starts)` is,
for every scope, the position of the first verb from its start on.
"""

from dataclasses import replace

import numpy as np

from ...arrays import Flags, Ints, offsets_of, ranges
from .backward import reach_backward
from .clauses import LONGEST_SCOPE, find_walls
from .cues import FORWARD, Cues
from .forward import reach_forward
from .roles import Role, Words, first_from
from .rules import Side
from .status import Scopes, Status

_HEADING_WORDS = 4


def find_scopes(text: Words, cues: Cues, sentence_offsets: Ints, meanings: Ints) -> Scopes:
    walls = find_walls(text)
    ahead = reach_forward(text, cues[cues.on(*FORWARD)], cues, walls)
    taken = np.sort(ahead.ends[ahead.statuses == Status.ABSENT])
    back = reach_backward(text, cues[cues.on(Side.AFTER, Side.BETWEEN)], cues, walls, taken)
    suffixed = _last_word(text, cues[cues.on(Side.SUFFIX)])
    around = _around(text, cues[cues.on(Side.ANYWHERE)])
    scopes = Scopes.joined(ahead, back, suffixed, around, _headings(text, ahead, meanings))
    return scopes[~_is_on_the_other_side(text, scopes, sentence_offsets)]


def _is_on_the_other_side(text: Words, scopes: Scopes, sentence_offsets: Ints) -> Flags:
    """There is an effusion in "no effusion on the right, small on the left"."""
    sides = text.all(Role.SIDE)
    unnamed = text.has(sides - 1, Role.DEFINITE) & text.has(sides - 2, Role.PREPOSITION)
    unnamed &= text.has(sides - 3, Role.DEGREE) & text.has(sides - 4, Role.JOINER | Role.END)
    other = first_from(sides[unnamed], scopes.cue_ends)
    follows: Flags = other < first_from(sentence_offsets, scopes.cue_ends + 1)
    # Only the last denial before it, and only of one thing.
    follows &= text.next(Role.LESION, scopes.ends) > other
    follows &= text.next(Role.COMMA | Role.OR, scopes.starts) >= scopes.ends
    return follows & np.equal(scopes.statuses, Status.ABSENT)


def _around(text: Words, cues: Cues) -> Scopes:
    starts = np.maximum(text.previous(Role.END, cues.starts) + 1, cues.starts - LONGEST_SCOPE)
    ends = np.minimum(text.next(Role.END, cues.ends), cues.ends + LONGEST_SCOPE)
    return Scopes(starts, ends, cues.statuses, cues.starts, cues.ends)


def _last_word(text: Words, suffixes: Cues) -> Scopes:
    """The "pain" of "pain-free"."""
    joint = suffixes.starts - text.has(suffixes.starts - 1, Role.DASH)
    word = joint - ~text.has(joint - 1, Role.END | Role.MARK)
    return Scopes(word, joint, suffixes.statuses, joint, suffixes.ends)


def _headings(text: Words, ahead: Scopes, meanings: Ints) -> Scopes:
    """A heading that its text repeats, as in "Effusion: no pleural effusion", shares its status."""
    colon = text.previous(Role.COLON, ahead.starts)
    first = text.previous(Role.END | Role.COLON | Role.COMMA, colon) + 1
    # Not after a description: "Effusion: small, no loculated fluid".
    between = Role.END | Role.COMMA | Role.WITH | Role.AND | Role.DEGREE
    is_near = text.previous(between, ahead.starts) < colon
    chosen = np.flatnonzero(
        is_near & (colon - first <= _HEADING_WORDS) & ~text.has(colon - 1, Role.HEADING)
    )
    ahead, first, colon = ahead[chosen], first[chosen], colon[chosen]
    lengths = ahead.ends - ahead.starts
    said, heading = (meanings[text.at(at)] for at in (ranges(ahead.starts, ahead.ends), colon - 1))
    repeats = said == np.repeat(heading, lengths)
    repeated = np.logical_or.reduceat(repeats, offsets_of(lengths)[:-1])
    return replace(ahead, starts=first, ends=colon)[repeated]

"""How far a cue reaches. Each rule runs on all cues at once.

A scope starts beside its cue, and each rule may cut it shorter:

    No effusion, pneumothorax or bleeding in the mass, heart is enlarged but stable.
       |----------------------------------------------------------------|   "but" is a stop
       |----------------------------------|                                 "the mass" is given

Had the mass not ended it, the comma would have: "heart is" has a subject and a verb of its own.
"""

from dataclasses import replace

import numpy as np

from ...arrays import Flags, Ints, offsets_of, ranges
from .cues import FORWARD, Cues, subject_ends
from .roles import FAR, Role, Words, first_from, last_before
from .rules import Side
from .status import Scopes, Status

_LONGEST = 80
"""In tokens. It matters only in text without full stops."""


def find_scopes(text: Words, cues: Cues) -> Scopes:
    walls = _walls(text)
    ahead = _forward(text, cues[cues.on(*FORWARD)], cues, walls)
    taken = np.sort(ahead.ends[ahead.statuses == Status.ABSENT])
    back = _backward(text, cues[cues.on(Side.AFTER, Side.BETWEEN)], cues, walls, taken)
    suffixes = cues[cues.on(Side.SUFFIX)]
    joint = suffixes.starts - text.has(suffixes.starts - 1, Role.DASH)
    word = joint - ~text.has(joint - 1, Role.END | Role.MARK)
    suffixed = Scopes(word, joint, suffixes.statuses, joint, suffixes.ends)
    return Scopes.joined(ahead, back, suffixed, _headings(text, ahead))


def _headings(text: Words, ahead: Scopes) -> Scopes:
    """A heading that its text repeats, as in "Effusion: no pleural effusion", shares its status."""
    colon = text.previous(Role.COLON, ahead.starts)
    first = text.previous(Role.END | Role.COLON | Role.COMMA, colon) + 1
    is_near = text.previous(Role.END, ahead.starts) < colon
    chosen = np.flatnonzero(is_near & (colon - first <= 4) & ~text.has(colon - 1, Role.HEADING))
    ahead, first, colon = ahead[chosen], first[chosen], colon[chosen]
    lengths = ahead.ends - ahead.starts
    repeats = text.at(ranges(ahead.starts, ahead.ends)) == np.repeat(text.at(colon - 1), lengths)
    repeated = np.logical_or.reduceat(repeats, offsets_of(lengths)[:-1])
    return replace(ahead, starts=first, ends=colon)[repeated]


def _forward(text: Words, cues: Cues, others: Cues, walls: Ints) -> Scopes:
    limits = np.minimum(text.next(Role.END, cues.ends), cues.ends + _LONGEST)
    limits = np.minimum(limits, _next_cue(text, cues, others))
    starts = text.skip(cues.ends, Role.EMPHASIS, limits, 2)
    ends = np.minimum(limits, first_from(walls, starts + 1))
    for rule in (_punctuation, _technique, _resumption, _object):
        ends = np.minimum(ends, rule(text, cues, starts))
    ends = _before_verb(text, cues, others, starts, ends)
    ends = np.minimum(ends, _new_statement(text, cues, starts, ends))
    ends = text.skip(ends, Role.MARK | Role.JOINER, starts, 2)
    ends = ends - (text.has(ends - 1, Role.SEEN) & (ends - starts > 1))
    # The "is seen" of "no effusion is seen" is the cue's second half.
    closed = np.minimum(_closing_words(text, ends), limits)
    halves = Scopes(starts, ends, cues.statuses, ends, closed)[closed > ends]
    return Scopes.joined(Scopes(starts, ends, cues.statuses, cues.starts, starts), halves)


def _next_cue(text: Words, cues: Cues, others: Cues) -> Ints:
    """A denial always ends a scope. A hedge lies inside it, as in "no opacity concerning for
    pneumonia", unless it begins a new thought: "no volume loss, concerning for pneumonia"."""
    before = text.skip(others.starts, Role.HELPER, others.starts - 1, 1) - 1
    is_new = text.has(others.starts - 1, Role.JOINER | Role.OPENING) | text.has(before, Role.COMMA)
    ends = first_from(others.starts[others.deny | is_new], cues.ends)
    # "Opacity without volume loss concerning for pneumonia" goes back to the opacity.
    of_lesion = text.has(cues.starts, Role.WITHOUT) & text.has(cues.starts - 1, Role.LESION)
    # "No pain due to the fracture".
    causes = others.starts[(others.statuses == Status.PRESENT) & text.has(others.ends - 1, Role.TO)]
    return np.select(
        [of_lesion, cues.deny],
        [first_from(others.starts, cues.ends), np.minimum(ends, first_from(causes, cues.ends))],
        ends,
    )


def _walls(text: Words) -> Ints:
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


def _punctuation(text: Words, cues: Cues, starts: Ints) -> Ints:
    """A heading's colon, the bracket around the cue, or the full stop of "image no. 5"."""
    bracket = text.next(Role.OPENING | Role.CLOSING, starts)
    ends = np.where(text.has(bracket, Role.CLOSING), bracket, FAR)
    # "Differential includes: ..." and "none of the following: ..." lead up to their colon.
    colon = text.next(Role.COLON, starts)
    leads_up = (colon <= starts + 2 * ~cues.deny) | text.has(colon - 1, Role.VERB)
    ends = np.minimum(ends, np.where(leads_up, text.next(Role.COLON, colon + 1), colon))
    is_cut = text.has(starts, Role.FULL_STOP | Role.COMMA) & ~cues.on(Side.BETWEEN)
    return np.where(is_cut, starts, ends)


def _technique(text: Words, cues: Cues, starts: Ints) -> Ints:
    """ "CT without contrast" says nothing of what the scan found."""
    agent = text.next(Role.CONTRAST, starts)
    is_technique = text.has(cues.starts, Role.WITHOUT) & (agent < starts + 4)
    return np.where(is_technique & ~text.has(agent + 1, Role.BEHAVIOUR), agent + 1, FAR)


def _resumption(text: Words, cues: Cues, starts: Ints) -> Ints:
    """ "Mass without calcification measuring 3 cm" goes back to the mass."""
    word = text.next(Role.RESUMES, starts + 1)
    is_threshold = text.next(Role.COMPARISON, word) <= word + 2  # no nodes measuring over 1 cm
    return np.where(cues.deny & ~is_threshold, word, FAR)


def _object(text: Words, cues: Cues, starts: Ints) -> Ints:
    """ "Does not pass the mass" and "not advanced beyond a stenosis" deny only the verb."""
    word = text.next(Role.ARTICLE | Role.DEFINITE | Role.PREPOSITION, starts + 1)
    return np.where(cues.on(Side.BEFORE_A_VERB), word, FAR)


def _before_verb(text: Words, cues: Cues, others: Cues, starts: Ints, ends: Ints) -> Ints:
    """A verb ends the scope. If it has a subject of its own, that lies outside too."""
    verb = text.next(Role.VERB, starts + 1)
    is_own = cues.on(Side.BEFORE_A_CLAUSE) & (verb < text.next(Role.COMMA | Role.AND, starts))
    verb = np.where(is_own, text.next(Role.VERB, text.skip(verb + 1, Role.HELPER, ends)), verb)
    # In "no effusion, pneumonia not excluded", the next cue does a verb's work.
    verb = np.minimum(verb, first_from(others.starts[others.on(Side.AFTER)], starts + 1))

    joiner = last_before(_joiners(text, Role.COMMA | Role.AND), verb)
    has_subject = (verb <= ends) & (joiner > starts) & (text.next(Role.OR, joiner) > verb)
    # "No mass and cyst are seen" and "no mass, cyst, stone is seen" are lists to the end.
    commas = text.all(Role.COMMA)
    is_list = commas.searchsorted(verb) - commas.searchsorted(starts) != 1
    is_list &= ~text.has(joiner - 1, Role.COMMA) & ~text.has(joiner - 1, Role.SEEN)
    has_subject &= ~(is_list & (_closing_words(text, verb) > verb))
    return np.where(has_subject, joiner, np.minimum(ends, verb))


def _new_statement(text: Words, cues: Cues, starts: Ints, ends: Ints) -> Ints:
    """ "No effusion, mild edema" turns to a new finding, where "no effusion, edema" is a list."""
    joiners = _joiners(text, Role.JOINER)
    first = joiners + 1
    item_ends = text.next(Role.JOINER | Role.END | Role.VERB | Role.OR, first)
    last = text.skip(item_ends, Role.MARK, first, 1) - 1
    is_measured = text.next(Role.UNIT, first) < np.minimum(
        item_ends, text.next(Role.COMPARISON, first)
    )
    goes_on = text.has(item_ends, Role.COMMA) & ~text.has(item_ends + 1, Role.OPENER)
    goes_on |= text.next(Role.SLASH, first) < item_ends
    always = text.has(first, Role.OPENS_ALWAYS) | text.has(joiners - 1, Role.SEEN)
    always |= text.has(first, Role.OPENER) & ~text.has(joiners, Role.COMMA)
    unless_or = (
        text.has(first, Role.OPENS_UNLESS_OR) | text.has(first, Role.OPENS_IF_LAST) & ~goes_on
    )
    unless_or |= is_measured & text.has(joiners, Role.COMMA)
    unless_or |= text.has(last, Role.PREDICATE) & (last > first) & ~text.has(joiners, Role.DASH)

    after_or = np.maximum(starts, text.previous(Role.OR, ends))
    turns = np.minimum(
        first_from(joiners[always], starts), first_from(joiners[unless_or], after_or)
    )
    # A differential lists findings of any size: "may represent scarring, mild edema".
    is_differential = cues.on(Side.BEFORE_A_CLAUSE) & (cues.statuses == Status.UNCERTAIN)
    is_size = text.has(joiners, Role.COMMA) & text.has(first, Role.ADJECTIVE)
    return np.where(
        is_differential, first_from(joiners[(always | unless_or) & ~is_size], starts), turns
    )


def _joiners(text: Words, role: Role) -> Ints:
    """Not those between adjectives: "no acute, displaced fracture", "small and large bowel"."""
    joiners = text.all(role)
    pairs = text.has(joiners - 1, Role.ADJECTIVE) & text.has(joiners + 1, Role.ADJECTIVE)
    return joiners[~pairs | text.has(joiners - 2, Role.DEFINITE | Role.VERB)]


def _closing_words(text: Words, ends: Ints) -> Ints:
    """The end of the "is seen" that follows a scope, or the scope's own end if there is none."""
    word = text.skip(ends, Role.HELPER, ends + 3, 3)
    return np.where(text.has(word, Role.SEEN), word + 1, ends)


def _backward(text: Words, cues: Cues, others: Cues, walls: Ints, taken: Ints) -> Scopes:
    """`taken` are the ends of the denials that look forward."""
    ends = subject_ends(text, cues)
    between = cues.on(Side.BETWEEN)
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
            ends - _LONGEST,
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
    joiners = _joiners(text, Role.COMMA | Role.AND | Role.WITH)
    commas = joiners[text.has(joiners, Role.COMMA) & ~text.has(joiners + 1, Role.RELATIVE)]
    comma = last_before(commas, ends - 1)
    is_list = (text.next(Role.AND | Role.OR, comma) < ends) & ~between
    is_list &= ~text.has(comma + 1, Role.AND) | (last_before(commas, comma) >= starts)
    # "Scarring with superimposed pneumonia not excluded".
    is_new = text.has(joiners + 1, Role.ADDED) | text.has(joiners - 1, Role.PREDICATE | Role.SEEN)
    turn = np.where(between, last_before(joiners, ends - 1), last_before(joiners[is_new], ends - 1))
    return np.maximum(np.where(is_list, 0, comma + 1), turn + 1)

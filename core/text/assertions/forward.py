"""The scopes of cues that stand before what they speak of. Each rule gives the latest end."""

import numpy as np

from ...arrays import Ints
from .clauses import LONGEST_SCOPE, find_joiners, find_turns
from .cues import Cues
from .roles import FAR, Role, Words, first_from, last_before
from .rules import Side
from .status import Scopes, Status


def reach_forward(text: Words, cues: Cues, others: Cues, walls: Ints) -> Scopes:
    """`others` are all the cues of the text, these among them."""
    limits = np.minimum(text.next(Role.END, cues.ends), cues.ends + LONGEST_SCOPE)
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
    before = others.starts - 1
    is_new = text.has(before, Role.JOINER | Role.OPENING)
    is_new |= text.has(before, Role.HELPER) & text.has(before - 1, Role.COMMA)  # ", very likely"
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
    """A "CT without contrast" says nothing of what the scan found."""
    agent = text.next(Role.CONTRAST, starts)
    is_technique = text.has(cues.starts, Role.WITHOUT) & (agent < starts + 4)
    return np.where(is_technique & ~text.has(agent + 1, Role.BEHAVIOUR), agent + 1, FAR)


def _resumption(text: Words, cues: Cues, starts: Ints) -> Ints:
    """In "mass without calcification measuring 3 cm", it is the mass that measures."""
    word = text.next(Role.RESUMES, starts + 1)
    is_threshold = text.next(Role.COMPARISON, word) <= word + 2  # no nodes measuring over 1 cm
    return np.where(cues.deny & ~is_threshold, word, FAR)


def _object(text: Words, cues: Cues, starts: Ints) -> Ints:
    """Only the verb is denied in "does not pass the mass" and "not advanced beyond a stenosis"."""
    word = text.next(Role.ARTICLE | Role.DEFINITE | Role.PREPOSITION, starts + 1)
    comma = text.next(Role.COMMA, starts)
    is_list = text.next(Role.OR, comma) < np.minimum(word, text.next(Role.END, starts))
    return np.where(
        cues.on(Side.BEFORE_A_VERB), np.where(is_list, word, np.minimum(word, comma)), FAR
    )


def _before_verb(text: Words, cues: Cues, others: Cues, starts: Ints, ends: Ints) -> Ints:
    """A verb ends the scope. If it has a subject of its own, that lies outside too."""
    verb = text.next(Role.VERB, starts + 1)
    is_own = cues.on(Side.BEFORE_A_CLAUSE) & (verb < text.next(Role.COMMA | Role.AND, starts))
    verb = np.where(is_own, text.next(Role.VERB, text.skip(verb + 1, Role.HELPER, ends)), verb)
    # In "no effusion, pneumonia not excluded", the next cue does a verb's work.
    verb = np.minimum(verb, first_from(others.starts[others.on(Side.AFTER)], starts + 1))

    joiner = last_before(find_joiners(text, Role.COMMA | Role.AND), verb)
    has_subject = (verb <= ends) & (joiner > starts) & (text.next(Role.OR, joiner) > verb)
    # "No mass and cyst are seen" and "no mass, cyst, stone is seen" are lists to the end.
    commas = text.all(Role.COMMA)
    is_list = commas.searchsorted(verb) - commas.searchsorted(starts) != 1
    is_list &= ~text.has(joiner - 1, Role.COMMA) & ~text.has(joiner - 1, Role.SEEN)
    has_subject &= ~(is_list & (_closing_words(text, verb) > verb))
    return np.where(has_subject, joiner, np.minimum(ends, verb))


def _new_statement(text: Words, cues: Cues, starts: Ints, ends: Ints) -> Ints:
    """The text turns in "no effusion, mild edema", where "no effusion, edema" is a list."""
    always, unless_or = find_turns(text)
    after_or = np.maximum(starts, text.previous(Role.OR, ends))
    turn = np.minimum(first_from(always, starts), first_from(unless_or, after_or))
    # A differential lists findings of any size: "may represent scarring, mild edema".
    turns = np.sort(np.concatenate([always, unless_or]))
    turns = turns[~(text.has(turns, Role.COMMA) & text.has(turns + 1, Role.ADJECTIVE))]
    is_differential = cues.on(Side.BEFORE_A_CLAUSE) & (cues.statuses == Status.UNCERTAIN)
    return np.where(is_differential, first_from(turns, starts), turn)


def _closing_words(text: Words, ends: Ints) -> Ints:
    """The end of the "is seen" that follows a scope, or the scope's own end if there is none."""
    word = text.skip(ends, Role.HELPER, ends + 3, 3)
    return np.where(text.has(word, Role.SEEN), word + 1, ends)

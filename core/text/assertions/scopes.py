"""How far a trigger reaches. Each rule runs on all triggers at once."""

import numpy as np

from ...arrays import Flags, Ints
from .roles import Clauses, Role, first_from, last_before


def reach_forward(text: Clauses, starts: Ints, limits: Ints, over_verbs: Flags) -> Ints:
    """Where the scopes that begin at `starts` end, at the latest at `limits`."""
    ends = np.minimum(limits, first_from(fixed_ends(text), starts + 1))
    ends = np.where(text.has(starts, Role.PAUSE), starts, ends)  # "image no. 5"

    bracket = first_from(text.all(Role.BRACKET), starts)
    ends = np.where(text.has(bracket, Role.CLOSING), np.minimum(ends, bracket), ends)

    # "CT without contrast" says nothing of what the scan found.
    agent = first_from(text.all(Role.CONTRAST), starts)
    is_technique = text.has(starts - 1, Role.WITHOUT) & (agent < starts + 4)
    is_technique &= ~text.has(agent + 1, Role.BEHAVIOUR)
    ends = np.where(is_technique, np.minimum(ends, agent + 1), ends)

    # A verb ends the scope. If it has a subject of its own, that lies outside too.
    verb = np.where(over_verbs, ends + 1, first_from(text.all(Role.VERB), starts + 1))
    ors = text.all(Role.OR)
    joiner = last_before(text.all(Role.COMMA | Role.AND), verb)
    has_verb = verb <= ends
    ends = np.minimum(ends, verb)
    own_subject = has_verb & ~over_verbs & (joiner > starts) & (first_from(ors, joiner) > verb)
    after_comma = text.has(joiner, Role.COMMA) | text.has(joiner - 1, Role.COMMA)
    own_subject &= after_comma | (closing_words(text, ends, limits) == ends)
    ends = np.where(own_subject, joiner, ends)

    # "No effusion, mild oedema" turns to a new finding, unless an "or" shows that it is a list.
    turn = first_from(_turns(text), np.maximum(starts, last_before(ors, ends)))
    ends = np.minimum(ends, turn)
    comma_and = last_before(text.all(Role.COMMA), ends)
    is_new = (comma_and > starts) & text.has(comma_and + 1, Role.WITH)
    ends = np.where(is_new, comma_and, ends)
    return text.skip(ends, Role.MARK | Role.JOINER, starts, 2)


def closing_words(text: Clauses, ends: Ints, limits: Ints) -> Ints:
    """The end of the "is seen" that follows a scope, or the scope's own end if there is none."""
    word = text.skip(ends, Role.HELPER, limits, 3)
    return np.where(text.has(word, Role.SEEN) & (word < limits), word + 1, ends)


def reach_backward(text: Clauses, ends: Ints, limits: Ints) -> Ints:
    """Where the subjects that end at `ends` begin, at the earliest at `limits`."""
    starts = np.maximum(limits, last_before(text.all(Role.COLON | Role.THAT), ends) + 1)
    bracket = last_before(text.all(Role.BRACKET), ends)
    starts = np.where(text.has(bracket, Role.CLOSING), starts, np.maximum(starts, bracket + 1))

    # After an earlier verb only a new clause can hold the subject: "there is a nodule not seen
    # on this view" negates nothing.
    verb = last_before(text.all(Role.VERB), ends)
    clause = first_from(text.all(Role.COMMA | Role.AND), verb) + 1
    starts = np.where(verb >= starts, np.minimum(clause, ends), starts)

    comma = last_before(text.all(Role.COMMA), ends - 1)
    is_list = first_from(text.all(Role.AND | Role.OR), comma) < ends
    is_list &= ~text.has(comma + 1, Role.AND) | (last_before(text.all(Role.COMMA), comma) >= starts)
    starts = np.where(is_list, starts, np.maximum(starts, comma + 1))
    return text.skip(starts, Role.MARK | Role.JOINER, ends, 2)


def _turns(text: Clauses) -> Ints:
    joiners = text.all(Role.JOINER)
    pairs_adjectives = text.has(joiners - 1, Role.OPENER)  # "no small and large bowel dilatation"
    return joiners[text.has(joiners + 1, Role.OPENER) & ~pairs_adjectives]


def fixed_ends(text: Clauses) -> Ints:
    """Places that no scope passes, whatever its trigger."""
    headings = text.all(Role.COLON)
    # "No change in the nodule" denies the change, but "no change in vision" names a symptom.
    changes = text.all(Role.CHANGE | Role.TREND) + 1
    changes = changes[text.has(changes - 1, Role.CHANGE) | text.has(changes, Role.LINK)]
    changes = changes[~text.has(changes, Role.CARRIES_ON) & ~text.has(changes + 1, Role.SYMPTOM)]
    # "No calcification in the mass" takes the mass as given.
    articles = text.all(Role.DEFINITE)
    is_given = text.has(articles + 1, Role.LESION)
    is_given |= text.has(articles + 2, Role.LESION) & ~text.has(articles + 1, Role.LINK)
    given = articles[is_given & text.has(articles - 1, Role.LINK)] - 1
    return np.sort(np.concatenate([headings, changes, given]))

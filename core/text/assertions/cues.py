"""Finds the cues in sentences, and settles which way each one looks."""

from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Flags, Ints, ranges
from .roles import GAP, Role, Vocabulary, Words
from .rules import Side, cue_book
from .status import Status

FORWARD = (Side.BEFORE, Side.BEFORE_A_VERB, Side.BEFORE_A_CLAUSE, Side.BETWEEN)


@dataclass(frozen=True, eq=False, repr=False)
class Cues:
    """One entry a cue, in the order of the text."""

    starts: Ints
    ends: Ints
    statuses: Ints
    sides: Ints

    def __getitem__(self, chosen: Flags) -> "Cues":
        return Cues(*(column[chosen] for column in vars(self).values()))

    def on(self, *sides: Side) -> Flags:
        return np.isin(self.sides, sides)

    @property
    def deny(self) -> Flags:
        return np.equal(self.statuses, Status.ABSENT)


def find_cues(ids: Ints, offsets: Ints, vocabulary: Vocabulary) -> tuple[Cues, Words]:
    """The cues, none of them left on EITHER side, and the words with each stop made a GAP."""
    book = cue_book()
    found = book.find(ids, vocabulary.symbols, offsets)
    cues = Cues(found.starts, found.ends, book.statuses[found.phrases], book.sides[found.phrases])
    written = Words(ids, vocabulary.roles)
    restarts = _restarts(written, cues)
    stops, ids = cues[cues.on(Side.STOP)], vocabulary.lower_case[ids]
    ids[np.append(restarts, ranges(stops.starts, stops.ends))] = GAP
    text, cues = Words(ids, vocabulary.roles), cues[~cues.on(Side.STOP)]
    cues = cues[~_is_idle(text, cues)]
    cues = _with_brackets(text, written, cues, _sides(text, cues))
    return _with_inferences(text, cues), text


def _restarts(written: Words, cues: Cues) -> Ints:
    """Where an export has lost a line break: "No pneumothorax Small effusion"."""
    words = written.all(Role.CAPITALISED)
    words = words[written.has(words, Role.OPENER) & written.has(words - 1, Role.LESION)]
    return np.setdiff1d(words[written.has(words - 1, Role.LOWER_CASE)], cues.starts)


def _is_idle(text: Words, cues: Cues) -> Flags:
    """Words that are cues elsewhere, but not here."""
    before, after = cues.starts - 1, cues.ends
    is_suffix = text.has(before, Role.BEFORE_FREE) & ~text.has(after, Role.AFTER_FREE)
    # In "could not be excluded", "could" is only part of the verb.
    leads_on = np.append(cues.starts[1:], -1) == after
    leads_on &= np.roll(cues.statuses, -1) != Status.PRESENT
    is_hedge = (cues.statuses == Status.UNCERTAIN) & cues.on(Side.BEFORE_A_CLAUSE)
    # Phrases skip a word such as "CT", which must not make "[CT]" an empty box.
    is_aside = text.has(cues.starts, Role.OPENING) & ~text.has(cues.starts + 1, Role.MARK)
    idle: Flags = cues.on(Side.SUFFIX) & cues.deny & ~is_suffix | is_hedge & leads_on | is_aside
    return idle


def _sides(text: Words, cues: Cues) -> Ints:
    """Settles the cues that can stand on either side. STOP is for those that speak of nothing."""
    starts, after = cues.starts, cues.ends
    helped = subject_ends(text, cues)
    has_subject = (helped < starts) & ~text.has(helped - 1, Role.END | Role.THERE)
    is_last = text.has(after, Role.MARK) & text.has(after + 1, Role.END)
    is_last |= text.has(after, Role.END) & text.has(starts - 1, Role.MARK)
    names_nothing = text.has(after, Role.END | Role.LINK) & ~text.has(after, Role.ARTICLE)
    names_nothing &= ~(text.has(after, Role.COLON) & text.has(starts - 1, Role.END))  # Absent: mass
    is_predicate = has_subject & ~text.has(starts - 1, Role.MARK) & cues.deny
    is_predicate &= ~text.has(after, Role.LESION | Role.ADJECTIVE)

    is_short = after - starts == 1
    is_question = text.has(starts, Role.QUESTION) & text.has(after, Role.END | Role.CLOSING)
    # "Hydronephrosis: negative" denies a finding, where "Lungs: negative" denies no lungs.
    has_result = text.previous(Role.TEST, starts) > text.previous(Role.END | Role.COMMA, starts)
    has_result |= text.has(helped - 1, Role.LESION)
    opens = text.has(starts - 1, Role.END | Role.MARK | Role.AND) & ~text.has(starts - 1, Role.DASH)
    names_finding = text.next(Role.LESION | Role.TEST, after) < np.minimum(
        after + 3, text.next(Role.END | Role.LINK, after)
    )
    rules = [
        (is_question, Side.AFTER),  # pneumonia?
        (cues.on(Side.BEFORE, Side.BEFORE_A_VERB) & has_subject & is_last & is_short, Side.AFTER),
        (cues.on(Side.EITHER) & (is_predicate | names_nothing), Side.AFTER),
        (cues.on(Side.EITHER), Side.BEFORE),
        (cues.on(Side.AFTER) & text.has(after, Role.ARTICLE | Role.EMPHASIS), Side.BEFORE),
        (cues.on(Side.ANSWER) & has_subject, Side.AFTER),
        (cues.on(Side.RESULT) & names_nothing & has_result, Side.AFTER),
        (cues.on(Side.RESULT) & opens & names_finding, Side.BEFORE),  # negative acute fracture
        (cues.on(Side.ANSWER, Side.RESULT), Side.STOP),
    ]
    return np.select([test for test, _ in rules], [side for _, side in rules], cues.sides)


def _with_brackets(text: Words, written: Words, cues: Cues, sides: Ints) -> Cues:
    """A cue alone in brackets speaks of what is outside: "mass (resolved)", "(?) pneumonia"."""
    is_alone = text.has(cues.starts - 1, Role.OPENING) & text.has(cues.ends, Role.CLOSING)
    is_alone &= cues.on(Side.AFTER, Side.EITHER, Side.ANSWER) | text.has(cues.starts, Role.QUESTION)
    is_alone &= ~text.has(cues.ends - 1, Role.SEEN)  # "(not shown)" speaks of a picture
    leads = ~text.has(cues.ends + 1, Role.END | Role.LINK | Role.OR)
    leads &= ~written.has(cues.ends + 1, Role.CAPITALISED) & ~text.has(cues.starts - 2, Role.LESION)
    sides = np.where(is_alone, np.where(leads, Side.BEFORE, Side.AFTER), sides)
    return Cues(cues.starts - is_alone, cues.ends + is_alone, cues.statuses, sides)


def _with_inferences(text: Words, cues: Cues) -> Cues:
    """In "no edema is seen to suggest a tear", the denial passes on to the tear."""
    follows_denial = np.roll(cues.deny, 1)
    follows_denial &= np.append(-1, cues.starts[:-1]) > text.previous(Role.END, cues.starts)
    inferences = cues.on(Side.INFERENCE)
    return replace(
        cues,
        statuses=np.where(inferences & follows_denial, Status.ABSENT, cues.statuses),
        sides=np.where(inferences, Side.BEFORE, cues.sides),
    )


def subject_ends(text: Words, cues: Cues) -> Ints:
    """Where the words before each cue end, without the "has now" of "has now resolved"."""
    return text.skip(cues.starts, Role.HELPER, text.previous(Role.END, cues.starts) + 1)

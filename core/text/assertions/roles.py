"""The little grammar that a scope depends on: what each word can do in a sentence."""

from dataclasses import dataclass
from enum import IntFlag, auto
from functools import cache

import numpy as np

from ...arrays import Flags, Ints, offsets_of, ranges
from ..words.clinical_words import FUNCTION_WORDS
from ..words.scan import Scan
from .rules import cue_book, echoes, word_lists

GAP = -1
"""The id of a token that no scope passes: one after each sentence, and in place of each stop."""
FAR = np.iinfo(np.int32).max
"""The position of something that never comes."""


class Role(IntFlag):
    # The lists of words.toml, which explains them.
    LESION = auto()
    HEADING = auto()
    ADJECTIVE = auto()
    OPENS_ALWAYS = auto()
    OPENS_UNLESS_OR = auto()
    OPENS_IF_LAST = auto()
    ADDED = auto()
    PREDICATE = auto()
    VERB = auto()
    HELPER = auto()
    SEEN = auto()
    EMPHASIS = auto()
    PREPOSITION = auto()
    LINK = auto()
    CHANGE = auto()
    TREND = auto()
    SYMPTOM = auto()
    EXISTENCE = auto()
    RESUMES = auto()
    UNIT = auto()
    COMPARISON = auto()
    DEGREE = auto()
    SIDE = auto()
    MODALITY = auto()
    TEST = auto()
    SCALE = auto()
    BEFORE_FREE = auto()
    AFTER_FREE = auto()
    CONTRAST = auto()
    BEHAVIOUR = auto()
    DEFINITE = auto()
    RELATIVE = auto()
    THERE = auto()
    TO = auto()
    ARTICLE = auto()
    YES_OR_NO = auto()
    LEADS_TO_LIST = auto()
    WITHOUT = auto()
    WITH = auto()
    AND = auto()
    OR = auto()
    # Punctuation and numbers.
    MARK = auto()
    COMMA = auto()
    FULL_STOP = auto()
    COLON = auto()
    DASH = auto()
    SLASH = auto()
    QUESTION = auto()
    OPENING = auto()
    CLOSING = auto()
    LEADER = auto()
    DIVIDER = auto()
    NUMBER = auto()
    CAPITALISED = auto()
    LOWER_CASE = auto()
    END = auto()
    """The role of a GAP."""

    JOINER = COMMA | DASH | AND | WITH
    OPENER = OPENS_ALWAYS | OPENS_UNLESS_OR | OPENS_IF_LAST


_MARKS = {
    Role.COMMA: ",",
    Role.FULL_STOP: ".",
    Role.COLON: ":",
    Role.DASH: "-–",
    Role.SLASH: "/",
    Role.QUESTION: "?",
    Role.DIVIDER: ";|",
    Role.OPENING: "([",
    Role.CLOSING: ")]",
}
_SHAPES = {
    r"^[^\pL\pN]+$": Role.MARK | Role.LINK,
    r"^([:=?|_…—–→>-]|[._]{2,})+$": Role.LEADER,
    r"^\.?\d": Role.NUMBER,
    r"^\p{Lu}\p{Ll}": Role.CAPITALISED,
    r"^\p{Ll}": Role.LOWER_CASE,
}


@dataclass(frozen=True, eq=False, repr=False)
class Vocabulary:
    """The arrays have an entry for each distinct word of a scan, and a last one for the GAP."""

    roles: Ints
    symbols: Ints
    """Its number in the phrases of the cues."""
    lower_case: Ints
    """The one id that stands for it however it is capitalised."""
    meanings: Ints
    """The same for its plural, and for the words that cues.toml lists as its echoes."""

    @staticmethod
    def of(scanned: Scan) -> "Vocabulary":
        _, namesakes = scanned.namesakes
        symbols = cue_book().symbols([*scanned.folded, ""])
        meant, known = echoes(), dict[str, int]()
        singulars = (word.removesuffix("s") for word in scanned.folded)
        meanings = [known.setdefault(meant.get(word, word), len(known)) for word in singulars]
        lower_case = np.append(namesakes, GAP).astype(np.int32)
        return Vocabulary(roles_of(scanned), symbols, lower_case, np.array([*meanings, GAP]))


def roles_of(scanned: Scan) -> Ints:
    """For each distinct word, and last for the GAP."""
    known, endings = _listed()
    roles = np.array([*(known.get(word, 0) for word in scanned.folded), Role.END], np.int64)
    for pattern, role in (_SHAPES | endings).items():
        roles[:-1][scanned.matching(pattern)] |= role.value
    return roles


@cache
def _listed() -> tuple[dict[str, int], dict[str, Role]]:
    """The roles of the listed words, and a pattern for each role that has endings."""
    lists = {Role[name.upper()]: words for name, words in word_lists().items()}
    lists[Role.LINK] = [*lists[Role.LINK], *lists[Role.PREPOSITION], *FUNCTION_WORDS]
    roles: dict[str, int] = {}
    patterns = {}
    for role, words in (lists | _MARKS).items():
        for word in words:
            roles[word] = roles.get(word, 0) | role.value
        if endings := [word[1:] for word in words if word.startswith("*")]:
            patterns[rf"(?i)\pL({'|'.join(endings)})$"] = role
    return roles, patterns


class Words:
    """A run of tokens, to be asked about many positions at once."""

    def __init__(self, ids: Ints, roles: Ints) -> None:
        self._ids, self._roles = ids, roles
        self._places: dict[Role, Ints] = {}

    def at(self, positions: Ints) -> Ints:
        """Beyond either end stands the last token, which in packed sentences is a GAP."""
        return self._ids.take(np.minimum(np.maximum(positions, -1), len(self._ids) - 1))

    def has(self, positions: Ints, role: Role) -> Flags:
        found: Flags = self._roles[self.at(positions)] & role.value != 0
        return found

    def all(self, role: Role) -> Ints:
        if role not in self._places:
            self._places[role] = np.flatnonzero((self._roles & role.value != 0).take(self._ids))
        return self._places[role]

    def next(self, role: Role, positions: Ints) -> Ints:
        return first_from(self.all(role), positions)

    def previous(self, role: Role, positions: Ints) -> Ints:
        return last_before(self.all(role), positions)

    def excerpts(self, starts: Ints, ends: Ints) -> tuple["Words", Ints]:
        ids, offsets = pack(self._ids, starts, ends)
        return Words(ids, self._roles), offsets

    def skip(self, positions: Ints, role: Role, limits: Ints, most: int = 4) -> Ints:
        """Move each position over words with the role, forwards or backwards to its limit."""
        step = np.sign(limits - positions)
        for _ in range(most):
            moves = self.has(positions - (step < 0), role) & (positions != limits)
            if not moves.any():
                break
            positions = positions + step * moves
        return positions


def first_from(places: Ints, positions: Ints) -> Ints:
    """The first of the sorted `places` at or after each position, or FAR."""
    return np.asarray(np.append(places, FAR)[np.searchsorted(places, positions)])


def last_before(places: Ints, positions: Ints) -> Ints:
    """The last of the sorted `places` before each position, or -1."""
    return np.asarray(np.concatenate([[-1], places])[np.searchsorted(places, positions)])


def pack(ids: Ints, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """These ranges of `ids` one after another, each followed by a GAP, and where each begins."""
    packed, offsets = ids.take(ranges(starts, ends + 1), mode="clip"), offsets_of(ends - starts + 1)
    packed[offsets[1:] - 1] = GAP
    return packed, offsets

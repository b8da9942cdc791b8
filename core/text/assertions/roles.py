"""The little grammar that a negation's scope depends on: what each word can do in a clause."""

from enum import IntFlag, auto
from functools import cache

import numpy as np

from ...arrays import Flags, Ints
from ..clinical_words import FUNCTION_WORDS
from ..scan import Scan
from .cues import SEEN


class Role(IntFlag):
    MARK = auto()
    LINK = auto()
    """Cannot begin the name of a finding."""
    VERB = auto()
    HELPER = auto()
    """May stand between a subject and what is said of it."""
    JOINER = auto()
    COMMA = auto()
    WITH = auto()
    AND = auto()
    OR = auto()
    OPENER = auto()
    """After a joiner, begins a new statement rather than the next item of a list."""
    SEEN = auto()
    PAUSE = auto()
    COLON = auto()
    BRACKET = auto()
    CLOSING = auto()
    CHANGE = auto()
    TREND = auto()
    CARRIES_ON = auto()
    SYMPTOM = auto()
    DEFINITE = auto()
    LESION = auto()
    TEST = auto()
    THERE = auto()
    THAT = auto()
    BEFORE_FREE = auto()
    CONTRAST = auto()
    BEHAVIOUR = auto()
    FLUID = auto()
    WITHOUT = auto()


_AUXILIARIES = "is are was were has have had can ca could may might should would will does do did"
_WORDS = {
    Role.LINK: " ".join(FUNCTION_WORDS)
    + " after since within over without during following today now bilaterally spontaneously"
    + " completely entirely throughout below above distally proximally",
    Role.VERB: _AUXILIARIES
    + """ shows showed demonstrates reveals revealed appears appeared remains remained persists
    persist measures seems looks lies suggests indicates represents continues terminates
    show contain demonstrate makes grows
    contains extends abuts exhibits enhances enters projects displaces involves""",
    Role.HELPER: _AUXILIARIES
    + """ be been being appears appear remains remain now also again still since completely
    entirely fully essentially otherwise currently definitely clearly thus therefore
    surgically congenitally very highly considered : - =""",
    Role.JOINER: ", and with - –",
    Role.COMMA: ",",
    Role.WITH: "with",
    Role.AND: "and",
    Role.OR: "or nor",
    Role.OPENER: """a an the there this these he she it they we i his her patient with normal
    mild mildly moderate moderately severe small minimal trace slight tiny large extensive
    making resulting new development right left bilateral multiple diffuse marked stable
    unchanged persistent residual improved improving increased decreased positive good intact
    patent clear regular alert awake soft warm well likely probably possibly possible probable
    presumably consistent compatible suggesting suggestive indicating representing favoring
    favouring in just only some otherwise recommend please consider""",
    Role.SEEN: SEEN,
    Role.PAUSE: ". ,",
    Role.COLON: ":",
    Role.BRACKET: "( ) [ ]",
    Role.CLOSING: ") ]",
    Role.CHANGE: """change changed increase decrease growth progression improvement difference
    cause etiology aetiology explanation reason source""",
    Role.TREND: "worsening worsened increased decreased improved progressed",
    Role.CARRIES_ON: ", or and / suggestive consistent concerning suspicious",
    Role.SYMPTOM: "vision hearing bowel bladder appetite weight mental speech stool sleep",
    Role.DEFINITE: "the this these",
    Role.LESION: """mass masses nodule nodules lesion lesions cyst cysts tumor tumour collection
    aneurysm fracture fractures effusion hematoma haematoma opacity infarct stone calculus hernia
    edema oedema pneumothorax consolidation atelectasis pneumonia hemorrhage haemorrhage
    effusions opacities metastases hydronephrosis ascites adenopathy lymphadenopathy
    thrombosis embolism stenosis dissection obstruction calcification calcifications known
    stent graft hardware prosthesis catheter tube""",
    Role.TEST: "sign signs test tests testing pcr assay serology antibody antigen stain",
    Role.THERE: "there",
    Role.THAT: "that",
    Role.BEFORE_FREE: "- pain symptom disease seizure tumor tumour",
    Role.CONTRAST: "contrast gadolinium",
    Role.BEHAVIOUR: "enhancement extravasation leak leakage uptake filling opacification",
    Role.FLUID: "fluid air gas intraperitoneal pelvic fragment",
    Role.WITHOUT: "without w/o",
}


@cache
def _roles_of_words() -> dict[str, int]:
    roles: dict[str, int] = {}
    for role, words in _WORDS.items():
        for word in words.split():
            roles[word] = roles.get(word, 0) | role.value
    return roles


def word_roles(scanned: Scan) -> Ints:
    """The roles of each distinct word."""
    known = _roles_of_words()
    roles = np.array([known.get(word, 0) for word in scanned.folded], np.int32)
    roles[~scanned.matching(r"[\pL\pN]")] |= (Role.MARK | Role.LINK).value
    return roles


class Clauses:
    """A run of tokens, to be asked where the nearest word with some role is."""

    def __init__(self, roles: Ints) -> None:
        self._roles = roles
        self._marked = np.flatnonzero(roles)
        self._marks = roles[self._marked]

    def has(self, positions: Ints, role: Role) -> Flags:
        found: Flags = self._roles.take(positions, mode="clip") & role.value != 0
        return found

    def all(self, role: Role) -> Ints:
        return self._marked[np.flatnonzero(self._marks & role.value != 0)]

    def skip(self, positions: Ints, role: Role, limits: Ints, most: int = 4) -> Ints:
        """Move each position over words with the role, forwards or backwards to its limit."""
        step = np.sign(limits - positions)
        for _ in range(most):
            moves = self.has(positions - (step < 0), role) & (positions != limits)
            positions = positions + step * moves
        return positions


def first_from(places: Ints, positions: Ints) -> Ints:
    """The first of the sorted `places` at or after each position; far away if there is none."""
    return np.asarray(np.append(places, np.iinfo(np.int32).max)[np.searchsorted(places, positions)])


def last_before(places: Ints, positions: Ints) -> Ints:
    """The last of the sorted `places` before each position, or -1."""
    return np.asarray(np.append(-1, places)[np.searchsorted(places, positions)])

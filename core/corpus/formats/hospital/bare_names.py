"""One part of a patient's name, alone in a report, told from a word that is spelled the same."""

import re
import unicodedata
from collections.abc import Iterable

from ....text.words.clinical_words import FUNCTION_WORDS
from ....text.words.lexicon import lexicon, word_set

_WORD = re.compile(r"([^\W\d_]+(?:['’][^\W\d_]{2,})?)(?:['’][sS]\b)?")
_MARKS = re.compile("['’\u0300-\u036f]")
_LONGEST_ABBREVIATION = 3
_CONTEXT = 40

_AFTER_TITLE = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Miss|Mx|Dr|Dear|mr|mrs)\b\.?\s*|\b(?:MRS?|MS|DR)\. ?"
    r"|(?i:\b(?:(?:sur)?name|patient|pt): *))\Z"
)
_AFTER_ADDRESS = re.compile(r"\b(?:with|to|by|for|told|informed|called|asked|[Pp]atient,?) \Z")
_AS_ONLY_PEOPLE_DO = re.compile(
    r"(?i),? (?:(?:(?:was|is|has been) )?(?:told|informed|advised|counsell?ed|consented|asked)"
    r"|denie[sd]|complain(?:s|ed)|tolerated|declined|refused|agreed|understands|state[sd]|says"
    r"|fell|felt|slipped|tripped|reports"
    r"|present(?:s|ed) (?:with|for)|(?:is )?an? \d+[- ](?:year|y/?o))\b"
)
_AS_SUBJECT = re.compile(r"(?i) (?:has|had|is|was|will|underwent)\b")
_IN_EPONYM = re.compile(
    r"(?i)(?:[-–]\w+)?[ -](?:[ab] )?(?:sign|disease|syndrome|cyst|fracture|lesion|deformit(?:y|ie)"
    r"|catheter|tube|drain|line|node|lymphoma|sarcoma|tumou?r|neuroma|diverticulum|hernia|pouch"
    r"|malformation|procedure|angle|criteria|score|classification|class|category|type|grade|view"
    r"|esophagus|thyroiditis|palsy|ligament|tendon|duct|gland|filter|rod|guideline|society|unit)s?\b"
)
_PARTS_OF_REPORTS = word_set(
    """ ankle arch arm back ball base blood body bone brain breast calf cheek chest chin colon cord
    disc disk ear eye face fat field finger flow foot gland hand head heart heel hip horn iris joint
    kidney knee leg lens lip liver lobe lung marrow mass neck node pain palm pons rib ring root sac
    shin sinus skin spine stone temple thumb toe tooth wall"""
)
"""Names that can also be the subject of a finding: "Colon is distended"."""
_OPENERS = word_set("no may can see max min april june august")


def without_bare_names(text: str, names: Iterable[str], instead: str) -> str:
    folded = _fold(text)
    parts = {part for name in names for part in _WORD.findall(_fold(name)) if len(part) > 1}
    if not any(part in folded for part in parts):
        return text
    return _WORD.sub(
        lambda word: instead if _fold(word[1]) in parts and _is_name(word) else word[0], text
    )


def _is_name(word: re.Match[str]) -> bool:
    text, written, key = word.string, word[1], _fold(word[1])
    before = text[max(0, word.start() - _CONTEXT) : word.start()]
    after = text[word.end() : word.end() + _CONTEXT]
    if written[0].isupper() and _AFTER_TITLE.search(before):
        return True
    if _IN_EPONYM.match(after):
        return False
    is_short = len(key) <= _LONGEST_ABBREVIATION
    if not is_short and key not in lexicon() and key not in FUNCTION_WORDS:
        return True
    if written.islower():
        return False
    if _AS_ONLY_PEOPLE_DO.match(after):
        return True
    if key in _PARTS_OF_REPORTS or (written.isupper() and is_short):
        return False
    if word[0] != written or _AS_SUBJECT.match(after):
        return True
    following = _following_word(after)
    if key in lexicon().adjectives or key in FUNCTION_WORDS or key in _OPENERS:
        # "Discussed with Small today", but "consistent with Small vessel change".
        return not following and bool(_AFTER_ADDRESS.search(before))
    # "Smith returns", but "Rod fixation" and "Li-Fraumeni".
    return following not in lexicon().headwords and not (is_short and after.startswith("-"))


def _following_word(after: str) -> str:
    """The one that the word before it may describe, if there is one."""
    found = re.match(r" +([^\W\d_]+)", after)
    word = found[1].lower() if found else ""
    return "" if word in FUNCTION_WORDS or word == "today" else word


def _fold(text: str) -> str:
    """Registers often hold MUNOZ and OBRIEN for Muñoz and O'Brien."""
    return _MARKS.sub("", unicodedata.normalize("NFD", text.casefold()))

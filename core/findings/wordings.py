"""A way to say a finding, as a user types it.

    pleural effusion          these words in a row
    atelecta*                 * stands for any letters
    hiatal|hiatus hernia      either word
    heart ... enlarged        in this order, with a few words of the same clause between them

Capitals, hyphens, plurals and British or American spelling make no difference.
"""

import re
from collections.abc import Sequence

from ..errors import UserError
from ..messages import quoted
from ..text.words.clinical_words import clinical_spelling
from ..text.words.tokenizers import Tokenizer, cut

Choice = tuple[str, ...]
"""The words that may stand in one place."""
Phrase = tuple[Choice, ...]
Wording = tuple[Phrase, ...]
"""Phrases that may stand apart."""

HYPHEN = "-"
WILDCARD = "*"
LONGEST = 200

_GAP = re.compile(r"\.{3,}|…")
_LEVELS = re.compile(r"(?i)(?<!\S)([ctls]\d\d?) ?[-–/] ?([ctls]?\d\d?)(?!\S)")
_AS_A_LETTER = "ǂ"  # keeps a wildcard inside its word while the tokenizer cuts
# Haemo, oedema and tumour lose a letter, goitre becomes goiter, and -ize becomes -ise.
_VARIANTS = re.compile(r"[ao](?=e(?!s?$))|(?<=\w\wo)u(?=r)|(?<=[tb])re(?=[s*]?$)|iz", re.MULTILINE)
_RESPELLED = {"re": "er", "iz": "is"}
_ENDINGS = [
    *[("", "s"), ("", "es"), ("y", "ies"), ("is", "es"), ("us", "i"), ("um", "a")],
    *[("a", "ae"), ("ax", "aces"), ("ix", "ices")],
]
_SHORTEST_SINGULAR = 3  # "PE" must not find "pes"


def read_wording(typed: str) -> Wording:
    if len(typed) > LONGEST:
        raise UserError(f"{quoted(typed)} is too long. Put each wording on a line of its own.")
    phrases = (_phrase(part) for part in _GAP.split(re.sub(r"\s*\|\s*", "|", typed).rstrip(". ")))
    wording = tuple(filter(None, phrases))
    if not wording or not any(map(str.isalnum, typed)):
        raise UserError(f"{quoted(typed)} holds no word to look for.")
    return wording


def readings(typed: str) -> list[Wording]:
    """More than one for a level: L4-L5 is one word, and L4 - L5 three."""
    joined = _LEVELS.sub(lambda levels: clinical_spelling(f"{levels[1]}-{levels[2]}"), typed)
    return list(map(read_wording, {typed, joined, _LEVELS.sub(r"\1 \2", joined)}))


def spelled_alike(words: Sequence[str]) -> list[str]:
    """One spelling for Oedema and edema, L4/5 and L4-L5, non-displaced and nondisplaced."""
    joined = "\n".join(map(clinical_spelling, words)).lower()
    alike = _VARIANTS.sub(lambda variant: _RESPELLED.get(variant[0], ""), joined)
    return alike.split("\n") if words else []


def number_forms(word: str) -> set[str]:
    """The word, and whatever its plural or singular may be. Most of these are no real word."""
    forms = {word}
    for singular, plural in _ENDINGS:
        if word.endswith(singular) and len(word) >= _SHORTEST_SINGULAR:
            forms.add(word.removesuffix(singular) + plural)
        stem = word.removesuffix(plural)
        if stem != word and len(stem + singular) >= _SHORTEST_SINGULAR:
            forms.add(stem + singular)
    return forms


def _phrase(typed: str) -> Phrase:
    choices: list[Choice] = []
    for chunk in typed.split():
        options = [_words(option) for option in chunk.split("|") if option]
        if len(options) == 1:
            choices += [(word,) for word in options[0]]
        elif options and all(len(words) == 1 for words in options):
            choices.append(tuple(words[0] for words in options))
        else:
            raise UserError(
                f"In {quoted(chunk)}, | can stand only between single words. "
                "Put each on a line of its own."
            )
    return tuple(choices)


def _words(chunk: str) -> list[str]:
    pieces = cut([chunk.strip('"“”').replace(WILDCARD, _AS_A_LETTER)], Tokenizer.CLINICAL)
    words = [piece.strip().replace(_AS_A_LETTER, WILDCARD) for piece in pieces]
    for word in words:
        letters = word.replace(WILDCARD, "")
        if letters != word and len(letters) < 3 and not any(map(str.isdigit, letters)):
            raise UserError(
                f"{quoted(word)} would find too much. Give * at least three letters, "
                "or use ... for words in between."
            )
    return [word for word in words if word and clinical_spelling(word) != HYPHEN]

"""Lemmas from spaCy's lookup tables, held back where they would change clinical meaning.

Only the inflections of nouns and verbs are undone. Comparatives stay, since "lower" is a place and
"larger" a change; so do participles that name or describe a finding, as "thickening" and "marked".
"""

import re

from ..text.words.lexicon import lexicon
from .lemma_words import KEPT, PLAIN_VERBS, RULED

# Endings of Latin and Greek plurals, each with its singular. They also fit words that no
# dictionary has, such as hemivertebrae and micrometastases.
_CLASSICAL = [
    (re.compile(rf"({stem}){plural}$"), rf"\1{singular}")
    for stem, plural, singular in [
        (r"\w\w", "ae", "a"),
        ("sta|phy|the|nte|cta|ria|hia", "ses", "sis"),
        (r"\w\w[^p]o", "ses", "sis"),
        ("thora", "ces", "x"),
        (r"\w\wom", "ata", "a"),
        (r"\w\wit", "ides", "is"),
        ("foram", "ina", "en"),
        ("embol|thromb|bronch|nucle|cocc|calcul", "i", "us"),
    ]
]
_INFLECTIONS = ("s", "ed", "ing", "a", "ae", "i", "men", "n't")
_CLASSICAL_ENDS = ("ae", "ses", "ces", "ata", "ides", "ina", "i")
_SINGULAR_IN_S = re.compile(
    r"(?:[siuo]s|ceps|[ae]ns|oides|odes|rads|wards|[^ilmnr]as|[^aeiouy]{5}s)$"
).search
_TAKES_ES = ("sses", "uses", "xes", "ches", "shes")
_SHORTEST_UNKNOWN_PLURAL = 6
"""A shorter unknown word in -s is more often an acronym."""


def clinical_lemma(word: str) -> str:
    """The lemma of a lower-case word."""
    if word in KEPT or word in RULED:
        return RULED.get(word, word)
    known = lexicon()
    if not word.endswith(_INFLECTIONS):
        return known.lemmas.get(word, word) if word in known.irregular else word
    if word.endswith("n't"):
        return "not"
    lemma = known.lemmas.get(word)
    if lemma is None:
        return word if word[-1] not in "aeis" or word in known.headwords else _singular(word)
    if word.endswith(("ing", "ed")):
        stands_alone = word in known.adjectives or word in known.nouns
        return word if stands_alone and lemma not in PLAIN_VERBS else lemma
    if word.endswith("s"):
        if word.endswith("sses") and word[:-2] in known.headwords:
            return word[:-2]
        return word if word.endswith(("ss", "us")) or len(lemma) == 1 else lemma
    is_latin = word.endswith(("ae", "i", "a")) and lemma.endswith(("a", "us", "um", "en"))
    return lemma if word in known.irregular or is_latin or word.endswith("men") else word


def _singular(word: str) -> str:
    """For a word that the tables lack."""
    if word.endswith(_CLASSICAL_ENDS):
        for plural, singular in _CLASSICAL:
            if (lemma := plural.sub(singular, word)) != word:
                return lemma
    if word.endswith(("i", "a")) and len(word) > 4:
        latin = word[:-1] + ("us" if word.endswith("i") else "um")
        return latin if latin in lexicon().nouns else word
    if not word.endswith("s") or not word.replace("-", "").isalpha():
        return word
    if len(word) > 4 and word[:-1] in lexicon().headwords and not word.endswith(("ss", "us", "is")):
        return word[:-1]
    if len(word) < _SHORTEST_UNKNOWN_PLURAL or _SINGULAR_IN_S(word):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(_TAKES_ES) else word[:-1]

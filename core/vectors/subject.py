"""Whether a text is of the built-in reports' kind, so that they can teach its words' meanings."""

import re
from functools import cache
from importlib.resources import files

from ..recipes.languages import Language, likely_language, spread_sample
from ..recipes.tokens import Tokens

_DOCUMENTS, _CHARACTERS = 100, 30_000
_LEAST_SHARE = 0.08
"""Of all words. News and reviews have about 1%, and clinical text 25% or more."""


def is_clinical(tokens: Tokens) -> bool:
    return is_english(tokens) and clinical_share(tokens) >= _LEAST_SHARE


def is_english(tokens: Tokens) -> bool:
    """A recipe is English unless it was told otherwise, so the text has a say too."""
    return tokens.recipe.english and likely_language(tokens.corpus.texts) == Language.ENGLISH


def clinical_share(tokens: Tokens) -> float:
    """The share of medical words, in a sample that is spread over the documents."""
    sample = spread_sample(tokens.corpus.texts, _DOCUMENTS, _CHARACTERS)
    found = re.findall(r"[^\W\d_]{2,}", sample.lower())
    whole, starts, ends = _medical()
    medical = sum(word in whole or word.startswith(starts) or word.endswith(ends) for word in found)
    return medical / max(1, len(found))


@cache
def _medical() -> tuple[set[str], tuple[str, ...], tuple[str, ...]]:
    """Whole words, beginnings and endings."""
    listed = files(__package__).joinpath("medical_words.txt").read_text("utf-8")
    entries = re.sub(r"#.*", "", listed).split()
    return (
        {form for entry in entries for form in (entry, f"{entry}s")},
        tuple(entry[:-1] for entry in entries if entry.endswith("-")),
        tuple(entry[1:] for entry in entries if entry.startswith("-")),
    )

"""Lemmas from spaCy's lookup table, held back where they would change clinical meaning."""

import gzip
import json
from functools import cache

import spacy_lookups_data

_KEPT = frozenset({"left", "lower", "ground", "wound"})


@cache
def _lookup() -> dict[str, str]:
    # Read directly: importing spaCy for it would delay the first screen by a second.
    packed = spacy_lookups_data.get_file("en_lemma_lookup.json.gz").read_bytes()
    return dict(json.loads(gzip.decompress(packed)))


def clinical_lemma(word: str) -> str:
    """The lemma of a lower-case word."""
    return word if word in _KEPT else _lookup().get(word, word)

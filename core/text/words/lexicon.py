"""spaCy's English lookup tables, read directly: importing spaCy would delay the first screen."""

import gzip
import json
from dataclasses import dataclass
from functools import cache
from typing import Any

import spacy_lookups_data


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    lemmas: dict[str, str]
    """Each inflected form with its lemma, whatever its part of speech."""
    irregular: frozenset[str]
    """Irregular forms of nouns and verbs."""
    nouns: frozenset[str]
    adjectives: frozenset[str]
    headwords: frozenset[str]

    def __contains__(self, word: str) -> bool:
        return word in self.headwords or word in self.lemmas


@cache
def lexicon() -> Lexicon:
    index, exceptions = _table("index"), _table("exc")
    return Lexicon(
        lemmas=_table("lookup"),
        irregular=frozenset([*exceptions["noun"], *exceptions["verb"]]),
        nouns=frozenset(index["noun"]),
        adjectives=frozenset(index["adj"]),
        headwords=frozenset().union(*index.values()),
    )


def _table(name: str) -> dict[str, Any]:
    packed = spacy_lookups_data.get_file(f"en_lemma_{name}.json.gz").read_bytes()
    table: dict[str, Any] = json.loads(gzip.decompress(packed))
    return table


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())

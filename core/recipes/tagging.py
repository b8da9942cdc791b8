"""Parts of speech and lemmas in context, from en_core_web_sm, on the spine's own tokens."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from ..arrays import Ints, with_long_rows_cut
from ..errors import UserError
from ..text.words.clinical_words import typed_plainly
from ..text.words.scan import Scan
from ..text.words.tokenizers import LONGEST_WORD
from .optional_models import SPACY_MODEL

PARTS_OF_SPEECH = {
    "NOUN": "noun",
    "PROPN": "name",
    "ADJ": "adjective",
    "VERB": "verb",
    "ADV": "adverb",
    "NUM": "number",
    "ADP": "preposition",
    "AUX": "auxiliary",
    "DET": "determiner",
    "PRON": "pronoun",
    "CCONJ": "conjunction",
    "SCONJ": "subordinator",
    "PART": "particle",
    "INTJ": "interjection",
    "SYM": "symbol",
    "PUNCT": "punctuation",
    "X": "other",
}
"""The universal tags, with their everyday names."""
TAGS = list(PARTS_OF_SPEECH)

MOST_TAGGED_TOKENS = 500_000
_LONGEST_RUN = 300


@dataclass(frozen=True, eq=False, repr=False)
class Tagged:
    tags: Ints
    """For each token, its place in TAGS."""
    lemma_ids: Ints
    lemmas: list[str]


def tag_numbers(tags: tuple[str, ...]) -> list[int]:
    if unknown := [name for name in tags if name not in PARTS_OF_SPEECH]:
        raise UserError(f"“{unknown[0]}” is no part of speech. Choose from {', '.join(TAGS)}.")
    return [TAGS.index(name) for name in tags]


def tag(scanned: Scan, sentence_offsets: Ints) -> Tagged:
    """Tag the sentences between the offsets. Each distinct sentence is read once."""
    SPACY_MODEL.require()
    cuts = with_long_rows_cut(sentence_offsets, _LONGEST_RUN).tolist()
    runs = [scanned.ids[start:end].tobytes() for start, end in pairwise(cuts)]
    distinct = {run: np.frombuffer(run, scanned.ids.dtype) for run in dict.fromkeys(runs)}
    if sum(map(len, distinct.values())) > MOST_TAGGED_TOKENS:
        raise UserError(
            f"Parts of speech and lemmas in context are limited to {MOST_TAGGED_TOKENS:,} tokens. "
            "Use fewer documents, or spaCy lemmas with no filter."
        )
    import spacy
    from spacy.tokens import Doc

    # Loaded afresh and never shared: its vocabulary and its lemmatiser keep the words they see.
    nlp = spacy.load("en_core_web_sm", exclude=["parser", "ner", "senter"])
    texts = (Doc(nlp.vocab, _readable(scanned, ids)) for ids in distinct.values())
    lemmas: dict[str, int] = {}
    numbers = {name: number for number, name in enumerate(TAGS)}
    read = {
        run: np.array(
            [
                (
                    numbers.get(token.pos_, numbers["X"]),
                    lemmas.setdefault(token.lemma_, len(lemmas)),
                )
                for token in text
            ],
            np.int32,
        )
        for run, text in zip(distinct, nlp.pipe(texts, batch_size=64), strict=True)
    }
    tags, lemma_ids = np.vstack([np.empty((0, 2), np.int32), *map(read.__getitem__, runs)]).T
    return Tagged(tags, lemma_ids, list(lemmas))


def parts_of_speech(scanned: Scan, sentence_offsets: Ints, tokens: list[int]) -> list[str]:
    """The everyday name of the part of speech of each of a few tokens, in order."""
    positions = np.array(tokens, int)
    starts = np.isin(positions, sentence_offsets) | (np.diff(positions, prepend=-2) > 1)
    offsets = np.append(np.flatnonzero(starts), len(positions))
    tags = tag(replace(scanned, ids=scanned.ids[positions]), offsets).tags
    return [PARTS_OF_SPEECH[TAGS[number]] for number in tags]


def _readable(scanned: Scan, ids: Ints) -> list[str]:
    """The model takes words in capitals for names, so a sentence in capitals is lowered."""
    words = [typed_plainly(scanned.words[word][:LONGEST_WORD]) or "-" for word in ids.tolist()]
    return [word.lower() for word in words] if "".join(words).isupper() else words

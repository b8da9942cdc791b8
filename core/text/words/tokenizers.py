"""The four tokenizers. Each cuts chunks, the runs of text between white space, into pieces.

All chunks go through one search, joined by marks that no chunk can hold because they are white
space. Punctuation is kept as pieces too: sentences and negation depend on it.
"""

import re
from collections.abc import Callable
from enum import StrEnum
from functools import cache

import regex

from .clinical_words import CLINICAL_WORD


class Tokenizer(StrEnum):
    CLINICAL = "clinical"
    WORDS = "words"
    NLTK = "nltk"
    SPACY = "spacy"


CHUNK_END = "\n"
CLOSES_SENTENCE = "\t"
"""Stands before a piece that may end a sentence."""
LONGEST_WORD = 200

# MR, MRS and ST in capitals are scans and segments, and do end sentences.
_ABBREVIATIONS = r"(?i:drs?|prof|vs|cf|figs?|approx|incl|e\.g|i\.e|y\.o|[lr]t)|Mrs?|St"
_SENTENCE_END = regex.compile(
    rf"""[.!?…](?<!\b(?:{_ABBREVIATIONS})\.|[.!?…].|[\s(]\?)
    (?: [.!?…]*+ ["')\]”’]*+ (?=\s)
      | (?<=\p{{L}}{{3}}\.|[cm]m\.) (?=\p{{L}}{{2}}|\d|A\s)  # no space after the full stop
      | (?<=[\d)]\.) (?=\p{{L}}{{2}}|A\s)                    # 1.No effusion
    ) | [。！？]""",
    regex.VERBOSE,
)
_ELISION = regex.compile(r"(?<=\p{L})(?<!(?i:aujourd))['’ʼ`´](?=\p{L})")
_MARKS = rf"{CHUNK_END}|{CLOSES_SENTENCE}\S+"
# The standard library's \w, exactly as scikit-learn and NLTK users know it.
_WORDS = re.compile(rf"\w+|{_MARKS}|\S")
_CLINICAL = regex.compile(rf"{_MARKS}|{CLINICAL_WORD}|[^\s\x1c-\x1f]")  # as str.isspace
_FRAGMENTS = re.compile(rf"{_MARKS}|\S{{1,{LONGEST_WORD + 1}}}")


def cut(chunks: list[str], tokenizer: Tokenizer, elisions: bool = False) -> list[str]:
    """The pieces of all chunks, with CHUNK_END before the first chunk and after each."""
    joined = CHUNK_END.join(["", *chunks, ""])
    # By default regex gives up the interpreter at every match, and on a busy server queues for it.
    marked = _SENTENCE_END.sub(rf"{CLOSES_SENTENCE}\g<0> ", joined, concurrent=False)
    if elisions:
        marked = _ELISION.sub(r" \g<0> ", marked, concurrent=False)
    if tokenizer == Tokenizer.CLINICAL:
        return list(_CLINICAL.findall(marked, concurrent=False))
    if tokenizer == Tokenizer.WORDS:
        return _WORDS.findall(marked)
    split = cache(_nltk() if tokenizer == Tokenizer.NLTK else _spacy())
    return [
        piece
        for fragment in _FRAGMENTS.findall(marked)
        for piece in ([fragment] if _stays_whole(fragment) else split(fragment))
    ]


def _stays_whole(fragment: str) -> bool:
    return fragment[0].isspace() or len(fragment) > LONGEST_WORD


def _nltk() -> Callable[[str], list[str]]:
    from nltk.tokenize import NLTKWordTokenizer

    tokenizer = NLTKWordTokenizer()

    def split(fragment: str) -> list[str]:
        # NLTK respells quotes, which would lose their place in the text, and takes a last full
        # stop for the end of a sentence unless a word follows.
        parts = re.split("(\"|''|``)", fragment)
        return [
            piece
            for index, part in enumerate(parts)
            for piece in ([part] if index % 2 else tokenizer.tokenize(f"{part} x")[:-1])
        ]

    return split


def _spacy() -> Callable[[str], list[str]]:
    import spacy

    # Not kept between calls: a spaCy tokenizer remembers every word that it has seen.
    tokenizer = spacy.blank("en").tokenizer
    return lambda fragment: [token.text for token in tokenizer(fragment)]

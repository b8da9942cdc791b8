"""Reads a user's abbreviations as what they stand for.

`A fib` also matches `a-fib`, `PTX` also `ptx` and `PTXs`, and `Rt.` also `Rt`. One that is a
function word must match in case, so that `AS` leaves "as" alone.
"""

import re
from dataclasses import replace

import numpy as np

from ...arrays import on_boundary
from .clinical_words import FUNCTION_WORDS, typed_plainly
from .id_runs import find_phrases
from .lexicon import lexicon
from .scan import Scan, scan
from .splices import splice
from .tokenizers import Tokenizer

Abbreviations = tuple[tuple[str, str], ...]
"""Pairs of an abbreviation and its expansion."""


def expand(scanned: Scan, abbreviations: Abbreviations, tokenizer: Tokenizer) -> Scan:
    listed = scan([part for pair in abbreviations for part in pair], tokenizer).documents()
    shorts, expansions = listed[::2], listed[1::2]
    spellings = [
        (entry, spelling)
        for entry, short in enumerate(shorts)
        for spelling in _spellings(short)
        if expansions[entry]
    ]
    symbols = {key: at for at, key in enumerate({key for _, keys in spellings for key in keys}, 1)}
    found = find_phrases(
        scanned.ids,
        np.array([_symbol(word, symbols) for word in scanned.words], np.int32),
        [[symbols[key] for key in keys] for _, keys in spellings],
        scanned.document_offsets,
    )
    entries = np.array([entry for entry, _ in spellings], int)[found.phrases]

    # The full stop of "bilat. effusions" is part of it, but that of "Fx. Lungs clear" also ends
    # the sentence.
    goes_on = scanned.matching(r"^[\p{Ll}\d]")[scanned.at(found.ends)]
    goes_on &= ~on_boundary(scanned.document_offsets, found.ends)
    stops = scanned.closes_sentence[scanned.at(found.ends - 1)] & (found.ends - found.starts > 1)

    def rewrite(entry: int, written: list[str]) -> list[tuple[str, str]]:
        first, *rest = expansions[entry]
        whole = re.sub(r" (?=[./-])|(?<=[./-]) ", "", " ".join(written))
        return [(first, whole), *((word, "") for word in rest)]

    expanded = splice(scanned, found.starts, found.ends - (stops & ~goes_on), entries, rewrite)
    return replace(expanded, expanded=frozenset(abbreviations[at][0] for at in np.unique(entries)))


def _spellings(words: list[str]) -> list[list[str]]:
    """The runs of keys that match an abbreviation. A key in capitals must match in case."""
    keys = [typed_plainly(word).lower() for word in words if word != "-" or len(words) == 1]
    if len(keys) == 1 and keys[0] in FUNCTION_WORDS:
        return [words]
    bare = keys[:-1] if keys[-1:] == ["."] else keys
    found = [keys, " - ".join(bare).split()]
    # Without its full stop, "No." or "min." is another word.
    if len(bare) == 1 and bare != keys and (bare[0] in FUNCTION_WORDS or _is_word(bare[0])):
        return [keys]
    return [*found, bare]


def _symbol(word: str, symbols: dict[str, int]) -> int:
    word = typed_plainly(word)
    if found := symbols.get(word) or symbols.get(word.lower()):
        return found
    singular = word[:-2] if word.endswith("'s") else word[:-1]
    if word[-1:] in "sS" and (found := symbols.get(singular.lower(), 0)):
        # PEs is a plural, but "pes" is a foot, and "Cs" too short to tell.
        is_plain = singular.isupper() and word[-1] == "s"
        return found * (len(singular) > 1 and (is_plain or not _is_word(word.lower())))
    return 0


def _is_word(word: str) -> bool:
    return word in FUNCTION_WORDS or (word in lexicon() and bool(re.search("[aeiouy]", word)))

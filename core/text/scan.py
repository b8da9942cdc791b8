"""Texts to one array of word ids. Python sees each distinct chunk once; Arrow sees the rest."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Flags, Ints, batches, in_parallel, offsets_of
from ..arrow import from_ints, from_strings, to_flags, to_ints
from ..errors import UserError
from ..limits import Limits, current_limits
from .clinical_words import typed_plainly
from .tokenizers import CLOSES_SENTENCE, Tokenizer, cut

_BATCH_CHARACTERS = 1_000_000
_HUGE = 20_000_000
_RUN = 50_000


@dataclass(frozen=True, eq=False, repr=False)
class Scan:
    ids: Ints
    """For each token, punctuation included, its place in `words`."""
    words: list[str]
    written: list[str]
    """Each word as it stands in the text. An expanded abbreviation stands at its first word."""
    closes_sentence: Flags
    line_offsets: Ints
    line_lengths: Ints
    document_offsets: Ints
    expanded: frozenset[str] = frozenset()
    """The user's abbreviations that were met."""

    @cached_property
    def folded(self) -> list[str]:
        """Each word in lower case and without typography, for looking it up in lists."""
        return [typed_plainly(word).lower() for word in self.words]

    @cached_property
    def _arrow_words(self) -> pa.Array:
        return from_strings(self.words)

    @cached_property
    def _folded_numbers(self) -> tuple[dict[str, int], Ints]:
        numbers: dict[str, int] = {}
        found = [numbers.setdefault(word, len(numbers)) for word in self.folded]
        return numbers, np.array(found, np.intp)

    def among(self, words: Collection[str]) -> Flags:
        """For each distinct word, whether its folded form is one of `words`."""
        numbers, number_of_word = self._folded_numbers
        flags = np.zeros(len(numbers), bool)
        flags[[numbers[word] for word in words if word in numbers]] = True
        return flags[number_of_word]

    def matching(self, pattern: str) -> Flags:
        """For each distinct word, whether the RE2 `pattern` is found in it."""
        return to_flags(pc.match_substring_regex(self._arrow_words, pattern))

    def where(self, test: Callable[[str], object]) -> Flags:
        """For each distinct word, whether it passes. For str's own tests, this beats `matching`."""
        return np.fromiter(map(test, self.words), bool, len(self.words))

    @cached_property
    def lengths(self) -> Ints:
        return np.fromiter(map(len, self.words), int, len(self.words))

    @cached_property
    def in_capitals(self) -> Flags:
        return self.where(str.isupper) & self.where(str.isalpha)

    def positions(self, words: Flags) -> Ints:
        """Where the flagged words occur."""
        if not words.any():
            return np.empty(0, np.int64)
        # Looked up in runs: NumPy first widens the ids, and a short run stays in the cache.
        return np.concatenate(
            [
                np.flatnonzero(words.take(self.ids[start : start + _RUN])) + start
                for start in range(0, len(self.ids) or 1, _RUN)
            ]
        )

    def documents(self) -> list[list[str]]:
        """The words of each text, for a few short ones."""
        offsets = pairwise(self.document_offsets)
        return [[self.words[word] for word in self.ids[first:last]] for first, last in offsets]

    def at(self, positions: Ints) -> Ints:
        """The words at `positions`, which may reach past either end of the corpus."""
        return self.ids.take(positions, mode="clip")


@dataclass(frozen=True)
class _Chunks:
    """One batch of documents, split into lines and then at white space."""

    encoded: pa.DictionaryArray
    line_offsets: Ints
    line_lengths: Ints
    lines_per_document: Ints


def scan(
    texts: Sequence[str], tokenizer: Tokenizer, elisions: bool = False, limits: Limits | None = None
) -> Scan:
    scanned = _scan(texts, tokenizer, elisions, limits or current_limits())
    if len(scanned.ids) > _HUGE:
        pa.default_memory_pool().release_unused()  # Arrow would keep what the next steps need
    return scanned


def _scan(texts: Sequence[str], tokenizer: Tokenizer, elisions: bool, limits: Limits) -> Scan:
    sizes = offsets_of(np.fromiter(map(len, texts), np.int64, len(texts)))
    parts = in_parallel(
        lambda rows: _split(texts[slice(*rows)]), batches(sizes, _BATCH_CHARACTERS) or [(0, 0)]
    )
    encoded = pa.chunked_array([part.encoded for part in parts]).unify_dictionaries()
    distinct = encoded.chunk(0).dictionary
    limits.check_words(len(distinct))
    words, words_of_chunk = _number(cut(distinct.to_pylist(), tokenizer, elisions), limits)
    tokens = in_parallel(lambda chunks: words_of_chunk.take(chunks.indices), encoded.chunks)

    tokens_per_line = [
        np.diff(to_ints(batch.offsets)[part.line_offsets])
        for batch, part in zip(tokens, parts, strict=True)
    ]
    line_offsets = offsets_of(np.concatenate(tokens_per_line))
    first_lines = offsets_of(np.concatenate([part.lines_per_document for part in parts]))
    bare = [word.removeprefix(CLOSES_SENTENCE) for word in words]
    return Scan(
        ids=np.concatenate([to_ints(batch.values) for batch in tokens]),
        words=bare,
        written=bare,
        closes_sentence=np.array([word[0] == CLOSES_SENTENCE for word in words], bool),
        line_offsets=line_offsets,
        line_lengths=np.concatenate([part.line_lengths for part in parts]),
        document_offsets=line_offsets[first_lines],
    )


def _split(texts: Sequence[str]) -> _Chunks:
    try:
        documents = from_strings(texts)
    except UnicodeEncodeError:
        raise UserError("The text holds a broken character. Save it again as UTF-8.") from None
    lines = pc.split_pattern(documents, "\n")
    chunks = pc.ascii_split_whitespace(lines.values)
    return _Chunks(
        chunks.values.dictionary_encode(),
        to_ints(chunks.offsets),
        to_ints(pc.binary_length(lines.values)),
        np.diff(to_ints(lines.offsets)),
    )


def _number(pieces: list[str], limits: Limits) -> tuple[list[str], pa.ListArray]:
    """The distinct words, and for each chunk the ids of its words."""
    encoded = from_strings(pieces).dictionary_encode()
    limits.check_words(len(encoded.dictionary))
    ids = to_ints(encoded.indices) - 1  # CHUNK_END comes first, so it becomes -1
    ends = np.flatnonzero(ids < 0)
    offsets, words = from_ints(ends - np.arange(len(ends))), from_ints(ids[ids >= 0])
    return encoded.dictionary.to_pylist()[1:], pa.ListArray.from_arrays(offsets, words)

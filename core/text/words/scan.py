"""Texts to one array of word ids. Python sees each distinct chunk once; Arrow sees the rest.

A chunk is a run of text between white space. For the texts "No mass." and "No cyst, no mass.":

    chunks     No  mass.  No  cyst,  no  mass.
    numbered   0   1      0   2      3   1          in Arrow, over all the text
    cut        0: No   1: mass .   2: cyst ,   3: no     in Python, four chunks and not six
    words      No  no  mass  .  cyst  ,
    ids        0 2 3   0 4 5 1 2 3                  each chunk's number gives way to its words'
    offsets    0 3 9                                where each text starts in the ids

A million reports hold hardly more distinct chunks than a thousand, so the tokenizer costs little.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import count, pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from ...arrays import Flags, Ints, batches, in_parallel, in_runs, offsets_of
from ...arrow import from_bytes, from_ints, from_words, to_flags, to_ints
from ...errors import UserError
from ...limits import Limits, current_limits
from .clinical_words import typed_plainly
from .tokenizers import CLOSES_SENTENCE, Tokenizer, cut

_BATCH_CHARACTERS = 1_000_000
_HUGE = 20_000_000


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
        folded: list[str] = pc.ascii_lower(self._arrow_words).to_pylist()
        for at in np.flatnonzero(~to_flags(pc.string_is_ascii(self._arrow_words))).tolist():
            folded[at] = typed_plainly(self.words[at]).lower()
        return folded

    @cached_property
    def _arrow_words(self) -> pa.Array:
        return from_words(self.words)

    @cached_property
    def namesakes(self) -> tuple[dict[str, int], Ints]:
        """For each folded form, and for each word, the one word that stands for all of its form."""
        chosen = dict(zip(self.folded, count()))
        return chosen, np.fromiter(map(chosen.get, self.folded), np.intp, len(self.folded))

    def among(self, words: Collection[str]) -> Flags:
        """For each distinct word, whether its folded form is one of `words`."""
        chosen, namesake = self.namesakes
        flags = np.zeros(len(namesake), bool)
        flags[[chosen[word] for word in words if word in chosen]] = True
        return flags.take(namesake)

    def matching(self, pattern: str) -> Flags:
        """For each distinct word, whether the RE2 `pattern` is found in it."""
        return to_flags(pc.match_substring_regex(self._arrow_words, pattern))

    def fits(self, pattern: str, positions: Ints) -> Flags:
        """`matching`, for the tokens at `positions`. It tries only the words that stand there."""
        ids, flags = self.at(positions), np.zeros(len(self.words), bool)
        flags[ids] = True
        tried = np.flatnonzero(flags)
        search = partial(regex.compile(pattern).search, concurrent=False)
        flags[tried] = [search(self.words[word]) is not None for word in tried.tolist()]
        return flags.take(ids)

    @cached_property
    def lengths(self) -> Ints:
        return to_ints(pc.utf8_length(self._arrow_words))

    @cached_property
    def in_letters(self) -> Flags:
        return to_flags(pc.utf8_is_alpha(self._arrow_words))

    @cached_property
    def in_capitals(self) -> Flags:
        return to_flags(pc.utf8_is_upper(self._arrow_words)) & self.in_letters

    def positions(self, words: Flags) -> Ints:
        """Where the flagged words occur."""
        if not words.any():
            return np.empty(0, np.int64)

        def find(run: slice) -> Ints:
            return np.flatnonzero(words.take(self.ids[run])) + int(run.start)

        return np.concatenate(in_runs(find, len(self.ids)))

    def documents(self) -> list[list[str]]:
        """The words of each text, for a few short ones."""
        offsets = pairwise(self.document_offsets)
        return [[self.words[word] for word in self.ids[first:last]] for first, last in offsets]

    def at(self, positions: Ints) -> Ints:
        """The words at `positions`, which may reach past either end of the corpus."""
        return self.ids.take(positions, mode="clip")


@dataclass(frozen=True)
class _Chunks:
    """One batch of documents, in chunks that each end with one character of white space."""

    encoded: pa.DictionaryArray
    line_ends: Ints
    """In chunks."""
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
        lambda rows: _split(texts[slice(*rows)], limits),
        batches(sizes, _BATCH_CHARACTERS) or [(0, 0)],
    )
    _check_distinct([part.encoded.dictionary for part in parts], limits)
    encoded = pa.chunked_array([part.encoded for part in parts]).unify_dictionaries()
    words, words_of_chunk = _cut(encoded.chunk(0).dictionary, tokenizer, elisions, limits)

    def spell_out(batch: int) -> tuple[Ints, Ints]:
        tokens = words_of_chunk.take(encoded.chunk(batch).indices)
        line_ends = to_ints(tokens.offsets)[parts[batch].line_ends]
        return to_ints(tokens.values), np.diff(line_ends, prepend=0)

    ids, tokens_per_line = zip(*in_parallel(spell_out, range(len(parts))), strict=True)
    line_offsets = offsets_of(np.concatenate(tokens_per_line))
    first_lines = offsets_of(np.concatenate([part.lines_per_document for part in parts]))
    bare = pc.ascii_ltrim(words, CLOSES_SENTENCE).to_pylist()
    return Scan(
        ids=np.concatenate(ids),
        words=bare,
        written=bare,
        closes_sentence=to_flags(pc.starts_with(words, CLOSES_SENTENCE)),
        line_offsets=line_offsets,
        line_lengths=np.concatenate([part.line_lengths for part in parts]),
        document_offsets=line_offsets[first_lines],
    )


def _split(texts: Sequence[str], limits: Limits) -> _Chunks:
    try:
        documents = list(map(str.encode, texts))
    except UnicodeEncodeError:
        raise UserError("The text holds a broken character. Save it again as UTF-8.") from None
    data = b"\n".join([b"", *documents, b""])
    codes = np.frombuffer(data, np.uint8)
    gaps = np.flatnonzero(codes <= ord(" "))
    breaks = np.flatnonzero(codes[gaps] == ord("\n"))
    sizes = offsets_of(np.fromiter(map(len, documents), np.int64, len(documents)) + 1)
    chunks = from_bytes(memoryview(data)[1:], gaps)
    _check_distinct([chunks], limits)
    return _Chunks(
        chunks.dictionary_encode(),
        breaks[1:],
        np.diff(gaps[breaks]).astype(np.int32) - 1,
        np.diff(np.searchsorted(gaps[breaks], sizes)),
    )


def _check_distinct(arrays: list[pa.Array], limits: Limits) -> None:
    """A slice at a time, because numbering millions of ids takes thirty times their size."""
    strings, seen = pa.chunked_array(arrays), arrays[0][:0]
    if len(strings) > limits.words:
        for start in range(0, len(strings), limits.words):
            seen = pc.unique(pa.chunked_array([seen, *strings.slice(start, limits.words).chunks]))
            limits.check_words(len(seen))


def _cut(
    spaced: pa.Array, tokenizer: Tokenizer, elisions: bool, limits: Limits
) -> tuple[pa.Array, pa.ListArray]:
    """The distinct words, and for each chunk the ids of its words."""
    chunks = pc.ascii_rtrim_whitespace(spaced).dictionary_encode()
    # Half of the chunks are just letters, which our own two tokenizers would leave whole.
    is_whole = to_flags(pc.ascii_is_alpha(chunks.dictionary))
    is_whole &= tokenizer in (Tokenizer.CLINICAL, Tokenizer.WORDS)
    whole, other = (from_ints(np.flatnonzero(which)) for which in (is_whole, ~is_whole))
    pieces = cut(chunks.dictionary.take(other).to_pylist(), tokenizer, elisions)
    found = [from_words(pieces), chunks.dictionary.take(whole)]
    _check_distinct(found, limits)
    words = pa.concat_arrays(found).dictionary_encode()

    ids = to_ints(words.indices) - 1  # CHUNK_END comes first, so it becomes -1
    ends = np.flatnonzero(ids < 0)
    offsets = np.append(
        ends - np.arange(len(ends)), len(pieces) - len(other) + np.arange(len(whole))
    )
    lists = pa.ListArray.from_arrays(from_ints(offsets), from_ints(ids[ids >= 0]))
    place = np.where(is_whole, len(other) + np.cumsum(is_whole), np.cumsum(~is_whole)) - 1
    return words.dictionary[1:], lists.take(from_ints(place[to_ints(chunks.indices)]))

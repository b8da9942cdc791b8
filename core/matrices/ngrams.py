"""N-grams: runs of neighbouring terms within one sentence."""

from collections.abc import Iterator
from itertools import count, islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Ints, distinct
from ..errors import UserError
from ..recipes.tokens import Stream


def ngrams(
    stream: Stream, words: list[str], sizes: tuple[int, int], most: int
) -> tuple[list[str], list[tuple[Ints, Ints]]]:
    """The sorted n-grams and, for each size, their ids in order with the documents' offsets."""
    found = list(islice(_by_size(stream, words, sizes[0], most), sizes[1] - sizes[0] + 1))
    terms = pa.concat_arrays([names for names, _, _ in found])
    order = pc.sort_indices(terms).to_numpy()
    column = np.argsort(order).astype(np.int32)
    streams: list[tuple[Ints, Ints]] = []
    first = 0
    for names, ids, offsets in found:
        streams.append((column[first:][ids], offsets))
        first += len(names)
    return terms.take(order).to_pylist(), streams


def _by_size(
    stream: Stream, words: list[str], shortest: int, most: int
) -> Iterator[tuple[pa.Array, Ints, Ints]]:
    """From `shortest` up: the n-grams of that size, their ids, and the documents' offsets."""
    starts_sentence = np.zeros(len(stream.ids) + 1, bool)
    starts_sentence[stream.sentence_offsets] = True
    names = single = pa.array(words, pa.large_string())
    space, room = pa.scalar(" ", pa.large_string()), most
    starts, ids = np.arange(len(stream.ids), dtype=np.int32), stream.ids
    for size in count(1):
        if size >= shortest:
            yield names, ids, starts.searchsorted(stream.document_offsets.astype(np.int32))
            room -= len(names)
        # Each longer n-gram is one of these and the word after it, packed into one number.
        grows = ~starts_sentence[size:][starts]
        starts = starts[grows]
        pairs = ids[grows] * np.int64(len(words)) + stream.ids[size:][starts]
        # Counted by sorting, because numbering too many would take ten times the memory.
        if len(pairs) > room and len(distinct(pairs)) > room:
            raise UserError(
                f"Terms of {size + 1} words would pass the limit of {most:,} terms. "
                "Lower the n-gram setting, or use fewer documents."
            )
        encoded = pa.array(pairs).dictionary_encode()
        shorter, word = np.divmod(encoded.dictionary.to_numpy(), len(words))
        names = pc.binary_join_element_wise(names.take(shorter), single.take(word), space)
        ids = encoded.indices.to_numpy()

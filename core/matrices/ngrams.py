"""N-grams: runs of neighbouring terms within one sentence."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Ints
from ..errors import UserError
from ..recipes.tokens import Stream


def ngrams(
    stream: Stream, words: list[str], sizes: tuple[int, int], most: int
) -> tuple[list[str], list[tuple[Ints, Ints]]]:
    """The sorted n-grams and, for each size, their ids in order with the documents' offsets."""
    shortest, longest = sizes
    starts_sentence = np.zeros(len(stream.ids) + 1, bool)
    starts_sentence[stream.sentence_offsets] = True
    names = single = pa.array(words, pa.large_string())
    starts, ids = np.arange(len(stream.ids)), stream.ids
    found: list[tuple[pa.Array, Ints, Ints]] = []
    for size in range(1, longest + 1):
        if size > 1:
            # Each n-gram is a shorter one and the word after it, packed into one number.
            grows = ~starts_sentence[starts + size - 1]
            starts = starts[grows]
            pairs = ids[grows].astype(np.int64) * len(words) + stream.ids[starts + size - 1]
            encoded = pa.array(pairs).dictionary_encode()
            if len(encoded.dictionary) + sum(len(names) for names, _, _ in found) > most:
                raise UserError(
                    f"Terms of {size} words would pass the limit of {most:,} terms. "
                    "Lower the n-gram setting, or use fewer documents."
                )
            shorter, word = np.divmod(encoded.dictionary.to_numpy(), len(words))
            space = pa.scalar(" ", pa.large_string())
            names = pc.binary_join_element_wise(names.take(shorter), single.take(word), space)
            ids = encoded.indices.to_numpy()
        if size >= shortest:
            found.append((names, ids, np.searchsorted(starts, stream.document_offsets)))

    terms = pa.concat_arrays([names for names, _, _ in found])
    order = pc.sort_indices(terms).to_numpy()
    column = np.argsort(order).astype(np.int32)
    streams: list[tuple[Ints, Ints]] = []
    first = 0
    for names, ids, offsets in found:
        streams.append((column[first:][ids], offsets))
        first += len(names)
    return terms.take(order).to_pylist(), streams

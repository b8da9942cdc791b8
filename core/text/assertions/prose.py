"""The scopes in running text. Reports repeat their sentences, so each distinct one is read once."""

import numpy as np
import pyarrow as pa

from ...arrays import Ints, batches, in_parallel, offsets_of, ranges, row_of
from ...arrow import to_ints
from .cues import find_cues
from .roles import Vocabulary, first_from, pack
from .rules import cue_book
from .scopes import find_scopes
from .status import Scopes

_BATCH_TOKENS = 250_000


def read_prose(ids: Ints, offsets: Ints, vocabulary: Vocabulary) -> Scopes:
    """`offsets` mark the sentences in `ids`."""
    kinds = _kinds(ids, offsets)
    examples = np.zeros(kinds.max(initial=-1) + 1, np.intp)
    examples[kinds] = np.arange(len(kinds))
    starts, ends = offsets[examples], offsets[examples + 1]
    # Most sentences have no cue. They are read as empty.
    keys = np.flatnonzero(np.isin(vocabulary.symbols, cue_book().keys)[ids])
    ends = np.where(first_from(keys, starts) < ends, ends, starts)
    packed = offsets_of(ends - starts + 1)

    def read(batch: tuple[int, int]) -> Scopes:
        some = slice(*batch)
        words, sentences = pack(ids, starts[some], ends[some])
        cues, text = find_cues(words, sentences, vocabulary)
        return find_scopes(text, cues, sentences, vocabulary.meanings).moved(packed[batch[0]])

    found = Scopes.joined(*in_parallel(read, batches(packed, _BATCH_TOKENS) or [(0, 0)]))
    found = found[np.argsort(found.starts, kind="stable")]
    # Each sentence gets a copy of its example's scopes.
    firsts = found.starts.searchsorted(packed)
    relative = found.moved(-packed[row_of(packed, found.starts)])
    copies = relative[ranges(firsts[kinds], firsts[kinds + 1])]
    return copies.moved(np.repeat(offsets[:-1], np.diff(firsts)[kinds]))


def _kinds(ids: Ints, offsets: Ints) -> Ints:
    """A number for each sentence, the same for equal ones. Arrow compares them as bytes."""
    buffers = [None, pa.py_buffer(offsets.astype(np.int64) * ids.itemsize), pa.py_buffer(ids)]
    sentences = pa.Array.from_buffers(pa.large_binary(), len(offsets) - 1, buffers)
    return to_ints(sentences.dictionary_encode().indices)

"""Every token as a row of CSV: where it stands, and its term or the step that dropped it."""

from functools import partial
from typing import BinaryIO

import numpy as np
import pyarrow as pa

from ..arrays import row_of
from ..recipes.steps import shows_punctuation
from ..recipes.terms import Drop
from ..recipes.tokens import Tokens
from .files import Export
from .spreadsheets import defused, write_header, write_rows

_BATCH_TOKENS = 50_000
_ROW_BYTES = 45


def tokens_export(tokens: Tokens) -> Export:
    return Export("tokens.csv", partial(write_tokens, tokens), size=_ROW_BYTES * len(tokens.ids))


def write_tokens(tokens: Tokens, file: BinaryIO) -> None:
    write_header(file, ["document", "start", "end", "text", "term", "dropped_by", "negated"])
    if not len(tokens.ids):
        return
    scanned = tokens.scan
    ids, written = defused(tokens.corpus.ids), defused(scanned.written)
    terms = defused(tokens.terms)
    has_text = np.array(list(map(bool, scanned.written)))
    reasons = pa.array([Drop(-code).reason for code in range(1, len(Drop) + 1)])
    last_with_text = 0
    for first in range(0, len(tokens.ids), _BATCH_TOKENS):
        positions = np.arange(first, min(first + _BATCH_TOKENS, len(tokens.ids)))
        # The later words of an expanded abbreviation share the text of its first.
        own = np.where(has_text[scanned.ids[positions]], positions, last_with_text)
        text_at = np.maximum.accumulate(own)
        last_with_text = text_at[-1]
        listed = (tokens.ids[positions] != Drop.PUNCTUATION) | shows_punctuation(tokens)
        listed &= tokens.ids[positions] != Drop.OTHER_SECTION
        positions, text_at = positions[listed], text_at[listed]
        codes = tokens.ids[positions]
        write_rows(
            file,
            [
                ids.take(row_of(tokens.document_offsets, positions)),
                *tokens.text.places.of(positions),
                written.take(scanned.ids[text_at]),
                terms.take(pa.array(codes, mask=codes < 0)),
                reasons.take(pa.array(-1 - codes, mask=codes >= 0)),
                tokens.negated[positions],
            ],
        )

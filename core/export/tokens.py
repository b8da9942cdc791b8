"""Every token as a row of CSV: where it stands, and its term or the step that dropped it."""

from functools import partial
from typing import BinaryIO

import numpy as np
import pyarrow as pa

from ..arrays import batches, row_of
from ..recipes.steps import shows_punctuation
from ..recipes.terms import Drop
from ..recipes.tokens import BATCH_TOKENS, Tokens
from .files import Export
from .spreadsheets import defused, write_header, write_rows


def tokens_export(tokens: Tokens) -> Export:
    return Export("tokens.csv", partial(write_tokens, tokens))


def write_tokens(tokens: Tokens, file: BinaryIO) -> None:
    write_header(file, ["document", "start", "end", "text", "term", "dropped_by", "negated"])
    if not len(tokens.ids):
        return
    scanned = tokens.scan
    ids, written = defused(tokens.corpus.ids), defused(scanned.written)
    terms = defused(tokens.terms)
    has_text = np.array(list(map(bool, scanned.written)))
    reasons = pa.array([Drop(-code).reason for code in range(1, len(Drop) + 1)])
    for first, last in batches(tokens.document_offsets, BATCH_TOKENS):
        positions = np.arange(*tokens.document_offsets[[first, last]])
        # The later words of an expanded abbreviation share the text of its first.
        text_at = np.maximum.accumulate(np.where(has_text[scanned.ids[positions]], positions, 0))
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

"""Documents as rows of ids, all of one length."""

import html
from dataclasses import dataclass

import numpy as np
import streamlit as st

from core.arrays import Ints
from core.export.encodings import sequence_exports
from core.language_models.sequences import PADDING, RESERVED, UNKNOWN, Sequences, Side, to_sequences
from core.messages import counted

from ..state.desk import Desk
from ..state.legacy import choice
from ..widgets.downloads import offer
from ..widgets.paging import some_documents

_POSITIONS_SHOWN = 60
_LONGEST, _LONGEST_SHARED = 2048, 256
_SIDES = {Side.PRE: "before", Side.POST: "after"}
_CUTS = {Side.PRE: "the start", Side.POST: "the end"}


@dataclass(frozen=True)
class Batch:
    """The sequences, and the visitor's way of making them equally long."""

    sequences: Sequences
    length: int
    padding: Side
    truncating: Side

    def padded(self, rows: Ints | slice = slice(None)) -> Ints:
        return self.sequences.padded(self.length, self.padding, self.truncating, rows)


def choose_batch(desk: Desk) -> Batch:
    analysis = desk.analysis()
    longest = _LONGEST_SHARED if desk.limits.shared else _LONGEST
    typical = int(np.clip(np.median(np.diff(analysis.tokens.kept.document_offsets)) + 1, 4, 20))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        length = st.number_input(
            "Maximum length", 1, longest, width=150, **choice(desk, "sequence-length", typical)
        )
        size = st.number_input(
            "Number of ids",
            len(RESERVED) + 1,
            value=None,
            placeholder="All terms",
            width=170,
            help="Counting padding and unknown. Rarer terms all become unknown.",
            **choice(desk, "sequence-ids", None),
        )
        padding, truncating = (
            st.segmented_control(
                label,
                list(Side),
                format_func=names.__getitem__,
                required=True,
                help="Keras calls these pre and post.",
                **choice(desk, f"sequence-{label}", Side.PRE),
            )
            for label, names in (("Pad", _SIDES), ("Cut off", _CUTS))
        )
    sequences = desk.remember(
        "sequences", (analysis.tokens, size), lambda: to_sequences(analysis, size)
    )
    batch = Batch(sequences, length, padding or Side.PRE, truncating or Side.PRE)
    offer(lambda: sequence_exports(sequences.words, batch.padded))
    return batch


def ids_view(desk: Desk) -> None:
    st.markdown(
        "A neural network reads words in order. Each term gets an id, commonest first; 0 is "
        "padding and 1 is unknown. Short documents are padded, and long ones cut, to one length."
    )
    batch, corpus = choose_batch(desk), desk.tokens().corpus
    lengths = batch.sequences.lengths
    kept = np.minimum(lengths, batch.length).sum()
    cut = int((lengths > batch.length).sum())
    lost = int(lengths.sum() - kept)
    loss = f"Cutting takes {counted(lost, 'term')} from {counted(cut, 'document')}."
    st.html(
        f'<p class="verdict">The result is <b>{len(corpus):,} × {batch.length:,}</b> ids, '
        f"{1 - kept / len(corpus) / batch.length:.0%} of them padding. "
        f"{loss if cut else 'No document is cut.'}</p>"
    )
    place = st.container()
    rows = np.array(some_documents(desk, "encodings-page"))
    lines = "".join(
        f"<tr><th>{html.escape(corpus.ids[row][:24])}</th>{_cells(desk, batch, row)}</tr>"
        for row in rows.tolist()
    )
    place.html(f'<div class="sequences" tabindex="0"><table>{lines}</table></div>')
    if batch.length > _POSITIONS_SHOWN:
        st.caption(
            f"**A slice:** the {'last' if batch.padding == Side.PRE else 'first'} "
            f"{_POSITIONS_SHOWN} of {batch.length:,} positions."
        )


def positions(desk: Desk, batch: Batch, row: int, most: int) -> tuple[Ints, list[str]]:
    """Up to `most` ids of one padded document, from the end that has its words, and their words."""
    ids, terms = batch.padded(np.array([row]))[0], batch.sequences.terms(row)
    kept = terms[-batch.length :] if batch.truncating == Side.PRE else terms[: batch.length]
    words = (desk.tokens().terms[term] for term in kept.tolist())
    names = [RESERVED[PADDING] if id == PADDING else next(words) for id in ids.tolist()]
    shown = slice(-most, None) if batch.padding == Side.PRE else slice(most)
    return ids[shown], names[shown]


def _cells(desk: Desk, batch: Batch, row: int) -> str:
    ids, words = positions(desk, batch, row, _POSITIONS_SHOWN)
    kinds = {PADDING: "padding", UNKNOWN: "unknown"}
    cells = "".join(
        f'<td class="{kinds.get(id, "")}"><b>{id}</b>'
        f"<small>{html.escape(word[:24]) if id != PADDING else '&nbsp;'}</small></td>"
        for id, word in zip(ids.tolist(), words, strict=True)
    )
    terms, before = batch.sequences.terms(row), batch.truncating == Side.PRE
    cut = terms[: -batch.length] if before else terms[batch.length :]
    named = " ".join(desk.tokens().terms[term][:16] for term in cut[:2].tolist())
    lost = f"{len(cut):,} cut<small><s>{html.escape(named)}</s>{' …' * (len(cut) > 2)}</small>"
    note = f'<td class="cut">{lost if len(cut) else ""}</td>'
    return note + cells if before else cells + note

"""Documents as rows of ids, all of one length."""

import html

import numpy as np
import streamlit as st

from core.export.encodings import sequence_exports
from core.language_models.sequences import (
    PADDING,
    RESERVED,
    UNKNOWN,
    Batch,
    Side,
    telling_length,
    to_sequences,
)
from core.messages import counted

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.downloads import offer
from ..widgets.paging import some_documents
from ..widgets.verdicts import verdict

_POSITIONS_SHOWN = 60
_LENGTH = Choice("sequence-length", 20)
_IDS = Choice[int | None]("sequence-ids", None)
_SIDES = {
    "Pad": (Choice("sequence-padding", Side.PRE), {Side.PRE: "before", Side.POST: "after"}),
    "Cut off": (Choice("sequence-cut", Side.PRE), {Side.PRE: "the start", Side.POST: "the end"}),
}


def choose_batch(desk: Desk) -> Batch:
    analysis = desk.analysis()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        length = st.number_input(
            "Maximum length",
            1,
            desk.limits.sequence_length,
            width=150,
            **choice(desk, _LENGTH, usual=telling_length(analysis)),
        )
        size = st.number_input(
            "Number of ids",
            len(RESERVED) + 1,
            value=None,
            placeholder="All terms",
            width=170,
            help="Counting padding and unknown. Rarer terms all become unknown.",
            **choice(desk, _IDS),
        )
        padding, truncating = (
            st.segmented_control(
                label,
                list(Side),
                format_func=names.__getitem__,
                required=True,
                help="Keras calls these pre and post.",
                **choice(desk, side),
            )
            for label, (side, names) in _SIDES.items()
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
    lost, cut = batch.lost
    loss = f"Cutting takes {counted(lost, 'term')} from {counted(cut, 'document')}."
    verdict(
        f"The result is <b>{len(corpus):,} × {batch.length:,}</b> ids, "
        f"{batch.padding_share:.0%} of them padding. "
        f"{loss if cut else 'No document is cut.'}"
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


def _cells(desk: Desk, batch: Batch, row: int) -> str:
    ids, words = batch.positions(row, _POSITIONS_SHOWN, desk.tokens().terms)
    kinds = {PADDING: "padding", UNKNOWN: "unknown"}
    cells = "".join(
        f'<td class="{kinds.get(id, "")}"><b>{id}</b>'
        f"<small>{html.escape(word[:24]) if id != PADDING else '&nbsp;'}</small></td>"
        for id, word in zip(ids.tolist(), words, strict=True)
    )
    _, cut = batch.kept_and_cut(row)
    named = " ".join(desk.tokens().terms[term][:16] for term in cut[:2].tolist())
    lost = f"{len(cut):,} cut<small><s>{html.escape(named)}</s>{' …' * (len(cut) > 2)}</small>"
    note = f'<td class="cut">{lost if len(cut) else ""}</td>'
    return note + cells if batch.truncating == Side.PRE else cells + note

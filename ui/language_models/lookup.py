"""One padded document as one-hot rows, and as rows of an embedding table."""

import numpy as np
import streamlit as st

from core.arrays import Ints
from core.figures.encodings import embedding_heatmap, one_hot_heatmap
from core.language_models.sequences import Batch, embed, vector_table

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..vectors.trained import vectors_with_cautions
from ..widgets.charts import chart, label_size
from ..widgets.pickers import pick_document
from ..widgets.verdicts import verdict
from .sequences import choose_batch

_POSITIONS_DRAWN, _COLUMNS_DRAWN, _DIMENSIONS_DRAWN = 20, 20, 8
_RANDOM, _TRAINED = "Random, as before training", "Trained word vectors"
_TABLE = Choice("embedding", _RANDOM)


def one_hot_view(desk: Desk) -> None:
    st.markdown(
        "Ids are names, not amounts: word 8 is not twice word 4. So each id becomes a row of "
        "zeros with a single 1, in the column of that id."
    )
    batch = choose_batch(desk)
    width = len(batch.sequences.words)
    _shape(desk, batch, width, "ids", f"All but 1 in {width:,} are zeros.")
    ids, words = _one_document(desk, batch)
    columns = np.arange(width) if width <= _COLUMNS_DRAWN else np.unique(ids)
    values = batch.sequences.one_hot(ids)[:, columns].toarray()
    with st.container(width=240 + 40 * len(columns)):
        figure = one_hot_heatmap(words, columns, values, label_size())
        chart(figure, desk.key("one-hot-chart"), "One-hot rows")
    _slice(batch, f"{len(columns)} of {width:,} columns; the others are 0" * (len(columns) < width))


def embedding_view(desk: Desk) -> None:
    st.markdown(
        "An embedding is a table with a short row of numbers for each id. Looking up a row gives "
        "the same as multiplying the one-hot row by the table, without all the zeros."
    )
    batch = choose_batch(desk)
    sequences = batch.sequences
    source = st.segmented_control(
        "The table holds", [_RANDOM, _TRAINED], required=True, **choice(desk, _TABLE)
    )
    trained = vectors_with_cautions(desk).vectors if source == _TRAINED else None
    dimensions = _DIMENSIONS_DRAWN if trained is None else trained.vector_size
    _shape(desk, batch, dimensions, "dimensions", "")
    ids, words = _one_document(desk, batch)
    if trained is None:
        values = embed(ids, sequences.random_table(dimensions))
    else:  # just the rows that are drawn, because the whole table can be large
        values = vector_table(trained, [sequences.words[id] for id in ids.tolist()])
    values = values[:, :_DIMENSIONS_DRAWN]
    with st.container(width=240 + 60 * values.shape[1]):
        figure = embedding_heatmap(words, values, label_size())
        chart(figure, desk.key("embedding-chart"), "Embedding lookup")
    drawn = values.shape[1]
    _slice(batch, f"{drawn} of {dimensions} dimensions" * (drawn < dimensions))
    st.caption(
        "These numbers mean nothing yet: a network starts from such a table and learns better ones."
        if trained is None
        else "These are the vectors of the Word vectors page. Padding, unknown and terms without "
        "a vector get zeros."
    )


def _shape(desk: Desk, batch: Batch, width: int, noun: str, remark: str) -> None:
    documents = len(desk.tokens().corpus)
    verdict(
        f"Documents × length × {noun} is <b>{documents:,} × {batch.length:,} × "
        f"{width:,}</b>, or {batch.numbers(width):,} numbers. {remark}"
    )


def _one_document(desk: Desk, batch: Batch) -> tuple[Ints, list[str]]:
    with st.container(width=560, gap="xxsmall"):
        row = pick_document(desk, "Show this document")
    ids, words = batch.positions(row, _POSITIONS_DRAWN, desk.tokens().terms)
    return ids, [f"{word[:16]} → {id}" for word, id in zip(words, ids.tolist(), strict=True)]


def _slice(batch: Batch, columns: str) -> None:
    rows = f"{_POSITIONS_DRAWN} of {batch.length:,} positions" * (batch.length > _POSITIONS_DRAWN)
    if parts := ", and ".join(filter(None, [rows, columns])):
        st.caption(f"**A slice:** {parts}.")

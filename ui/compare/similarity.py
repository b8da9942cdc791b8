"""Cosine heatmaps side by side, and the chosen pair with the terms that make up its score."""

import html
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
import streamlit as st

from core.compare.similarity import Similarity
from core.figures.compare import SquareGrid, cosine_heatmap
from core.messages import counted
from core.vectors.plan import ENOUGH_TEXT

from ..state.controls import mirror
from ..state.desk import Desk
from ..state.legacy import choice
from ..state.view import Choice
from ..vectors.trained import vectors_of
from ..widgets.charts import Point, chart, label_size
from ..widgets.documents import document, pick_term
from ..widgets.paging import pick_page
from ..widgets.pickers import distinct_names
from .measures import AVERAGES, WEIGHTINGS, Measure, cosine_table, explained, trained_doc2vec

_PER_PAGE = 12
_TERMS_SHOWN = 6
_QUICK_TO_TRAIN = 20_000
"""In words. With more, word vectors wait until they are asked for."""
_WIDTH = 720


@dataclass
class Pair:
    """The chosen cell, as places among the documents that are shown."""

    first: int
    second: int
    measure: Measure = Measure.TFIDF


def similarity_view(desk: Desk, weightings: Sequence[Measure] = tuple(WEIGHTINGS)) -> None:
    """In a lesson it shows the weightings alone."""
    analysis = desk.analysis()
    if len(analysis.corpus) < 2:
        st.info("Comparing needs at least 2 documents. Add some, or split this one into sentences.")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        extra = _choose_extra(desk) if desk.is_own else []
        rows = _choose_rows(desk)
    pair = desk.remember("pair", (analysis.corpus, rows), lambda: _closest_pair(desk, rows))
    if pair.measure not in [*weightings, *extra]:
        pair.measure = Measure.TFIDF
    ids = tuple(analysis.corpus.ids[rows.start : rows.stop])
    across = 3 if extra else 2
    grid = SquareGrid(ids, ids, _WIDTH // across, label_size())

    charts, side = st.columns([2, 1], gap="medium")
    with charts.container(gap="xsmall"):
        measures = [*weightings, *extra]
        slots = [
            slot
            for _ in range(0, len(measures), across)
            for slot in st.columns(across, gap="xsmall")
        ]
        notes = st.container()
    # What needs no training comes first, so the page can be read while the rest is trained.
    order: list[Measure | None] = [*measures]
    order.insert(max(len(weightings), measures.index(pair.measure) + 1), None)
    for measure in order:
        if measure is None:
            with side.container(gap="xsmall", key=desk.key("pair-panel")):
                _pair_panel(desk, rows, pair, measures)
        else:
            with slots[measures.index(measure)]:
                _heatmap(desk, measure, rows, grid, pair)
    notes.caption(" ".join(_notes(desk, rows, measures)))


def _choose_extra(desk: Desk) -> list[Measure]:
    quick = len(desk.tokens().kept.ids) <= _QUICK_TO_TRAIN
    averages = st.toggle(
        "Word vectors",
        help="Each document as the average of its words' vectors, so that different words with "
        "a similar use can match.",
        **choice(desk, "compare-vectors", quick),
    )
    learnt = st.toggle(
        "Doc2Vec",
        help="A small network learns one vector for each document, by guessing its words.",
        **choice(desk, "compare-doc2vec", False),
    )
    return [*AVERAGES] * averages + [Measure.DOC2VEC] * learnt


def _choose_rows(desk: Desk) -> range:
    corpus = desk.analysis().corpus
    total = len(corpus)
    rows = pick_page(desk, "compare-page", None, total, _PER_PAGE)
    if total > _PER_PAGE:
        rows = range(total)[-_PER_PAGE:] if rows.stop == total else rows
        st.caption(
            f"**A slice:** documents {rows.start + 1:,} to {rows.stop:,} of {total:,}, weighted as "
            "in the whole corpus. Search compares one document with all."
        )
    return rows


def _closest_pair(desk: Desk, rows: range) -> Pair:
    table = cosine_table(desk, Measure.TFIDF, rows)
    firsts, seconds = np.triu_indices(len(rows), 1)
    best = table[firsts, seconds].argmax()
    return Pair(int(firsts[best]), int(seconds[best]))


def _heatmap(desk: Desk, measure: Measure, rows: range, grid: SquareGrid, pair: Pair) -> None:
    def clicked(point: Point) -> None:
        pair.first, pair.second, pair.measure = round(point["y"]), round(point["x"]), measure

    table, name = cosine_table(desk, measure, rows), measure.name.lower()
    figure = desk.remember(
        f"cosine-heatmap-{name}", (grid, table.tobytes()), lambda: cosine_heatmap(grid, table)
    )
    with st.container(gap=None):
        value = table[pair.first, pair.second]
        st.html(f'<div class="cosine-title"><b>{measure}</b> <mark>{value:z.2f}</mark></div>')
        key, cell = desk.key(f"cosine-heat-{name}"), (pair.first, pair.second)
        chart(figure, key, f"Cosines by {measure}", clicked, mark=cell)


def _pair_panel(desk: Desk, rows: range, pair: Pair, measures: list[Measure]) -> None:
    analysis = desk.analysis()
    names = distinct_names(analysis.corpus.ids[rows.start : rows.stop], list(rows))

    def pick(label: str, side: str) -> None:
        def store(name: str) -> None:
            setattr(pair, side, names.index(name))

        shown = names[getattr(pair, side)]
        st.selectbox(label, names, **mirror(desk.key(f"pair-{side}"), shown, store))

    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        pick("Click a cell, or compare", "first")
        pick("with", "second")
    st.selectbox(
        "Measure",
        measures,
        format_func=lambda measure: f"By {measure}",
        label_visibility="collapsed",
        **mirror(desk.key("pair-measure"), pair.measure, lambda new: setattr(pair, "measure", new)),
    )
    found = explained(desk, pair.measure, rows, pair.first, pair.second)
    terms = list(islice(found.shares, _TERMS_SHOWN))
    for place in pair.first, pair.second:
        document(analysis, rows[place], found.shares if pair.measure in WEIGHTINGS else terms)
    st.html(_shares(found))
    st.caption(_reason(desk, rows, pair, found))
    pick_term(desk, Choice("pair-term", ""), "A term of this pair", terms)


def _shares(found: Similarity) -> str:
    shares = list(found.shares.items())
    lines = shares[:_TERMS_SHOWN]
    if rest := shares[_TERMS_SHOWN:]:
        lines.append((f"({counted(len(rest), 'other term')})", sum(share for _, share in rest)))
    peak = max((share for _, share in lines), default=0) or 1
    body = "".join(
        f"<tr><th>{html.escape(term)}</th>"
        f'<td><i style="width:{max(0, share / peak):.0%}"></i></td><td>{share:z.3f}</td></tr>'
        for term, share in lines
    )
    total = f"<tr><th>Cosine</th><td></td><td>{found.cosine:z.3f}</td></tr>"
    return f'<table class="shares" aria-live="polite">{body}<tfoot>{total}</tfoot></table>'


def _reason(desk: Desk, rows: range, pair: Pair, found: Similarity) -> str:
    if pair.measure == Measure.DOC2VEC:
        return "Doc2Vec learns each vector whole, so its score cannot be split into terms."
    if pair.measure in AVERAGES:
        if not found.shares:
            return "One of these has no weighted word with a vector, so the cosine is 0."
        return "A word's share is how far it points towards the other document, shared or not."
    if found.shares:
        return (
            "A term's share is its two weights multiplied, with each document scaled to length 1."
        )
    if cosine_table(desk, Measure.BINARY, rows)[pair.first, pair.second]:
        return "They share only terms that every document has, and those weigh 0 in TF-IDF."
    return "They share no term, so the cosine is 0, whatever their meaning."


def _notes(desk: Desk, rows: range, measures: list[Measure]) -> list[str]:
    notes = ["A cosine of 1 means the same direction, and 0 nothing in common."]
    if Measure.TF in measures and not desk.settings.formula.sublinear:
        notes.append("Count and TF agree, because a cosine ignores a document's length.")
    if any(cosine_table(desk, measure, rows).min() < 0 for measure in measures):
        notes.append("A cosine below 0 has the colour of 0.")
    if Measure.VECTORS in measures:
        words = vectors_of(desk)
        if words.reference:
            notes.append("The word vectors also learnt from the built-in synthetic reports.")
        elif words.thin_text:
            notes.append(f"The word vectors rest on only {counted(words.size, 'word')} of text.")
    if Measure.DOC2VEC in measures:
        learnt = trained_doc2vec(desk, rows)
        thin = ": too few to trust" * (learnt.words < ENOUGH_TEXT)
        notes.append(
            f"Doc2Vec learnt from {counted(learnt.words, 'word')} in "
            f"{counted(learnt.documents, 'document')}{thin}."
        )
    return notes

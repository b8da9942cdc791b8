"""Cosine heatmaps side by side, and the chosen pair with the terms that make up its score."""

import html
from collections.abc import Sequence

import streamlit as st

from core.compare.similarity import closest_pair
from core.figures.compare import SquareGrid, cosine_heatmap
from core.representations.averages import AVERAGES
from core.representations.matrices import MATRICES
from core.representations.protocol import Representation, leading_shares
from core.representations.table import families, representation
from core.vectors.options import Source

from ..state.controls import choice, mirror
from ..state.desk import Desk
from ..state.view import Choice
from ..vectors.trained import source_in_use
from ..widgets.charts import Point, chart, label_size
from ..widgets.documents import document, pick_term
from ..widgets.paging import pick_page
from ..widgets.pickers import distinct_names
from .tables import basis_for, cosines_of

_PAIR = Choice[tuple[int, int] | None]("pair", None, about_documents=True)
"""Places among the documents that are shown. None is the closest two."""
_MEASURE = Choice("pair-measure", "tfidf")
_TERM = Choice("pair-term", "", about_documents=True)
_PER_PAGE = 12
_TERMS_SHOWN = 6
_WIDTH = 720


def similarity_view(desk: Desk, weightings: Sequence[str] = ()) -> None:
    """A lesson names the few representations that it shows."""
    if len(desk.analysis().corpus) < 2:
        st.info("Comparing needs at least 2 documents. Add some, or split this one into sentences.")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        kinds = [representation(name) for name in weightings] or _choose_kinds(desk)
        rows = _choose_rows(desk)
    desk.view.tie(_PAIR, rows)
    usual = representation(_MEASURE.default)
    pair = desk.view[_PAIR] or closest_pair(cosines_of(desk, usual, rows).table)
    ids = tuple(desk.corpus.ids[rows.start : rows.stop])
    across = 3 if len(kinds) > 4 else 2
    grid = SquareGrid(ids, ids, _WIDTH // across, label_size())

    charts, side = st.columns([2, 1], gap="medium")
    with charts.container(gap="xsmall"):
        lines = range(0, len(kinds), across)
        slots = [slot for _ in lines for slot in st.columns(across, gap="xsmall")]
        notes = st.container()
    # The panel comes first, so that the page can be read while the later tables are worked out.
    with side.container(gap="xsmall", key=desk.key("pair-panel")):
        _pair_panel(desk, rows, pair, kinds)
    for slot, kind in zip(slots, kinds, strict=False):
        with slot:
            _heatmap(desk, kind, rows, grid, pair)
    notes.caption(" ".join(_notes(desk, rows, kinds)))


def _choose_kinds(desk: Desk) -> list[Representation]:
    """The matrices, and each other family behind a switch."""
    shown = []
    # Borrowed word vectors take a moment and mean something; a corpus's own may do neither.
    borrowed = source_in_use(desk) != Source.DOCUMENTS
    for family, kinds in families().items():
        switch = Choice(f"compare-{kinds[0].name}", family == AVERAGES and borrowed)
        if family == MATRICES or st.toggle(family.label, help=family.about, **choice(desk, switch)):
            shown += kinds
    return shown


def _choose_rows(desk: Desk) -> range:
    total = len(desk.corpus)
    rows = pick_page(desk, "compare-page", None, total, _PER_PAGE)
    if total > _PER_PAGE:
        rows = range(total)[-_PER_PAGE:] if rows.stop == total else rows
        st.caption(
            f"**A slice:** documents {rows.start + 1:,} to {rows.stop:,} of {total:,}, weighted as "
            "in the whole corpus. Search compares one document with all."
        )
    return rows


def _heatmap(
    desk: Desk, kind: Representation, rows: range, grid: SquareGrid, pair: tuple[int, int]
) -> None:
    def clicked(point: Point) -> None:
        desk.view[_PAIR], desk.view[_MEASURE] = (round(point["y"]), round(point["x"])), kind.name

    found = cosines_of(desk, kind, rows)
    figure = desk.remember(
        f"cosine-heatmap-{kind.name}", (grid, found), lambda: cosine_heatmap(grid, found.table)
    )
    with st.container(gap=None):
        value = f"<mark>{found.table[pair]:z.2f}</mark>"
        st.html(f'<div class="cosine-title"><b>{kind.label}</b> {value}</div>')
        key = desk.key(f"cosine-heat-{kind.name}")
        chart(figure, key, f"Cosines by {kind.label}", clicked, mark=pair)


def _pair_panel(
    desk: Desk, rows: range, pair: tuple[int, int], kinds: list[Representation]
) -> None:
    names = distinct_names(desk.corpus.ids[rows.start : rows.stop], list(rows))

    def pick(label: str, side: int) -> None:
        def store(name: str) -> None:
            first, second = desk.view[_PAIR] or pair
            desk.view[_PAIR] = (first, names.index(name)) if side else (names.index(name), second)

        st.selectbox(
            label, names, **mirror(desk.key(f"pair-{side}"), names[pair[side]], store, names)
        )

    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        pick("Click a cell, or compare", 0)
        pick("with", 1)
    labels = {kind.name: f"By {kind.label}" for kind in kinds}
    name = st.selectbox(
        "Measure",
        list(labels),
        format_func=labels.__getitem__,
        label_visibility="collapsed",
        **choice(desk, _MEASURE, labels),
    )
    kind, both = representation(name), [rows[place] for place in pair]
    cosine = float(cosines_of(desk, kind, rows).table[pair])
    found = kind.explain(basis_for(desk, kind), *both)
    terms = list(found.shares)[:_TERMS_SHOWN]
    for row in both:
        document(desk.analysis(), row, found.shares if kind.family == MATRICES else terms)
    st.html(_shares(leading_shares(found.shares, _TERMS_SHOWN), cosine))
    st.caption(found.reason)
    pick_term(desk, _TERM, "A term of this pair", terms)


def _shares(lines: list[tuple[str, float]], cosine: float) -> str:
    peak = max((share for _, share in lines), default=0) or 1
    body = "".join(
        f"<tr><th>{html.escape(term)}</th>"
        f'<td><i style="width:{max(0, share / peak):.0%}"></i></td><td>{share:z.3f}</td></tr>'
        for term, share in lines
    )
    total = f"<tr><th>Cosine</th><td></td><td>{cosine:z.3f}</td></tr>"
    return f'<table class="shares" aria-live="polite">{body}<tfoot>{total}</tfoot></table>'


def _notes(desk: Desk, rows: range, kinds: list[Representation]) -> list[str]:
    tables = [cosines_of(desk, kind, rows) for kind in kinds]
    notes = ["A cosine of 1 means the same direction, and 0 nothing in common."]
    if any(each.table.min() < 0 for each in tables):
        notes.append("A cosine below 0 has the colour of 0.")
    return notes + list(dict.fromkeys(each.note for each in tables if each.note))

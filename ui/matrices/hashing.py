"""The hashing trick: buckets in place of a vocabulary, and the terms that collide."""

import html
from functools import partial

import numpy as np
import plotly.graph_objects as go
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.export.encodings import hashed_exports
from core.figures.encodings import bucket_heatmap
from core.matrices.hashing import Hashing, telling_size, term_hashes
from core.messages import counted, listed, quoted
from core.recipes.tokens import find_term

from ..shell.warm_up import await_libraries
from ..state.controls import choice, text_entry
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.charts import Point, chart, label_size
from ..widgets.concordance_link import concordance_link
from ..widgets.downloads import offer
from ..widgets.paging import some_documents
from ..widgets.tables import table
from ..widgets.verdicts import verdict

_SIZES = [2**power for power in range(1, 21)]
_BUCKETS_DRAWN, _COLLISIONS_LISTED, _TERMS_NAMED = 20, 100, 8
_BUCKETS = Choice("buckets", _SIZES[-1])
_SIGNED, _UNIT_LENGTH = Choice("hash-signed", False), Choice("hash-unit", False)
_TERM = Choice("hash-term", "", about_documents=True)


def hashing_view(desk: Desk, tools: DeltaGenerator, panel: DeltaGenerator) -> None:
    """`tools` is the row of controls above the heatmap, and `panel` follows one term."""
    await_libraries()
    analysis = desk.analysis()
    hashes = desk.remember("hashes", analysis.counts, lambda: term_hashes(analysis.terms))
    with tools:
        buckets = st.selectbox(
            "Number of buckets",
            _SIZES,
            format_func="{:,} buckets".format,
            label_visibility="collapsed",
            width=190,
            **choice(desk, _BUCKETS, usual=min(telling_size(len(hashes)), _SIZES[-1])),
        )
        signed = st.toggle(
            "Alternate signs",
            help="Subtracts the terms whose hash is negative, so that collisions tend to cancel. "
            "This and the next are on by default in scikit-learn's HashingVectorizer.",
            **choice(desk, _SIGNED),
        )
        unit = st.toggle("Rows of length 1", **choice(desk, _UNIT_LENGTH))
    hashing = desk.remember(
        "hashing", (analysis, buckets), lambda: Hashing(analysis, hashes, buckets)
    )
    offer(lambda: hashed_exports(hashing, signed=signed, unit_length=unit))
    collisions = desk.remember("collisions", hashing, lambda: _collisions(hashing))
    usual_term = collisions[0][1][0] if collisions else analysis.terms[0]
    with panel, st.container(key=desk.key("cell-panel"), gap="xsmall"):
        bucket = _follow_term(desk, hashing, desk.view[_TERM] or usual_term)
    matrix, beside = st.columns([5, 6], gap="medium")
    with matrix:
        _heatmap(desk, hashing, signed, unit, bucket)
    with beside:
        verdict(
            f"<b>{hashing.colliding:,}</b> of {counted(len(hashes), 'term')} "
            f"{'shares' if len(hashes) == 1 else 'share'} a bucket with another. By chance alone, "
            f"about {hashing.expected_colliding:,.0f} would."
        )
        st.markdown(
            "A hash function turns any term into a number, and that number picks its *bucket*. "
            "No vocabulary is kept. The price: terms in one bucket cannot be told apart."
        )
        _collision_table(collisions)


def _heatmap(desk: Desk, hashing: Hashing, signed: bool, unit: bool, followed: int | None) -> None:
    place = st.container()
    rows = np.array(some_documents(desk, "hashing-page"))
    drawn = hashing.fullest(rows, _BUCKETS_DRAWN)
    buckets = list(drawn)
    if hashing.buckets > _BUCKETS_DRAWN:
        st.caption(
            f"**A slice:** {len(drawn)} of {hashing.buckets:,} buckets, those of the commonest "
            "terms in these documents."
        )

    def clicked(point: Point) -> None:
        if terms := drawn[buckets[point["y"]]]:
            desk.view[_TERM] = terms[0]

    def draw() -> go.Figure:
        return bucket_heatmap(
            [_bucket_label(*each) for each in drawn.items()],
            [desk.corpus.ids[row] for row in rows],
            hashing.matrix(rows, signed=signed, unit_length=unit)[:, buckets].toarray(),
            label_size(),
        )

    figure = desk.remember("hash-figure", (hashing, rows[0], signed, unit, label_size()), draw)
    mark = buckets.index(followed) if followed in buckets else None
    with place:
        chart(figure, desk.key("hash-chart"), "Hashed matrix", clicked, mark=mark)


def _bucket_label(bucket: int, terms: list[str]) -> str:
    named = 2 if len("".join(terms[:2])) < 17 else 1
    more = f" +{len(terms) - named}" * (len(terms) > named)
    return f"{', '.join(terms[:named])[:18]}{more} → {bucket}" if terms else str(bucket)


def _follow_term(desk: Desk, hashing: Hashing, typed: str) -> int | None:
    """Returns its bucket."""
    analysis, store = hashing.analysis, partial(desk.view.__setitem__, _TERM)
    line = st.container(horizontal=True, vertical_alignment="bottom")
    with line, st.container(gap=None):
        label = "Click a bucket, or type any word"
        text_entry(st.text_input, label, desk, _TERM.name, typed, store, max_chars=200)
    known = find_term(analysis.terms, typed) is not None
    term = typed if known else " ".join(analysis.tokens.terms_of(typed))
    if not term:
        st.caption("The recipe drops this word, so it gets no bucket.")
        return None
    value, bucket = hashing.place(term)
    st.html(
        f'<div class="working" aria-live="polite"><div><small>MurmurHash3 of '
        f"{html.escape(quoted(term))}</small><b>{value:,}</b></div><div><small>Bucket: the "
        f"remainder</small>{abs(value):,} mod {hashing.buckets:,} = <b>{bucket:,}</b></div></div>"
    )
    sharing = hashing.terms_in(bucket)
    others = listed([quoted(other) for other in sharing if other != term], _TERMS_NAMED)
    new = "" if term in sharing else "This term is not in the matrices, and still has a bucket. "
    safe.caption(
        new + (f"It collides with {others}." if others else "No other term is in its bucket.")
    )
    if term in sharing:
        with line:
            concordance_link(desk, term, "hashing")
    return bucket


def _collisions(hashing: Hashing) -> list[tuple[int, list[str], int]]:
    found = hashing.collisions(_COLLISIONS_LISTED + 1)
    return [(bucket, terms[:_TERMS_NAMED], len(terms)) for bucket, terms in found.items()]


def _collision_table(collisions: list[tuple[int, list[str], int]]) -> None:
    if not (shown := collisions[:_COLLISIONS_LISTED]):
        return
    names = [
        ", ".join(terms) + f" and {size - len(terms):,} more" * (size > len(terms))
        for _, terms, size in shown
    ]
    columns = {"Bucket": [bucket for bucket, _, _ in shown], "Colliding terms": names}
    widths = {"Bucket": {"width": 70}, "Colliding terms": {"width": "large"}}
    table("Collisions", columns, column_config=widths)
    if len(collisions) > len(shown):
        st.caption(
            f"**A slice:** the {len(shown)} collisions between the commonest terms. The Share "
            "menu has every term's bucket."
        )

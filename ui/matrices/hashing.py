"""The hashing trick: buckets in place of a vocabulary, and the terms that collide."""

import html

import numpy as np
import streamlit as st

from core.arrays import largest
from core.export.encodings import hashed_exports
from core.figures.encodings import bucket_heatmap
from core.matrices.hashing import Hashing, term_hashes
from core.messages import counted, listed, quoted
from core.recipes.tokens import find_term

from ..state.desk import Desk
from ..state.legacy import choice
from ..widgets import safe
from ..widgets.charts import Point, chart, label_size
from ..widgets.concordance_link import concordance_link
from ..widgets.downloads import offer
from ..widgets.paging import some_documents
from ..widgets.tables import table

_SIZES = [2**power for power in range(1, 21)]
_BUCKETS_DRAWN, _COLLISIONS_LISTED, _TERMS_NAMED = 20, 100, 8


def hashing_view(desk: Desk) -> None:
    analysis = desk.analysis()
    st.markdown(
        "A hash function turns any term into a number, and that number picks its column, or "
        "*bucket*. No vocabulary is kept. The price: terms in one bucket cannot be told apart."
    )
    hashes = desk.remember("hashes", analysis.counts, lambda: term_hashes(analysis.terms))
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        buckets = st.select_slider(
            "Number of buckets",
            _SIZES,
            format_func="{:,}".format,
            width=420,
            **choice(
                desk, "buckets", next((n for n in _SIZES if 2 * n >= len(hashes)), _SIZES[-1])
            ),
        )
        signed = st.toggle(
            "Alternate signs",
            help="Subtracts the terms whose hash is negative, so that collisions tend to cancel. "
            "This and the next are on by default in scikit-learn's HashingVectorizer.",
            **choice(desk, "hash-signed", False),
        )
        unit = st.toggle("Rows of length 1", **choice(desk, "hash-unit", False))
    hashing = desk.remember(
        "hashing", (analysis, buckets), lambda: Hashing(analysis, hashes, buckets)
    )
    st.html(
        f'<p class="verdict"><b>{hashing.colliding:,}</b> of {counted(len(hashes), "term")} '
        f"{'shares' if len(hashes) == 1 else 'share'} a bucket with another. By chance alone, "
        f"about {hashing.expected_colliding:,.0f} would.</p>"
    )
    offer(lambda: hashed_exports(hashing, signed=signed, unit_length=unit))
    matrix, beside = st.columns(2, gap="medium")
    with matrix:
        _heatmap(desk, hashing, signed, unit)
    with beside:
        collisions = desk.remember("collisions", hashing, lambda: _collisions(hashing))
        _follow_term(desk, hashing, collisions[0][1][0] if collisions else analysis.terms[0])
        _collision_table(collisions)


def _heatmap(desk: Desk, hashing: Hashing, signed: bool, unit: bool) -> None:
    analysis, place = hashing.analysis, st.container()
    rows = np.array(some_documents(desk, "encodings-page"))
    counts = np.ravel(analysis.counts.matrix[rows].sum(axis=0))
    present = np.flatnonzero(counts)
    present = present[largest(counts[present], len(present))]
    buckets = np.arange(hashing.buckets)
    if hashing.buckets > _BUCKETS_DRAWN:
        fullest = list(dict.fromkeys(hashing.bucket_of[present].tolist())) or [0]
        buckets = np.sort(fullest[:_BUCKETS_DRAWN])
        st.caption(
            f"**A slice:** {len(buckets)} of {hashing.buckets:,} buckets, those of the commonest "
            "terms in these documents."
        )
    terms = [
        [analysis.terms[column] for column in present[hashing.bucket_of[present] == bucket]]
        for bucket in buckets
    ]

    def clicked(point: Point) -> None:
        if named := terms[round(point["y"])]:
            desk.choices["hash-term"] = named[0]

    figure = bucket_heatmap(
        [_bucket_label(*each) for each in zip(buckets.tolist(), terms, strict=True)],
        [analysis.corpus.ids[row] for row in rows],
        hashing.matrix(rows, signed=signed, unit_length=unit)[:, buckets].toarray(),
        label_size(),
    )
    with place:
        chart(figure, desk.key("hash-chart"), "Hashed matrix", clicked)


def _bucket_label(bucket: int, terms: list[str]) -> str:
    named = 2 if len("".join(terms[:2])) < 17 else 1
    more = f" +{len(terms) - named}" * (len(terms) > named)
    return f"{', '.join(terms[:named])[:18]}{more} → {bucket}" if terms else str(bucket)


def _follow_term(desk: Desk, hashing: Hashing, default: str) -> None:
    analysis = hashing.analysis
    with (line := st.container(horizontal=True, vertical_alignment="bottom")):
        typed = st.text_input(
            "Click a bucket, or type any word", max_chars=200, **choice(desk, "hash-term", default)
        ).strip()
    if not typed:
        return
    known = find_term(analysis.terms, typed) is not None
    term = typed if known else " ".join(analysis.tokens.terms_of(typed))
    if not term:
        st.caption("The recipe drops this word, so it gets no bucket.")
        return
    [value] = term_hashes([term]).tolist()
    bucket = abs(value) % hashing.buckets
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
            f"**A slice:** the {len(shown)} collisions between the commonest terms. The Download "
            "menu has every term's bucket."
        )

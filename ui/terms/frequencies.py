"""The commonest terms, as bars and as a table."""

import streamlit as st

from core.arrays import largest
from core.export.spreadsheets import table_export
from core.figures.terms import frequency_bars
from core.messages import counted

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.charts import Point, chart, label_size
from ..widgets.documents import pick_term
from ..widgets.downloads import offer
from ..widgets.tables import table

_BARS, _LISTED = 20, 500
_USES, _DOCUMENTS = "Uses", "Documents"
RANK_BY = Choice("frequency-by", _USES)
TERM = Choice("frequency-term", "", about_documents=True)


def frequencies_view(desk: Desk) -> None:
    counts, size = desk.analysis().counts, len(desk.analysis().corpus)
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        by = st.selectbox("Rank by", [_USES, _DOCUMENTS], width=150, **choice(desk, RANK_BY))
        values = counts.totals if by == _USES else counts.document_frequency
        top = desk.remember("frequent", (counts, by), lambda: largest(values, _LISTED).copy())
        terms = [counts.terms[at] for at in top]
        term = pick_term(desk, TERM, "Click a bar, or choose a term", terms)

    def clicked(point: Point) -> None:
        desk.view[TERM] = terms[round(point["y"])]

    told = (
        f"{counted(len(values), 'term')}, used {counted(int(counts.totals.sum()), 'time')} in "
        f"{counted(size, 'document')}."
    )
    if len(top) < len(values):
        told += f" The table has the top {len(top)}, and Share has all."
    if not desk.settings.recipe.negation:
        told += " Negated uses count too; the concordance tells them apart."
    st.caption(told)
    bars, listing = st.columns(2, gap="medium")
    with bars:
        figure = frequency_bars(
            terms[:_BARS], values[top[:_BARS]].tolist(), by.lower(), label_size()
        )
        mark = terms.index(term) if term in terms[:_BARS] else None
        chart(figure, desk.key("frequency-chart"), "Commonest terms", clicked, mark=mark)
    with listing:
        table(
            "Commonest terms",
            {
                "term": terms,
                "uses": counts.totals[top],
                "documents": counts.document_frequency[top],
                "share of documents": counts.document_share[top],
            },
            column_config={"share of documents": st.column_config.NumberColumn(format="percent")},
            height=560 if len(terms) > _BARS else "content",
            row_height=26,
        )
    every = {"term": counts.terms, "uses": counts.totals, "documents": counts.document_frequency}
    offer(lambda: [table_export("all-terms.csv", lambda: every)])

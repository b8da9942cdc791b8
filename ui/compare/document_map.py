"""The map of documents, coloured by a label or by clusters, and the document that was clicked."""

import numpy as np
import streamlit as st

from core.arrays import Ints, largest
from core.compare.document_map import (
    MOST_CLUSTERS,
    DocumentMap,
    cluster_documents,
    map_documents,
)
from core.corpus.labels import read_labels
from core.figures.compare import document_scatter
from core.figures.style import CATEGORIES
from core.matrices.analysis import Analysis
from core.matrices.weights import Weighting
from core.messages import counted
from core.vectors.options import PROJECTION_NAMES, Projection

from ..state.controls import mirror
from ..state.desk import Desk
from ..state.legacy import choice
from ..state.view import Choice
from ..widgets.charts import label_size
from ..widgets.documents import document, pick_term
from ..widgets.maps import map_chart
from ..widgets.pickers import distinct_names

_CLUSTERS = "Clusters"
_FEW_DOCUMENTS = 30
_ROUGH = 0.3


def map_view(desk: Desk) -> None:
    analysis = desk.analysis()
    controls = st.container(horizontal=True, vertical_alignment="bottom")
    with controls:
        columns = {f"Column: {name}": name for name in desk.corpus.columns}
        usual = next((key for key in columns if columns[key] == desk.corpus.label_column), None)
        options = [*columns, _CLUSTERS]
        colour = st.selectbox(
            "Colour by",
            options,
            width=200,
            **choice(desk, "document-map-by", usual or _CLUSTERS, options),
        )
        projection = Projection.PCA
        if len(analysis.corpus) >= _FEW_DOCUMENTS:
            projection = st.selectbox(
                "Projection",
                list(Projection),
                format_func=PROJECTION_NAMES.__getitem__,
                width=120,
                **choice(desk, "document-map-projection", Projection.TSNE),
            )
    mapped = _mapped(desk, analysis, projection)
    with controls:
        groups, names = _groups(desk, analysis, mapped, columns.get(colour))

    chosen = desk.remember("document-map-chosen", mapped, lambda: {"place": 0})
    ids = [analysis.corpus.ids[row] for row in mapped.rows]

    def clicked(dot: int) -> None:
        chosen["place"] = dot

    picture, side = st.columns([2, 1], gap="medium")
    with picture:
        place, font = chosen["place"], label_size()
        figure = desk.remember(
            "document-map-figure",
            (mapped, groups.tobytes(), tuple(names), font),
            lambda: document_scatter(mapped.places, ids, groups, names, font),
        )
        map_chart(figure, desk.key("document-map-chart"), "Map of documents", clicked, mark=place)
        st.caption(_notes(analysis, mapped))
    with side:
        labels = distinct_names(ids, mapped.rows.tolist())
        st.selectbox(
            "Click a dot, or choose a document",
            labels,
            **mirror(
                desk.key("document-map-document"),
                labels[place],
                lambda name: chosen.update(place=labels.index(name)),
            ),
        )
        row = int(mapped.rows[place])
        weights = analysis.matrix(Weighting.TFIDF, slice(row, row + 1))
        terms = [analysis.terms[at] for at in weights.indices[largest(weights.data, 5)]]
        document(analysis, row, terms)
        pick_term(desk, Choice("document-map-term", ""), "Its weightiest terms, marked", terms)


def _mapped(desk: Desk, analysis: Analysis, projection: Projection) -> DocumentMap:
    most = desk.limits.mapped_documents
    count = counted(min(most, len(analysis.corpus)), "document")

    def place() -> DocumentMap:
        with st.spinner(f"Placing {count}", show_time=True):
            return map_documents(analysis, projection, most)

    return desk.remember(f"document-map-{projection}", (analysis, most), place)


def _groups(
    desk: Desk, analysis: Analysis, mapped: DocumentMap, column: str | None
) -> tuple[Ints, list[str]]:
    if column is None:
        usual = int(np.clip(len(mapped.rows) // 4, 2, 6))
        count = st.number_input(
            "Clusters", 2, MOST_CLUSTERS, width=130, **choice(desk, "document-map-clusters", usual)
        )
        found = desk.remember(
            "document-map-clusters",
            (mapped, count),
            lambda: cluster_documents(analysis, mapped, count),
        )
        return found.groups, [", ".join(terms) or "mixed" for terms in found.terms]
    values = analysis.corpus.columns[column]
    labels = read_labels([values[row].strip() or "(blank)" for row in mapped.rows])
    names, last = labels.names, len(CATEGORIES) - 1
    if len(names) > len(CATEGORIES):
        names[last:] = [f"({len(names) - last:,} others)"]
    return np.minimum(labels.codes, last), names


def _notes(analysis: Analysis, mapped: DocumentMap) -> str:
    notes = ["Documents with similar TF-IDF rows lie close; the axes mean nothing."]
    if len(mapped.rows) < mapped.usable:
        notes.insert(0, f"**A sample:** {len(mapped.rows):,} of {mapped.usable:,} documents.")
    elif len(mapped.rows) < _FEW_DOCUMENTS:
        notes.insert(0, f"**Only {len(mapped.rows)} documents:** too few for groups to mean much.")
    if weightless := len(analysis.corpus) - mapped.usable:
        notes.append(f"Left out, with no weight above 0: {counted(weightless, 'document')}.")
    if mapped.kept is not None:
        notes.append(f"The map keeps {mapped.kept:.0%} of each document's nearest neighbours.")
        notes += ["That is few, so trust Search over this map."] * (mapped.kept < _ROUGH)
    if mapped.projection == Projection.TSNE:
        notes.append("In t-SNE, the gaps between groups are not to scale.")
    return " ".join(notes)

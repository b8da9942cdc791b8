"""The map of documents, coloured by a label or by clusters, and the document that was clicked."""

import streamlit as st

from core.arrays import Ints
from core.compare.document_map import (
    FEWEST_FOR_TSNE,
    MOST_CLUSTERS,
    DocumentMap,
    cluster_documents,
    label_groups,
    map_documents,
    weightiest_terms,
)
from core.figures.compare import document_scatter
from core.figures.style import CATEGORIES
from core.matrices.analysis import Analysis
from core.messages import counted
from core.vectors.options import PROJECTION_NAMES, Projection

from ..state.controls import choice, mirror
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.charts import label_size
from ..widgets.documents import document, pick_term
from ..widgets.maps import map_chart, map_height
from ..widgets.pickers import distinct_names
from ..widgets.progress import worked_out

_COLOUR = Choice("document-map-by", "Clusters", about_documents=True)
_PROJECTION = Choice("document-map-projection", Projection.TSNE)
_CLUSTERS = Choice("document-map-clusters", 2)
_DOCUMENT = Choice("document-map-document", 0, about_documents=True)
_TERM = Choice("document-map-term", "", about_documents=True)
_ROUGH = 0.3


def map_view(desk: Desk) -> None:
    analysis = desk.analysis()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        columns = {f"Column: {name}": name for name in desk.corpus.columns}
        usual = next((key for key in columns if columns[key] == desk.corpus.label_column), None)
        options = [*columns, _COLOUR.default]
        colour = st.selectbox(
            "Colour by", options, width=200, **choice(desk, _COLOUR, options, usual=usual)
        )
        mapped = _mapped(desk)
        groups, names = _groups(desk, mapped, columns.get(colour))

    rows = mapped.rows.tolist()
    ids = [analysis.corpus.ids[row] for row in rows]
    picture, side = st.columns([2, 1], gap="medium")
    with side:
        labels = distinct_names(ids, rows)
        place = rows.index(desk.view[_DOCUMENT]) if desk.view[_DOCUMENT] in rows else 0

        def choose(dot: int) -> None:
            desk.view[_DOCUMENT] = rows[dot]

        st.selectbox(
            "Click a dot, or choose a document",
            labels,
            **mirror(
                desk.key(_DOCUMENT.name),
                labels[place],
                lambda name: choose(labels.index(name)),
                labels,
            ),
        )
        terms = weightiest_terms(analysis, rows[place])
        document(analysis, rows[place], terms)
        pick_term(desk, _TERM, "Its weightiest terms, marked", terms)
    with picture:
        font = label_size()
        figure = desk.remember(
            "document-map-figure",
            (mapped, groups.tobytes(), tuple(names), font),
            lambda: document_scatter(mapped.places, ids, groups, names, font, map_height()),
        )
        map_chart(figure, desk.key("document-map-chart"), "Map of documents", choose, mark=place)
        st.caption(_notes(analysis, mapped))


def _mapped(desk: Desk) -> DocumentMap:
    analysis, most, projection = desk.analysis(), desk.limits.mapped_documents, Projection.PCA
    if len(analysis.corpus) >= FEWEST_FOR_TSNE:
        projection = st.selectbox(
            "Projection",
            list(Projection),
            format_func=PROJECTION_NAMES.__getitem__,
            width=120,
            **choice(desk, _PROJECTION),
        )
    return worked_out(
        desk,
        f"document-map-{projection}",
        analysis,
        f"Placing {counted(min(most, len(analysis.corpus)), 'document')}",
        lambda progress: map_documents(analysis, projection, most, progress=progress),
    )


def _groups(desk: Desk, mapped: DocumentMap, column: str | None) -> tuple[Ints, list[str]]:
    if column is not None:
        return label_groups(desk.corpus.columns[column], mapped, len(CATEGORIES))
    mirrored = choice(desk, _CLUSTERS, usual=mapped.usual_clusters)
    count = st.number_input("Clusters", 2, MOST_CLUSTERS, width=130, **mirrored)
    found = desk.remember(
        "document-map-clusters",
        (mapped, count),
        lambda: cluster_documents(desk.analysis(), mapped, count),
    )
    return found.groups, [", ".join(terms) or "mixed" for terms in found.terms]


def _notes(analysis: Analysis, mapped: DocumentMap) -> str:
    notes = ["Documents with similar TF-IDF rows lie close; the axes mean nothing."]
    if len(mapped.rows) < mapped.usable:
        notes.insert(0, f"**A sample:** {len(mapped.rows):,} of {mapped.usable:,} documents.")
    elif len(mapped.rows) < FEWEST_FOR_TSNE:
        notes.insert(0, f"**Only {len(mapped.rows)} documents:** too few for groups to mean much.")
    if weightless := len(analysis.corpus) - mapped.usable:
        notes.append(f"Left out, with no weight above 0: {counted(weightless, 'document')}.")
    if mapped.kept is not None:
        notes.append(f"The map keeps {mapped.kept:.0%} of each document's nearest neighbours.")
        notes += ["That is few, so trust Search over this map."] * (mapped.kept < _ROUGH)
    if mapped.projection == Projection.TSNE:
        notes.append("In t-SNE, the gaps between groups are not to scale.")
    return " ".join(notes)

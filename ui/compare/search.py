"""Search by a new statement or by a document, with each score explained by its terms."""

from itertools import islice

import streamlit as st

from core.compare.search import Results, search
from core.export.spreadsheets import table_export
from core.matrices.analysis import Analysis
from core.matrices.weights import Weighting
from core.messages import counted, listed, quoted
from core.recipes.tokens import NEGATED_PREFIX

from ..state.desk import Desk
from ..state.legacy import choice
from ..state.view import Choice
from ..widgets import safe
from ..widgets.documents import document, pick_term
from ..widgets.downloads import offer
from ..widgets.paging import pick_page
from ..widgets.pickers import pick_document

_STATEMENT, _DOCUMENT = "A new statement", "One of the documents"
_MOST_HITS, _PER_PAGE = 100, 5


def search_view(desk: Desk) -> None:
    analysis = desk.analysis()
    asking, answers = st.columns([2, 3], gap="medium")
    with asking:
        query = _query(desk, analysis)
        weighting = st.selectbox(
            "Weighting",
            list(Weighting),
            format_func=lambda each: each.label,
            width=140,
            **choice(desk, "search-weighting", Weighting.TFIDF),
        )
        if query == "":
            answers.info("Type a statement, and the documents most like it appear here.")
            return
        results = desk.remember(
            "search-results",
            (analysis, query, weighting),
            lambda: search(analysis, query, weighting, _MOST_HITS),
        )
        _ignored(analysis, results)
        terms = dict.fromkeys(term for hit in results.hits[:_PER_PAGE] for term in hit.shares)
        pick_term(desk, Choice("search-term", ""), "A term that matched", list(islice(terms, 50)))
    with answers:
        _hits(desk, analysis, results, (desk.settings, query, weighting))


def _query(desk: Desk, analysis: Analysis) -> str | int:
    kind = st.radio(
        "Search by",
        [_STATEMENT, _DOCUMENT],
        horizontal=True,
        **choice(desk, "search-by", _STATEMENT),
    )
    if kind == _DOCUMENT:
        row = pick_document(desk, "Document", Choice("search-document", 0))
        safe.passage(analysis.corpus.texts[row])
        return row
    example = " ".join(analysis.corpus.texts[0][:200].split()[:5])
    text = st.text_input(
        "Statement, then Enter",
        max_chars=2000,
        icon=":material/search:",
        **choice(desk, "search-statement", example),
    )
    return (text or "").strip()


def _ignored(analysis: Analysis, results: Results) -> None:
    marked = analysis.tokens.recipe.negation
    if unknown := [
        quoted(word) + " (negated)" * (marked and term.startswith(NEGATED_PREFIX))
        for term, word in results.unknown.items()
    ]:
        st.info(safe.literal(f"Not in the vocabulary, and so ignored: {listed(unknown, 12)}."))
    if weightless := [quoted(term) for term in results.weightless]:
        safe.caption(
            f"In every document, and so weighing 0: {listed(weightless, 8)}. "
            "The Count weighting would use such terms."
        )


def _hits(desk: Desk, analysis: Analysis, results: Results, search_for: tuple[object, ...]) -> None:
    hits, corpus = results.hits, analysis.corpus
    if not hits:
        st.info("No document shares a weighted term with this search. Try other words.")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        cut = f", of which the best {len(hits)} are listed" * (len(hits) < results.matches)
        st.caption(
            f"**{counted(results.matches, 'document')}** of {len(corpus):,} matched{cut}. "
            "Each cosine is the sum of its terms' shares."
        )
        page = pick_page(desk, "search-page", search_for, len(hits), _PER_PAGE)
    sums = [
        " + ".join(f"{term} ({share:.2f})" for term, share in islice(hit.shares.items(), 4))
        + " + …" * (len(hit.shares) > 4)
        for hit in hits
    ]
    for at in page:
        hit = hits[at]
        document(analysis, hit.row, hit.shares, f"cosine {hit.cosine:.2f} = {sums[at]}", 500)

    def columns() -> dict[str, list[str] | list[float]]:
        return {
            "document": [corpus.ids[hit.row] for hit in hits],
            "cosine": [hit.cosine for hit in hits],
            "terms": sums,
            "text": [corpus.texts[hit.row] for hit in hits],
        }

    offer(lambda: [table_export("search-results.csv", columns)])

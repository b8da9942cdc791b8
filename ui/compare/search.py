"""Search by a new statement or by a document, with each score explained by its terms."""

import html
from itertools import islice

import streamlit as st

from core.compare.search import Hit, Results, search
from core.export.spreadsheets import Columns, table_export
from core.matrices.analysis import Analysis
from core.matrices.weights import Weighting
from core.messages import counted, listed, quoted
from core.recipes.recipe import english_only
from core.recipes.statuses import unmarked

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.documents import document, pick_term
from ..widgets.downloads import offer
from ..widgets.paging import pick_page
from ..widgets.pickers import pick_document, pick_weighting

_STATEMENT, _DOCUMENT = "A new statement", "One of the documents"
_MOST_HITS, _PER_PAGE, _SHARES_IN_LINE = 100, 5, 4

SEARCH_BY = Choice("search-by", _STATEMENT)
STATEMENT = Choice("search-statement", "")
DOCUMENT = Choice("search-document", 0, about_documents=True)
WEIGHTING = Choice("search-weighting", Weighting.TFIDF)
ASSERTIONS = Choice("search-assertions", True)
TERM = Choice("search-term", "", about_documents=True)


def search_view(desk: Desk) -> None:
    analysis = desk.analysis()
    asking, answers = st.columns([2, 3], gap="medium")
    with asking:
        query = _query(desk)
        weighting, assertions = _options(desk)
        if query == "":
            answers.info("Type a statement, and the documents most like it appear here.")
            return
        asked = query, weighting, assertions
        results = desk.remember(
            "search-results",
            (analysis, asked),
            lambda: search(analysis, query, weighting, _MOST_HITS, assertions=assertions),
        )
        with st.container():
            _ignored(results)
        matched = (unmarked(term)[0] for hit in results.hits[:_PER_PAGE] for term in hit.shares)
        pick_term(desk, TERM, "A term that matched", list(islice(dict.fromkeys(matched), 50)))
    with answers:
        _hits(desk, analysis.by_status if assertions else analysis, results, (desk.settings, asked))


def _query(desk: Desk) -> str | int:
    kind = st.radio(
        "Search by", [_STATEMENT, _DOCUMENT], horizontal=True, **choice(desk, SEARCH_BY)
    )
    with st.container():
        if kind == _DOCUMENT:
            row = pick_document(desk, "Document", DOCUMENT)
            safe.passage(desk.corpus.texts[row])
            return row
        example = " ".join(desk.text().passages([0])[0][:200].split()[:5])
        text = st.text_input(
            "Statement, then Enter",
            max_chars=2000,
            icon=":material/search:",
            **choice(desk, STATEMENT, usual=example),
        )
    return (text or "").strip()


def _options(desk: Desk) -> tuple[Weighting, bool]:
    recipe = desk.settings.recipe
    with st.container(horizontal=True, vertical_alignment="bottom"):
        weighting = pick_weighting(desk, WEIGHTING)
        assertions = st.toggle(
            "Follow negation and doubt",
            help="“Effusion” then finds the documents that have one first, and “no effusion” those "
            "that deny it. Switch it off to search the matrices as they are.",
            disabled=not recipe.english,
            **choice(desk, ASSERTIONS),
        )
    if not recipe.english:
        st.caption(english_only("Following negation and doubt", recipe))
    return weighting, assertions and recipe.english


def _ignored(results: Results) -> None:
    if unknown := [quoted(word) for word in results.unknown.values()]:
        st.info(safe.literal(f"Not in the vocabulary, and so ignored: {listed(unknown, 12)}."))
    if otherwise := [
        f"{quoted(words)} as {status.label}" for words, status in map(unmarked, results.otherwise)
    ]:
        told = f"No document has {listed(otherwise, 8)}. Those that say otherwise score low."
        st.info(safe.literal(told))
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
        cut = f"; the best {len(hits)} are listed" * (len(hits) < results.matches)
        verb = "shares" if results.matches == 1 else "share"
        st.caption(
            f"**{counted(results.matches, 'document')}** of {len(corpus):,} {verb} a term with it"
            f"{cut}."
        )
        page = pick_page(desk, "search-page", search_for, len(hits), _PER_PAGE)
    for hit in (hits[at] for at in page):
        with st.container(gap="xxsmall"):
            document(analysis, hit.row, hit.shares, around=500)
            st.html(_sum(hit))

    def columns() -> Columns:
        return {
            "document": [corpus.ids[hit.row] for hit in hits],
            "cosine": [hit.cosine for hit in hits],
            "terms": [" + ".join(_shares(hit)) for hit in hits],
            "text": [corpus.texts[hit.row] for hit in hits],
        }

    offer(lambda: [table_export("search-results.csv", columns)])


def _shares(hit: Hit) -> list[str]:
    return [f"{term} ({share:.3f})" for term, share in hit.rounded_shares(3).items()]


def _sum(hit: Hit) -> str:
    """The largest shares, and the others one press away."""
    shares = [html.escape(share) for share in _shares(hit)]
    head = f"cosine <b>{hit.cosine:.3f}</b> = {' + '.join(shares[:_SHARES_IN_LINE])}"
    if not (rest := shares[_SHARES_IN_LINE:]):
        return f'<p class="hit-sum">{head}</p>'
    more = f"<u>+ {len(rest):,} more</u>"
    return (
        f'<details class="hit-sum"><summary>{head} {more}</summary> + {" + ".join(rest)}</details>'
    )

"""A term in its sentences, with its counts by status, its forms and its collocates."""

import html
from functools import partial

import streamlit as st

from core.corpus.documents import Corpus
from core.export.spreadsheets import Columns, table_export
from core.messages import counted
from core.recipes.recipe import english_only
from core.terms.collocates import WINDOW, Collocate, collocates
from core.terms.concordance import Concordance, Line, concordance, usual_term

from ..state.controls import choice, mirror
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.concordance_link import CONCORDANCE_TERM
from ..widgets.downloads import offer
from ..widgets.paging import pick_page
from ..widgets.tables import table
from ..widgets.verdicts import verdict

_ALL = "all"
STATUS = Choice("concordance-status", _ALL, about_documents=True)
_PER_PAGE, _MOST_EXPORTED = 15, 20_000


def concordance_view(desk: Desk) -> None:
    analysis = desk.analysis()
    usual = desk.remember("concordance-usual", analysis.counts, lambda: usual_term(analysis))
    typed = st.text_input(
        "Term or phrase",
        max_chars=200,
        icon=":material/search:",
        width=280,
        **choice(desk, CONCORDANCE_TERM, usual=usual),
    )
    if not (term := (typed or "").strip()):
        st.info("Type a word, and every sentence that holds it appears here.")
        return

    def look_up() -> tuple[Concordance, dict[str, int], list[Collocate]]:
        found = concordance(analysis, term)
        return found, found.forms(), collocates(found)

    found, forms, near = desk.remember("concordance", (analysis.tokens, term), look_up)
    _verdict(found, term)
    sentences, side = st.columns([5, 2], gap="medium")
    with sentences:
        _sentences(desk, found, term)
    with side:
        _beside(desk, forms, near, len(found.starts))


def _verdict(found: Concordance, typed: str) -> None:
    recipe, documents = found.tokens.recipe, counted(len(found.tokens.corpus), "document")
    name, told = typed, f"is in <b>{found.document_count:,} of {documents}</b>."
    if recipe.english and not found.has_cue:
        name, reports = found.term, found.reports
        told = (
            f"is <b>present in {reports['present']:,} of {documents}</b>, uncertain in "
            f"{reports['uncertain']:,} and absent in {reports['absent']:,}."
        )
        if aside := reports["not counted"]:
            told += f" In {aside:,} it is not counted, being only a question, history or technique."
    with st.container(gap="xxsmall"):
        verdict(f"<b>{html.escape(name)}</b> {told}")
        st.caption(
            "Statuses come from rules, which can err. This counts one wording; the Findings page "
            "counts the other ways to say it too."
            if recipe.english
            else english_only("Telling present from absent", recipe)
        )


def _sentences(desk: Desk, found: Concordance, term: str) -> None:
    totals = {_ALL: len(found.starts), **(found.mentions if found.tokens.recipe.english else {})}
    desk.view.tie(STATUS, term)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.pills(
            "Mentions",
            list(totals),
            format_func=lambda name: f"{name.capitalize()} ({totals[name]:,})",
            required=True,
            wrap=True,
            **choice(desk, STATUS, totals),
        )
        status, total = (None if chosen == _ALL else chosen), totals[chosen or _ALL]
        page = pick_page(desk, "concordance-page", (desk.settings, term, status), total, _PER_PAGE)
    lines = desk.remember(
        "concordance-lines",
        (found, status, page),
        lambda: found.lines(len(page), page.start, status=status),
    )
    if not lines:
        st.info(f"No mention of this term is {status}.")
        return
    st.html(f'<div class="concordance">{"".join(_line(desk.corpus, it) for it in lines)}</div>')
    told = "Choose a line to read its document."
    if len(page) < total:
        told += (
            f" **A slice:** mentions {page.start + 1:,} to {page.stop:,} of {total:,}. "
            f"The download has {'all' if total <= _MOST_EXPORTED else f'{_MOST_EXPORTED:,}'}."
        )
    st.caption(told)
    offer(lambda: [table_export("concordance.csv", lambda: _table(found, status))])


def _line(corpus: Corpus, line: Line) -> str:
    """It opens in the browser, without a run of the page."""
    name, before, match, after, cue = map(
        html.escape, (corpus.ids[line.row][:40], line.before, line.match, line.after, line.cue)
    )
    reason = f'<p class="muted">{line.status.capitalize()}, because of “{cue}”.</p>' * bool(cue)
    return (
        f'<details class="{line.status.replace(" ", "-")}"><summary>'
        f"<small><b>{name}</b> {line.status and '·'} {line.status}</small>"
        f"<span>{before}</span><span><mark>{match}</mark>{after}</span></summary>{reason}"
        f'<div class="passage" tabindex="0">'
        f"{safe.highlighted(corpus.texts[line.row], [line.place])}</div></details>"
    )


def _beside(desk: Desk, forms: dict[str, int], near: list[Collocate], uses: int) -> None:
    st.markdown("**Written as**")
    shown = [f"{form} ({count:,})" for form, count in forms.items()]
    safe.caption(", ".join(shown[:12]) + ", …" * (len(shown) > 12))
    if not near:
        return
    st.markdown("**Collocates**")
    few = f" They rest on only {counted(uses, 'use')}." * (uses < 20)
    st.caption(f"Terms found within {WINDOW} words of it more often than by chance.{few}")
    terms = [each.term for each in near]
    table(
        "Collocates",
        {
            "term": terms,
            "near": [each.near for each in near],
            "in all": [each.total for each in near],
            "G²": [each.strength for each in near],
        },
        column_config={
            "G²": st.column_config.NumberColumn(format="%.1f", help="Log-likelihood ratio")
        },
        height="content",
        row_height=26,
    )
    st.selectbox(
        "Open a collocate",
        terms,
        index=None,
        placeholder="Open a collocate",
        label_visibility="collapsed",
        **mirror(
            desk.key("collocate"), None, partial(desk.view.__setitem__, CONCORDANCE_TERM), terms
        ),
    )


def _table(found: Concordance, status: str | None) -> Columns:
    lines, ids = found.lines(_MOST_EXPORTED, status=status), found.tokens.corpus.ids
    return {
        "document": [ids[line.row] for line in lines],
        "before": [line.before for line in lines],
        "term": [line.match for line in lines],
        "after": [line.after for line in lines],
        "negated": [line.negated for line in lines],
        "status": [line.status for line in lines],
        "cue": [line.cue for line in lines],
    }

"""Says where the current settings lose meaning, and offers the way out."""

import html
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.corpus.paste import Split
from core.matrices.analysis import Analysis
from core.matrices.cautions import lost_words, merged_documents
from core.recipes.languages import Language, likely_language
from core.recipes.recipe import recipe_name

from ..shell.sidebar import use_recipe
from ..state.controls import button
from ..state.desk import Desk
from . import safe
from .paste import paste


def cautions(desk: Desk, analysis: Analysis, top: DeltaGenerator) -> None:
    """What a click would mend goes in `top`; what is only worth knowing goes here."""
    with top:
        _language(desk)
        if notice := desk.text().notice:
            safe.caption(notice)
        if len(analysis.corpus) == 1 and not analysis.idf.any():
            _one_document(desk)
    _lost_meaning(desk, analysis, top)


def _language(desk: Desk) -> None:
    corpus, language = desk.corpus, desk.settings.recipe.language
    likely = Language.ENGLISH
    if not corpus.sample:
        likely = desk.remember("language", corpus, lambda: likely_language(corpus.texts))
    if likely == language == Language.ENGLISH:
        return
    other = Language.ENGLISH if likely == language else likely
    with st.container(horizontal=True, vertical_alignment="center"):
        if language == Language.ENGLISH:
            st.warning(f"This looks {likely.label}, but is read as English.")
        else:
            st.caption(
                f"Read as **{language.label}**, with its own stop words and stems. "
                "Negation and findings work only in English, and are off."
            )
        read = partial(desk.change, "recipe.language", other)
        button(f"Read as {other.label}", read, desk.key("other-language"))


def _one_document(desk: Desk) -> None:
    def split() -> None:
        # The whole text, or the other sections would be lost. Sentences have no sections.
        paste(desk, "split", "\n\n".join(desk.corpus.texts), Split.SENTENCES)
        desk.change("sections", ())

    with st.container(horizontal=True, vertical_alignment="center"):
        st.info(
            "With one document, every term is in all documents. So IDF is log(1 / 1) = 0, and "
            "all TF-IDF is 0. Add documents, or treat each sentence as one."
        )
        button("Split it into sentences", split, desk.key("split-sentences"))


def _lost_meaning(desk: Desk, analysis: Analysis, top: DeltaGenerator) -> None:
    corpus, recipe = analysis.corpus, desk.settings.recipe
    lost, pairs = desk.remember(
        "cautions",
        analysis.counts,
        lambda: (lost_words(analysis.tokens), merged_documents(analysis)),
    )
    sentences, places = [], []
    if lost:
        words = ", ".join(f"“{word}”" for word in lost.words[:4])
        if len(lost.words) > 4:
            words += " and more"
        sentences.append(f"This recipe removes {words}, which can reverse a statement's meaning.")
        places += [(row, [span]) for row, span in lost.examples]
    if pairs:
        first, second = (corpus.ids[row][:40] for row in pairs[0])
        sentences.append(f"{first} and {second} differ, but get identical rows.")
        shown = {row for row, _ in places}
        places += [(row, []) for pair in pairs for row in pair if row not in shown]
    if not sentences:
        return
    clinical = recipe_name(recipe) == "clinical"
    mild = clinical and not lost
    with (st if mild else top).container(horizontal=True, vertical_alignment="center"):
        if mild:
            sentences.append(
                "Single terms ignore word order; negation marking or n-grams may help."
            )
            safe.caption(" ".join(sentences))
        else:
            st.warning(safe.literal(" ".join(sentences)))
        with st.popover("Show where"):
            for row, spans in places:
                text = safe.highlighted(corpus.texts[row], spans, around=160)
                st.html(f"<b>{html.escape(corpus.ids[row])}</b> {text}")
        if not clinical:
            use = partial(use_recipe, desk, "clinical")
            button("Use the clinical recipe", use, desk.key("use-clinical"))

"""What stemming merged, and stems beside lemmas."""

import streamlit as st

from core.recipes.merges import compare_normalisers, merged_words
from core.recipes.optional_models import WORDNET
from core.recipes.recipe import NORMALISER_NAMES, Normaliser

from ..state.desk import Desk
from ..widgets.tables import table

_MOST_ROWS = 2000


def merges_table(desk: Desk) -> None:
    tokens = desk.tokens()
    merged = desk.remember("merges", tokens, lambda: merged_words(tokens))
    if not merged:
        st.caption("No two different words share a term under this recipe.")
        return
    terms = list(merged)[:_MOST_ROWS]
    words = [", ".join(merged[term]) for term in terms]
    table("Merged words", {"Term": terms, "Words merged into it": words})
    if len(merged) > len(terms):
        st.caption(f"The {len(terms):,} largest of {len(merged):,} groups.")


def stems_beside_lemmas(desk: Desk, words: list[str]) -> None:
    words = words[:_MOST_ROWS]
    kinds = [Normaliser.PORTER, Normaliser.SNOWBALL, Normaliser.LEMMA]
    kinds += [Normaliser.WORDNET] * WORDNET.is_installed()
    forms = desk.remember(
        "normalisers", (*words, *kinds), lambda: compare_normalisers(words, kinds)
    )
    columns = {NORMALISER_NAMES[kind]: column for kind, column in forms.items()}
    table("Stems and lemmas", {"Word": words} | columns)

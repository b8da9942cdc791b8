"""The corpus and the recipe that hold on all pages."""

import html

import streamlit as st

from core.matrices.counts import LONGEST_NGRAM
from core.matrices.weights import FORMULAS, LogBase, RowNorm
from core.messages import counted, listed
from core.recipes.recipe import RECIPES, describe_recipe, english_only, recipe_name, with_steps_of

from ..state.controls import choice, mirror, setting
from ..state.desk import Desk
from ..state.visitors import PRESENTING, own_desk
from ..widgets import safe

_ROW_NORMS = {RowNorm.NONE: "none", RowNorm.L1: "sum 1", RowNorm.L2: "length 1"}


def sidebar(desk: Desk) -> None:
    """What changes in length stands below the controls, so that none moves under the pointer."""
    name = html.escape(desk.corpus.name)
    count = counted(len(desk.corpus), "document")
    st.html(f'<p class="in-use" title="{name}"><b>{count}</b><span>{name}</span></p>')
    recipe_choice(desk)
    negation_switch(desk)
    formula_choice(desk)
    st.caption(
        "**primer** is the method of RadioGraphics' *Bag of Words Technique in Natural Language "
        "Processing: A Primer for Radiologists*."
    )
    for title, controls in (("Adjust the formula", _formula_parts), ("Choose the terms", _terms)):
        with (folded := st.expander(title, key=title, on_change="rerun")):
            if folded.open:
                controls(desk)
    presentation_switch()
    only = f" Only these sections: {listed(desk.settings.sections)}." * bool(desk.settings.sections)
    safe.caption(f"This recipe: {describe_recipe(desk.settings.recipe)}.{only}")


def use_recipe(desk: Desk, name: str) -> None:
    desk.change("recipe", with_steps_of(name, desk.settings.recipe))


def recipe_choice(desk: Desk) -> None:
    name = recipe_name(desk.settings.recipe)
    st.segmented_control(
        "Recipe" if name else "Recipe (your own)",
        list(RECIPES),
        required=name is not None,
        width="stretch",
        help="How text becomes terms. Change each step on the Preprocessing page.",
        **mirror(desk.key("recipe"), name, lambda new: use_recipe(desk, new)),
    )


def negation_switch(desk: Desk) -> None:
    recipe = desk.settings.recipe
    st.toggle(
        "Mark negation",
        disabled=not recipe.english,
        help="Counts “no effusion” as its own term, `no_effusion`."
        if recipe.english
        else english_only("This", recipe),
        **setting(desk, "recipe.negation"),
    )


def formula_choice(desk: Desk) -> None:
    name = next((name for name, known in FORMULAS.items() if known == desk.settings.formula), None)
    st.segmented_control(
        "Formula" if name else "Formula (your own)",
        list(FORMULAS),
        required=name is not None,
        width="stretch",
        help="How counts become TF and TF-IDF. Tools disagree.",
        **mirror(desk.key("formula"), name, lambda new: desk.change("formula", FORMULAS[new])),
    )


def longest_ngram(desk: Desk) -> None:
    def with_longest(most: int) -> tuple[int, int]:
        return min(desk.settings.vocabulary.ngrams[0], most), most

    st.segmented_control(
        "Most words in a term (n-grams)",
        range(1, LONGEST_NGRAM + 1),
        required=True,
        **setting(desk, "vocabulary.ngrams", max, with_longest),
    )


def _shortest_ngram(desk: Desk) -> None:
    def with_shortest(fewest: int) -> tuple[int, int]:
        return fewest, max(fewest, desk.settings.vocabulary.ngrams[1])

    st.segmented_control(
        "Fewest words in a term",
        range(1, LONGEST_NGRAM + 1),
        required=True,
        **mirror(
            desk.key("shortest-ngram"),
            desk.settings.vocabulary.ngrams[0],
            lambda new: desk.change("vocabulary.ngrams", with_shortest(new)),
        ),
    )


def _formula_parts(desk: Desk) -> None:
    st.toggle("Divide TF by document length", **setting(desk, "formula.divide_by_length"))
    st.toggle("Sublinear TF: 1 + ln(count)", **setting(desk, "formula.sublinear"))
    st.segmented_control(
        "Log base of IDF", list(LogBase), required=True, **setting(desk, "formula.log_base")
    )
    st.toggle("Smooth: add 1 to N and df", **setting(desk, "formula.smooth"))
    st.toggle("Add 1 to IDF", **setting(desk, "formula.add_one"))
    st.selectbox(
        "Row norm of TF-IDF",
        list(RowNorm),
        format_func=_ROW_NORMS.__getitem__,
        **setting(desk, "formula.row_norm"),
    )


def _terms(desk: Desk) -> None:
    longest_ngram(desk)
    _shortest_ngram(desk)
    st.number_input("In at least this many documents", 1, **setting(desk, "vocabulary.min_df"))
    st.slider(
        "In at most this share of documents",
        1,
        100,
        format="%d%%",
        **setting(
            desk, "vocabulary.max_df", lambda share: max(1, round(share * 100)), lambda n: n / 100
        ),
    )
    st.number_input(
        "Vocabulary size",
        1,
        value=None,
        placeholder="All terms",
        **setting(desk, "vocabulary.max_terms"),
    )


def presentation_switch() -> None:
    st.toggle(
        "Presentation mode",
        help="Large type and fewer controls, for a projector.",
        **choice(own_desk(), PRESENTING),
    )

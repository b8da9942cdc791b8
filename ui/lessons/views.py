"""The pages' views and controls, under the names that lesson files use."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from core.findings.audit import Audit
from core.lessons.course import Control, Step, View
from core.matrices.weights import Weighting

from ..classify.reasons import STATEMENT, statement_view, strongest_terms_view
from ..classify.scores import headline
from ..compare.similarity import similarity_view
from ..findings.counts import counts_with_reports
from ..findings.reports import reports_view
from ..language_models.attention import attention_view
from ..language_models.next_word import PROMPT, next_word_view
from ..language_models.pairs import pairs_view
from ..language_models.subwords import subwords_view
from ..language_models.word_uses import WORD as WORD_IN_CONTEXT
from ..language_models.word_uses import context_view
from ..matrices.cell import cell_pickers, choose_cell, chosen_cell, point_at, working
from ..matrices.formulas import three_formulas
from ..matrices.heatmaps import heatmaps
from ..matrices.slicing import page_of
from ..preprocessing.controls import normaliser_choice, stop_list_choice, tokenizer_choice
from ..preprocessing.steps import Steps
from ..preprocessing.tables import stems_beside_lemmas
from ..shell.sidebar import formula_choice, longest_ngram, negation_switch, recipe_choice
from ..state.desk import Desk
from ..state.view import Choice
from ..vectors.neighbours import WORD
from ..vectors.word_map import word_map
from ..widgets.paste import paste_box
from .exercise import documents

_QUOTING_VIEWS = {View.PIECES, View.CONTEXT, View.ATTENTION, View.WORD_MAP}
"""They show the documents' sentences themselves."""
_OPENED = Choice("lesson-opened", False)


def _steps(desk: Desk, draw: Callable[[Steps], None]) -> None:
    for row in range(min(len(desk.analysis().corpus), 3)):
        draw(Steps(desk, row))


def _stems(desk: Desk) -> None:
    _steps(desk, Steps.normal_forms)
    stems_beside_lemmas(desk, Steps(desk, 0).words())


def _matrices(desk: Desk, kinds: list[Weighting]) -> None:
    analysis = desk.analysis()
    shown = page_of(desk, analysis)
    # The learner keeps watching one cell while the documents change.
    choose_cell(desk, shown, *chosen_cell(desk, shown))
    explained = Weighting.TFIDF in kinds
    if explained:
        working(desk, analysis, shown, ("count", "tf", "idf", "tfidf"))
    heatmaps(desk, analysis, shown, kinds)
    if explained:
        cell_pickers(desk, shown)


def _classifier(desk: Desk) -> None:
    headline(desk)
    strongest_terms_view(desk)


VIEWS: dict[View, Callable[[Desk], None]] = {
    View.TOKENS: partial(_steps, draw=Steps.tokens),
    View.STOP_WORDS: partial(_steps, draw=Steps.stop_words),
    View.STEMS: _stems,
    View.COUNTS: partial(_matrices, kinds=[Weighting.BINARY, Weighting.COUNT]),
    View.MATRICES: partial(_matrices, kinds=[Weighting.COUNT, Weighting.TF, Weighting.TFIDF]),
    View.FORMULAS: three_formulas,
    View.SIMILARITY: partial(similarity_view, weightings=["binary", "tfidf"]),
    View.WORD_MAP: word_map,
    View.PIECES: partial(subwords_view, compact=True),
    View.CONTEXT: partial(context_view, compact=True),
    View.ATTENTION: partial(attention_view, compact=True),
    View.NEXT_WORD: partial(next_word_view, compact=True),
    View.PAIRS: partial(pairs_view, compact=True),
    View.FINDINGS: reports_view,
    View.FINDING_COUNTS: counts_with_reports,
    View.CLASSIFIER: _classifier,
    View.PREDICTION: statement_view,
}
CONTROLS: dict[Control, Callable[[Desk], None]] = {
    Control.DOCUMENTS: lambda desk: paste_box(desk, "lesson", "content"),
    Control.RECIPE: recipe_choice,
    Control.TOKENIZER: tokenizer_choice,
    Control.STOP_LIST: stop_list_choice,
    Control.NORMALISER: normaliser_choice,
    Control.NEGATION: negation_switch,
    Control.NGRAMS: longest_ngram,
    Control.FORMULA: formula_choice,
}


def _open_on(desk: Desk, step: Step) -> None:
    """Selects what the step speaks of, in whichever view it has."""
    numbers = step.exercise.documents if step.exercise else ()
    desk.view[_OPENED] = True
    for choice in (WORD, WORD_IN_CONTEXT, PROMPT, STATEMENT):
        desk.view[choice] = step.subject
    if step.view in (View.FINDINGS, View.FINDING_COUNTS):
        desk.edit("choice of findings", audit=Audit().choosing([step.subject]))
    point_at(desk, next(iter(numbers), 1) - 1, step.subject)


def live_view(desk: Desk, step: Step) -> None:
    if step.subject and not desk.view[_OPENED]:
        _open_on(desk, step)
    is_shown = Control.DOCUMENTS in step.controls or step.view in _QUOTING_VIEWS
    if step.documents and not is_shown:
        documents(desk)
    with st.container(horizontal=True, vertical_alignment="top"):
        for control in step.controls:
            with st.container(width="stretch" if control is Control.DOCUMENTS else 290):
                CONTROLS[control](desk)
    VIEWS[step.view](desk)

"""How well the labels can be predicted, and what the representation changes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from core.classify.estimators import Model
from core.classify.scores import HEADLINE, Method, Score, methods_of
from core.figures.classification import score_chart
from core.recipes.recipe import english_only
from core.representations.averages import AVERAGES
from core.representations.matrices import MATRICES
from core.representations.protocol import Family
from core.representations.table import families

from ..state.controls import button
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.charts import chart, label_size
from ..widgets.tables import table
from ..widgets.verdicts import verdict
from .results import current_task, question_asked, scores_of, titled

PERCENT = st.column_config.NumberColumn(format="percent", step=0.001)
_ASKED = Choice[frozenset[Family]]("classify-asked", frozenset(), about_documents=True)
_BUTTONS = {
    MATRICES: "Compare both models on all four weightings",
    AVERAGES: "Add averaged word vectors",
}
_QUICK = 60_000
"""Documents x classes, up to which all weightings are compared unasked."""
_VARIANTS = {
    "Words": Method(negation=False, ngrams=(1, 1)),
    "With pairs": Method(negation=False, ngrams=(1, 2)),
    "With negation": Method(negation=True, ngrams=(1, 1)),
    "With both": Method(negation=True, ngrams=(1, 2)),
}


def headline(desk: Desk) -> None:
    task = current_task(desk)
    [score] = scores_of(desk, [HEADLINE])
    verdict(
        f"Logistic regression on TF-IDF labels <b>{score.accuracy:.1%}</b> of "
        f"unseen documents correctly. Always giving the commonest label gets "
        f"<b>{task.baseline_accuracy:.1%}</b>."
    )
    score_cautions(score)


def score_cautions(score: Score, *others: Score) -> None:
    sentences = list(score.cautions)
    if not score.capped and any(other.capped for other in others):
        sentences.append(f"To bound memory, a model uses at most {score.task.most_terms:,} terms.")
    if sentences:
        safe.caption(" ".join(sentences))


def scores_view(desk: Desk) -> None:
    """Both models on each representation. What is slow waits to be asked for."""
    with st.container():
        headline(desk)
    task, place = current_task(desk), st.container()
    desk.view.tie(_ASKED, (question_asked(desk), len(task.rows)))
    quick = len(task.rows) * max(8, len(task.classes)) <= _QUICK
    methods: list[Method] = []
    with st.container(horizontal=True):
        for family in (family for family in families() if family.classifies):
            if family in desk.view[_ASKED] or (family == MATRICES and quick):
                methods += methods_of(
                    family, desk.settings.training if family == AVERAGES else None
                )
            else:
                label = _BUTTONS.get(family, f"Add the {family.label.lower()}")
                button(label, partial(_ask, desk, family), desk.key(f"classify-{family.label}"))
    if methods and HEADLINE not in methods:
        methods = [replace(HEADLINE, model=model) for model in Model] + methods
    with place:
        rows: dict[str, list[Score]] = {}
        for score in scores_of(desk, methods or [HEADLINE]):
            rows.setdefault(score.method.kind.label, []).append(score)
        _show(desk, rows, "Scores")
        if AVERAGES in desk.view[_ASKED]:
            st.caption(
                "Word vectors are trained afresh in each fold, on its training documents alone, "
                "and averaged: plainly, or weighted by TF-IDF. They need much text to do well."
            )


def _ask(desk: Desk, family: Family) -> None:
    desk.view[_ASKED] |= {family}


def variants_view(desk: Desk) -> None:
    recipe = desk.settings.recipe
    st.markdown(
        "Single words lose what stood next to them. **Pairs** add neighbours, such as "
        "`pleural effusion`. **Negation** marking counts `no_effusion` apart from `effusion`."
    )
    variants = {
        name: each for name, each in _VARIANTS.items() if recipe.english or not each.negation
    }
    if not recipe.english:
        st.caption(english_only("Marking negation", recipe))
    scores = scores_of(desk, list(variants.values()))
    plain, *others = scores
    changes = ", ".join(
        f"{score.points_over(plain):+z.1f} points {name.lower()}".replace("-", "−")
        for name, score in zip(list(variants)[1:], others, strict=True)
    )
    verdict(f"Words alone get <b>{plain.accuracy:.1%}</b> right. That changes by {changes}.")
    score_cautions(*scores)
    if others[0].accuracy < plain.accuracy and desk.settings.vocabulary.min_df == 1:
        st.caption(
            "Pairs can hurt: most occur once, and TF-IDF gives those the most weight. Under "
            "“Choose the terms”, try keeping only terms in at least 2 documents."
        )
    rows = {name: [score] for name, score in zip(variants, scores, strict=True)}
    _show(desk, rows, "Scores with pairs and negation")


def _show(desk: Desk, rows: Mapping[str, Sequence[Score]], title: str) -> None:
    flat = [(name, score) for name, scores in rows.items() for score in scores]
    task = flat[0][1].task
    figure = desk.remember(
        f"classify-chart-{title}", (*flat, label_size()), lambda: score_chart(rows, label_size())
    )
    with st.container(width=1000):
        chart(figure, desk.key(f"classify-chart-{title}"), titled(task, f"{title} chart"))
    st.caption(
        f"The documents were dealt into {task.fold_count} folds, and each fold was labelled by a "
        "model trained on the others. Lines run from the worst fold to the best; where they "
        "overlap, the difference may be chance. Macro F1 gives rare labels as much say as common "
        "ones. The baseline always gives the commonest label."
    )
    with st.expander("As a table"):
        columns = {
            "Features": [name for name, _ in flat],
            "Model": [score.method.model.label for _, score in flat],
            "Accuracy": [score.accuracy for _, score in flat],
            "Worst fold": [min(score.fold_accuracy) for _, score in flat],
            "Best fold": [max(score.fold_accuracy) for _, score in flat],
            "Macro F1": [score.macro_f1 for _, score in flat],
        }
        table(titled(task, title), columns, column_config=dict.fromkeys(list(columns)[2:], PERCENT))

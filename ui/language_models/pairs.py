"""Pairs of statements, scored side by side by four methods."""

import html
from functools import partial

import streamlit as st

from core.errors import UserError
from core.language_models.files import model_is_here
from core.language_models.pairs import (
    ALIKE,
    PAIRS,
    Pair,
    Scorer,
    built_in_scores,
    score,
    unknown_words,
)
from core.messages import listed_names

from ..state.controls import button
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.progress import working
from .download import model_or_offer
from .inputs import short_text

FIRST, SECOND = Choice("pair-first", ""), Choice("pair-second", "")
_KEPT = Choice[tuple[Pair, ...]]("kept-pairs", ())
_MOST_KEPT = 12
_MEANINGS = {True: "the same", False: "different", None: ""}
_MARKS = {True: ("✓", "right"), False: ("✗", "wrong"), None: ("", "")}

Scores = list[float | None]


def pairs_view(desk: Desk, *, compact: bool = False) -> None:
    table = st.empty()
    _enter_pair(desk, compact)
    notes = st.container()
    if not model_is_here():  # so that there is something to read while it downloads
        table.html(_table(desk, has_model=False))
    has_model = model_or_offer(desk, "With the language model, a fourth method joins the table.")
    table.html(_table(desk, has_model))
    with notes:
        words = (word for pair in _own_pairs(desk) for word in unknown_words(pair))
        if unknown := list(dict.fromkeys(words)):
            safe.caption(f"Word2Vec has no vector for {listed_names(unknown)}.")
        st.caption(
            f"✓ is {ALIKE} or more for the same meaning, and less for a different one: a rough "
            "line. TF-IDF and Word2Vec have read the built-in reports, in English."
        )


def _table(desk: Desk, has_model: bool) -> str:
    scorers = [each for each in Scorer if has_model or each != Scorer.TRANSFORMER]
    own = _own_pairs(desk)
    with working("Reading the built-in reports"):
        columns = [
            built_in_scores(each)
            + desk.remember(f"pairs-{each.name}", own, partial(_scores, own, each))
            for each in scorers
        ]
    heads = "".join(f"<th>{each}</th>" for each in scorers)
    rows = "".join(map(_row, (*PAIRS, *own), zip(*columns, strict=True)))
    return f'<table class="pairs"><tr><th>Cosine of the pair</th>{heads}</tr>{rows}</table>'


def _scores(pairs: tuple[Pair, ...], scorer: Scorer) -> Scores:
    return [score(pair, scorer) for pair in pairs]


def _own_pairs(desk: Desk) -> tuple[Pair, ...]:
    typed = Pair(desk.view[FIRST], desk.view[SECOND])
    return tuple(dict.fromkeys([*desk.view[_KEPT], *[typed] * bool(typed.first and typed.second)]))


def _enter_pair(desk: Desk, compact: bool) -> None:
    def keep() -> None:
        if not (desk.view[FIRST] and desk.view[SECOND]):
            raise UserError("Type both statements first.")
        if len(_own_pairs(desk)) > _MOST_KEPT:
            raise UserError(f"The table holds {_MOST_KEPT} of your pairs. Clear them first.")
        desk.view[_KEPT] = _own_pairs(desk)
        desk.view[FIRST] = desk.view[SECOND] = ""

    with st.container(horizontal=True, vertical_alignment="bottom"):
        short_text(desk, "Your statement", FIRST, placeholder="Renal calculus.")
        short_text(desk, "Compared with", SECOND, placeholder="Kidney stone.")
        if not compact:
            button("Add another pair", keep, desk.key("keep-pair"))
        if desk.view[_KEPT]:
            button("Clear mine", partial(desk.view.reset, _KEPT), desk.key("clear-pairs"))


def _row(pair: Pair, cosines: tuple[float | None, ...]) -> str:
    about = ": ".join(filter(None, [pair.kind, _MEANINGS[pair.same]]))
    texts = "".join(f"<span>{html.escape(text)}</span>" for text in (pair.first, pair.second))
    cells = "".join(_cell(pair, cosine) for cosine in cosines)
    return f"<tr><th><small>{about}</small>{texts}</th>{cells}</tr>"


def _cell(pair: Pair, cosine: float | None) -> str:
    if cosine is None:
        return "<td><small>no known word</small></td>"
    mark, kind = _MARKS[pair.is_noticed(cosine)]
    return f'<td class="{kind}" style="--cosine: {cosine:.0%}">{cosine:z.2f} <b>{mark}</b></td>'

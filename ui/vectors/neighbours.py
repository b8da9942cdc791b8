"""The chosen word: its nearest neighbours, and its sentences."""

from typing import Any

import numpy as np
import streamlit as st

from core.messages import counted
from core.vectors.examples import examples
from core.vectors.queries import Neighbour, Word
from core.vectors.reference import reference_tokens
from core.vectors.trust import SecondOpinion
from core.vectors.words import WordVectors

from ..state.desk import Desk
from ..state.visitors import presenting
from ..widgets import safe
from ..widgets.concordance_link import concordance_link
from ..widgets.tables import table
from .asking import typed_words
from .trained import derived

WORD = typed_words("word")
_ROW_HEIGHT = 26


def neighbour_table(words: WordVectors, word: Word, close: list[Neighbour]) -> None:
    if word.row is not None:
        own = f", {words.own_counts[word.row]:,} of them yours" * words.reference
        few = " Too few to trust." * bool(words.rare[word.row])
        safe.caption(f"{word.term}: {counted(words.counts[word.row], 'example')}{own}.{few}")
    if close:
        cosine_table("Nearest neighbours", close)


def cosine_table(title: str, close: list[Neighbour]) -> None:
    columns: dict[str, list[Any]] = {
        "neighbour": [each.term for each in close],
        "cosine": [each.cosine for each in close],
    }
    if any(each.count for each in close) and not presenting():
        columns["count"] = [each.count for each in close]
    table(
        title,
        columns,
        column_config={"cosine": st.column_config.NumberColumn(format="%.2f")},
        row_height=_ROW_HEIGHT,
        height="content",
    )


def survivors(opinion: SecondOpinion, word: Word) -> str:
    if word.row is None or not opinion.compared:
        return ""
    count = opinion.surviving(np.array([word.row]))[0]
    return f"{count} of its {opinion.compared} nearest stay if it is trained again."


def sentences(desk: Desk, words: WordVectors, term: str) -> None:
    tokens = desk.tokens()
    own = derived(desk, "sentences", term, lambda: examples(tokens, term, 2))
    found = own
    if words.reference and not own:
        reports = derived(desk, "reports", None, lambda: reference_tokens(tokens.recipe))
        if found := examples(reports, term, 2):
            st.caption("In the built-in reports:")
    for example in found:
        safe.passage(example.text, [(example.start, example.end)], 200)
    if own:
        concordance_link(desk, term, "word-map")

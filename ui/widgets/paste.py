"""The paste box, and how its text is split into documents."""

from typing import Literal

import streamlit as st

from core.corpus.documents import Corpus
from core.corpus.paste import Split, describe_split, likely_split, read_pasted

from ..state import host
from ..state.controls import mirror
from ..state.desk import Desk
from . import safe
from .charts import presenting

# The browser sends the box back with every click, and is slow to lay out a long one.
_LONGEST_KEPT_IN_BOX = 50_000
SPLITS = {
    Split.LINES: "Split at each line",
    Split.PARAGRAPHS: "Split at blank lines",
    Split.SENTENCES: "Split into sentences",
    Split.RULES: "Split at --- lines",
    Split.REPORTS: "Split into reports",
    Split.NONE: "Do not split",
}


def paste(desk: Desk, text: str, split: Split | None) -> None:
    # An emptied box stays empty: its owner may be away fetching the next text.
    desk.open(read_pasted(text, split, host.limits()) if text.strip() else Corpus([], []), text)
    desk.split = split


def paste_box(
    desk: Desk, place: str, height: int | Literal["content"] = 110, *, splitting: bool = True
) -> None:
    """`place` tells the boxes on different pages apart."""
    in_box = desk.pasted if len(desk.pasted) <= _LONGEST_KEPT_IN_BOX else ""
    loaded = f"{len(desk.corpus):,} documents are loaded. Paste here to replace them."

    def edited(text: str) -> None:
        # A chosen split outlasts an edit, but a different text gets its own likely one.
        same = text[:30] == desk.pasted[:30] or text[-30:] == desk.pasted[-30:]
        paste(desk, text, desk.split if same else None)

    st.text_area(
        "Paste your documents, then click outside the box",
        height="content" if presenting() and len(in_box) < 400 else height,
        placeholder=loaded if len(desk.corpus) else "Type or paste some text.",
        **mirror(desk.key(f"paste-{place}"), in_box, edited),
    )
    if splitting and desk.pasted.strip():
        split = desk.split or desk.remember("split", desk.corpus, lambda: likely_split(desk.pasted))
        with st.container(horizontal=True, vertical_alignment="center"):
            st.selectbox(
                "How to split",
                list(SPLITS),
                format_func=SPLITS.__getitem__,
                label_visibility="collapsed",
                width=190,
                **mirror(
                    desk.key(f"split-{place}"), split, lambda new: paste(desk, desk.pasted, new)
                ),
            )
            safe.caption(describe_split(len(desk.corpus), split))
    host.privacy_notice()

"""Editing the documents in a table. Each change applies at once."""

from uuid import uuid4

import streamlit as st

from core.corpus.documents import Corpus
from core.corpus.editing import as_table, edited

from ..state.desk import Desk
from ..state.events import queued

# The whole table goes to the browser.
_MOST_ROWS, _MOST_CHARACTERS = 5000, 3_000_000


def can_edit(desk: Desk) -> bool:
    corpus = desk.corpus
    return len(corpus) <= _MOST_ROWS and sum(map(len, corpus.texts)) <= _MOST_CHARACTERS


def editor(desk: Desk) -> None:
    import pandas as pd

    # The widget reports all changes since it was drawn, so it keeps the table it started from.
    started: dict[str, Corpus] = desk.remember("editor", desk.corpus, dict)
    key = next((key for key in started if key in st.session_state), None)
    if key is None:
        key = f"editor-{uuid4().hex}"
        started.clear()
        started[key] = desk.corpus
    first = started[key]

    def store() -> None:
        edits = st.session_state[key]
        changed = {int(row): cells for row, cells in edits["edited_rows"].items()}
        desk.open(
            "edit", edited(first, changed, edits["added_rows"], edits["deleted_rows"], desk.limits)
        )
        desk.remember("editor", desk.corpus, lambda: started)

    st.data_editor(
        pd.DataFrame(as_table(first), dtype="str"),
        num_rows="dynamic",
        hide_index=True,
        column_config={
            "id": st.column_config.TextColumn(width=80),
            "label": st.column_config.TextColumn(width=80),
            "text": st.column_config.TextColumn(width="large"),
        },
        key=key,
        on_change=queued(store),
    )
    st.caption("Double-click a cell to change it. Rows without text are left out.")

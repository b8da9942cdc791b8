"""Editing the documents in a table. Each change applies at once."""

from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import streamlit as st

from core.corpus.documents import Corpus
from core.corpus.editing import as_table
from core.corpus.uploads import Uploads
from core.errors import UserError

from ..state.desk import Desk
from ..state.events import queued_with_value
from .changes import change_uploads, uploads_of

# The whole table goes to the browser.
_MOST_ROWS, _MOST_CHARACTERS = 5000, 3_000_000


@dataclass
class _Sitting:
    """The widget reports all changes since it was drawn, so they apply to the table of then."""

    start: Uploads
    latest: Corpus
    key: str = field(default_factory=lambda: f"editor-{uuid4().hex}")


def can_edit(desk: Desk) -> bool:
    corpus = desk.corpus
    return len(corpus) <= _MOST_ROWS and corpus.characters <= _MOST_CHARACTERS


def editor(desk: Desk) -> None:
    import pandas as pd

    def begin() -> _Sitting:
        return _Sitting(uploads_of(desk), desk.corpus)

    sitting = desk.remember("editor", desk.uploads, begin)
    if sitting.key not in st.session_state:  # after a reload or a visit elsewhere, it starts afresh
        sitting.start = uploads_of(desk)
    st.data_editor(
        pd.DataFrame(as_table(sitting.start.corpus), dtype="str"),
        num_rows="dynamic",
        hide_index=True,
        column_config={
            "id": st.column_config.TextColumn(width=80),
            "label": st.column_config.TextColumn(width=80),
            "text": st.column_config.TextColumn(width="large"),
        },
        key=sitting.key,
        on_change=queued_with_value(sitting.key, lambda edits: _store(desk, sitting, edits)),
    )
    st.caption("Double-click a cell to change it. Rows without text are left out.")


def _store(desk: Desk, sitting: _Sitting, edits: dict[str, Any]) -> None:
    if desk.corpus is not sitting.latest:
        raise UserError("The documents changed while that cell was open. Edit it again.")
    changed = {int(row): cells for row, cells in edits["edited_rows"].items()}
    after = sitting.start.edit(changed, edits["added_rows"], edits["deleted_rows"], desk.limits)
    if after.corpus is not desk.corpus:
        change_uploads(desk, "edit", lambda _: after)
        sitting.latest = desk.corpus
        desk.remember("editor", desk.uploads, lambda: sitting)

"""The documents in use: how they were read, their duplicates and sections, and a preview."""

import streamlit as st

from core.corpus.documents import Corpus
from core.corpus.duplicates import handle_duplicates, repeated_rows
from core.corpus.editing import as_table
from core.messages import counted
from core.text.sections import Section

from ..state.controls import mirror, setting
from ..state.desk import Desk
from ..state.legacy import choice
from ..widgets import safe
from ..widgets.pickers import pick_document
from .boundaries import boundaries_menu
from .editor import can_edit, editor
from .sections import marked_report
from .upload import current_upload, reread

_PREVIEW_ROWS, _PREVIEW_CHARACTERS, _MOST_NOTICES = 200, 300, 100


def documents_in_use(desk: Desk) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(f"{counted(len(desk.corpus), 'document')} in use", anchor=False)
        editable = can_edit(desk)
        editing = st.toggle(
            "Edit the table",
            disabled=not editable,
            help=None if editable else "Too large to edit here. Change it in a spreadsheet.",
            **choice(desk, "editing", False, among=(False, editable)),
        )
        boundaries_menu(desk, "documents")
    _account(desk)
    _duplicates(desk)
    _sections(desk)
    corpus = desk.corpus
    if editing:
        editor(desk)
    else:
        _preview(corpus)
    row = pick_document(desk, "Read a document")
    marked_report(desk, row)


def _account(desk: Desk) -> None:
    if (upload := current_upload(desk)) is None:
        safe.caption(desk.corpus.name)
        return
    summary, *notices = upload.loaded.notices
    lines = [f"- {safe.literal(notice)}" for notice in notices[:_MOST_NOTICES]]
    if len(notices) > _MOST_NOTICES:
        lines.append(f"- And {counted(len(notices) - _MOST_NOTICES, 'more note')}.")
    with st.container(height=200 if len(lines) > 6 else "content", border=False):
        st.success("\n".join([safe.literal(summary), *lines]))


def _duplicates(desk: Desk) -> None:
    repeats = desk.remember("duplicates", desk.corpus, lambda: len(repeated_rows(desk.corpus)))
    upload = current_upload(desk)
    if upload and (repeats or upload.asked.drop_duplicates):
        st.toggle(
            "Remove duplicates",
            **mirror(
                "reading-duplicates",
                upload.asked.drop_duplicates,
                lambda drop: reread(desk, upload, drop_duplicates=drop),
            ),
        )
    elif repeats:
        st.button(
            f"Remove {counted(repeats, 'duplicate')}",
            key="remove-duplicates",
            help="Documents whose text is that of an earlier one. The first of each stays.",
            on_click=lambda: desk.open("removal", handle_duplicates(desk.corpus, drop=True)[0]),
        )


def _sections(desk: Desk) -> None:
    st.pills(
        "Analyse only these report sections",
        list(Section),
        selection_mode="multi",
        wrap=True,
        format_func=str.capitalize,
        help="“Evaluate for pneumonia” is not a finding. With none chosen, all text counts.",
        **setting(desk, "sections", list, lambda new: tuple(s for s in Section if s in new)),
    )
    if notice := desk.text().notice:
        st.warning(safe.literal(notice))


def _preview(corpus: Corpus) -> None:
    table = as_table(corpus.select(range(min(len(corpus), _PREVIEW_ROWS))))
    if corpus.label_column is None:
        del table["label"]
    st.dataframe(
        {
            name: [" ".join(value[:_PREVIEW_CHARACTERS].split()) for value in values]
            for name, values in table.items()
        },
        alt="The documents in use",
        hide_index=True,
        column_config={"label": st.column_config.TextColumn(width=100)},
        height=300 if len(corpus) > 8 else "auto",
    )
    if len(corpus) > _PREVIEW_ROWS:
        st.caption(f"The table shows the first {_PREVIEW_ROWS}. All are analysed.")

"""The documents in use: their duplicates, sections and labels, and a preview."""

import streamlit as st

from core.corpus.documents import Corpus
from core.corpus.duplicates import repeated_rows
from core.corpus.editing import as_table
from core.corpus.labels import columns_with_several
from core.messages import counted
from core.text.sections import Section

from ..state.controls import button, choice, mirror, setting
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.pickers import pick_document
from .boundaries import boundaries_menu
from .changes import change_uploads, uploads_of
from .editor import can_edit, editor
from .sections import marked_report

_PREVIEW_ROWS, _PREVIEW_CHARACTERS = 200, 300
_EDITING = Choice("editing", False)


def documents_in_use(desk: Desk) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(f"{counted(len(desk.corpus), 'document')} in use", anchor=False)
        editable = can_edit(desk)
        editing = st.toggle(
            "Edit the table",
            disabled=not editable,
            help=None if editable else "Too large to edit here. Change it in a spreadsheet.",
            **choice(desk, _EDITING, among=(False, editable)),
        )
        boundaries_menu(desk, "documents")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.text(desk.corpus.name, width="content")
        _duplicates(desk)
    with st.container():
        _sections(desk)
    with st.container():
        if editing:
            editor(desk)
        else:
            _preview(desk.corpus)
        _several_labels(desk)
    row = pick_document(desk, "Read a document")
    marked_report(desk, row)


def _duplicates(desk: Desk) -> None:
    if repeats := desk.remember("duplicates", desk.corpus, lambda: len(repeated_rows(desk.corpus))):
        button(
            f"Remove {counted(repeats, 'duplicate')}",
            lambda: change_uploads(
                desk, "removal", lambda uploads: uploads.without_duplicates(desk.limits)
            ),
            "remove-duplicates",
            type="tertiary",
            icon=":material/filter_none:",
            help="Documents whose text is that of an earlier one. The first of each stays.",
        )


def _several_labels(desk: Desk) -> None:
    corpus, split = desk.corpus, uploads_of(desk).split_columns
    names = desk.remember("several-labels", corpus, lambda: columns_with_several(corpus))
    if not (names := list(dict.fromkeys([*split, *names]))):
        return

    def store(chosen: list[str]) -> None:
        change_uploads(
            desk,
            "change of labels",
            lambda uploads: uploads.with_split_labels(chosen, desk.limits),
            keep_paste=True,
        )

    st.multiselect(
        "Split cells that hold several labels",
        names,
        placeholder="Choose a column",
        help="“Cardiomegaly;Effusion” gives a yes or no column for each label, which Terms, "
        "Classify and Findings can use.",
        **mirror(desk.key("split-labels"), list(split), store),
    )
    safe.caption(" ".join(split.values()))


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
        column_config={
            "id": st.column_config.TextColumn(
                width=min(40 + 8 * max(map(len, table["id"]), default=0), 200)
            ),
            "label": st.column_config.TextColumn(width=100),
            "text": st.column_config.TextColumn(width=900),
        },
        height=300 if len(corpus) > 8 else "auto",
    )
    if len(corpus) > _PREVIEW_ROWS:
        st.caption(f"The table shows the first {_PREVIEW_ROWS}. All are analysed.")

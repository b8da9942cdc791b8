"""How one file is read. Each change that works applies at once."""

from collections.abc import Callable, Collection
from typing import Any

import streamlit as st

from core.corpus.contents import Table
from core.corpus.options import NO_COLUMN
from core.corpus.uploaded_file import UploadedFile

from ..state.controls import mirror
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.paste import SPLITS
from .changes import change_uploads

_CLEARED = Choice("text-columns-cleared", "", about_documents=True)
"""The file whose text columns the user has emptied, on the way to choosing others."""
_NO_HEADER = 0
_MOST_COLUMNS_SHOWN = 100


def reading_choices(desk: Desk, file: UploadedFile) -> None:
    if isinstance(file.content, Table):
        _layout(desk, file, file.content)
        if file.content.columns:
            _columns(desk, file, file.content)
    else:
        st.selectbox(
            "How to split the text",
            list(SPLITS),
            format_func=SPLITS.__getitem__,
            **_option(desk, file, "split"),
        )
    if file.loaded.has_markup or not file.asked.markup:
        st.toggle(
            "Read markup as what it stands for",
            help="HTML, RTF, and line breaks that were saved as commas or as `\\n`.",
            **_option(desk, file, "markup"),
        )


def _layout(desk: Desk, file: UploadedFile, table: Table) -> None:
    if len(table.sheets) > 1:
        choose = _rereading(desk, file, lambda sheet: {"sheet": sheet})
        st.selectbox(
            "Sheet", table.sheets, **mirror(_key(desk, file, "sheet"), table.sheet, choose)
        )
    if table.top_rows:
        rows = {_NO_HEADER: "No header"} | {n: f"{n} · {row}" for n, row in table.top_rows.items()}
        choose = _rereading(desk, file, lambda n: {"header": bool(n), "header_row": n or None})
        st.selectbox(
            "Header row",
            list(rows),
            format_func=rows.__getitem__,
            **mirror(_key(desk, file, "header"), table.header_row or _NO_HEADER, choose, rows),
        )


def _columns(desk: Desk, file: UploadedFile, table: Table) -> None:
    names = list(table.columns)
    reread = _rereading(desk, file, lambda chosen: {"text_columns": tuple(chosen)})

    def choose_text(chosen: list[str]) -> None:
        desk.view[_CLEARED] = "" if chosen else file.key
        if chosen:
            reread(chosen)

    shown = [] if desk.view[_CLEARED] == file.key else list(file.loaded.reading.text_columns)
    st.multiselect(
        "Text columns (several are joined)",
        names,
        placeholder="Choose at least one",
        wrap=True,
        **mirror(_key(desk, file, "text_columns"), shown, choose_text),
    )
    roles = (("id_column", "Id", "Doc1, Doc2…"), ("label_column", "Label", "No labels"))
    for place, (name, title, without) in zip(st.columns(2), roles, strict=True):
        titles = {NO_COLUMN: without} | {each: each for each in names}
        place.selectbox(
            f"{title} column",
            list(titles),
            format_func=titles.__getitem__,
            **_option(desk, file, name, titles),
        )
    made = file.loaded.reading
    if made.join_rows or len(set(ids := file.loaded.corpus.ids)) < len(ids):
        st.toggle(
            "Join rows that share an id",
            help="For a table with a row for each line of a report.",
            **_option(desk, file, "join_rows"),
        )
    st.dataframe(
        {n: [cell[:40] for cell in table.columns[n][:3]] for n in names[:_MOST_COLUMNS_SHOWN]},
        alt="The first rows of the file, with every column",
        hide_index=True,
    )


def _option(
    desk: Desk, file: UploadedFile, name: str, among: Collection[str] | None = None
) -> dict[str, Any]:
    value = getattr(file.loaded.reading, name)
    store = _rereading(desk, file, lambda new: {name: new})
    return mirror(_key(desk, file, name), value or NO_COLUMN if among else value, store, among)


def _rereading(
    desk: Desk, file: UploadedFile, choices: Callable[[Any], dict[str, Any]]
) -> Callable[[Any], None]:
    key = file.key  # and not the file, which a callback would keep in memory
    return lambda value: change_uploads(
        desk,
        "change of reading",
        lambda uploads: uploads.reread(key, desk.limits, **choices(value)),
        keep_paste=True,
    )


def _key(desk: Desk, file: UploadedFile, name: str) -> str:
    return desk.key(f"{name}-{file.key}")

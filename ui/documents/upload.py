"""Uploading files, and changing how they are read. Each change that works applies at once."""

from dataclasses import dataclass, replace
from typing import Any

import streamlit as st

from core.corpus.assembly import NO_COLUMN, Loaded, Reading, choose
from core.corpus.parsing import EXTENSIONS, Parsed, Source, parse_files
from core.corpus.tables import Prose, Table
from core.errors import UserError

from ..state.controls import mirror
from ..state.desk import Desk
from ..state.events import queued
from ..widgets.paste import SPLITS, privacy_notice

_UPLOADER = "uploaded-files"


@dataclass(eq=False)
class Upload:
    sources: list[Source]
    files: list[Parsed]
    asked: Reading
    loaded: Loaded
    text_cleared: bool = False
    """The user has emptied the list of text columns, on the way to choosing others."""


def current_upload(desk: Desk) -> Upload | None:
    """The files behind the corpus in use. The desk lets go of them when the corpus changes."""
    return desk.remember("upload", desk.corpus, lambda: None)


def upload_box(desk: Desk) -> None:
    st.file_uploader(
        "Text, CSV, Excel, JSON, Word or PDF; one file or many",
        type=EXTENSIONS,
        accept_multiple_files=True,
        max_upload_size=desk.limits.megabytes,
        key=_UPLOADER,
        on_change=queued(lambda: _uploaded(desk)),
    )
    privacy_notice(desk)
    if upload := current_upload(desk):
        contents = [file.content for file in upload.files]
        if tables := [each for each in contents if isinstance(each, Table) and each.columns]:
            _table_choices(desk, upload, tables[0])
        if any(isinstance(each, Prose) for each in contents):
            st.selectbox(
                "How to split each text",
                list(SPLITS),
                format_func=SPLITS.__getitem__,
                **_option(desk, upload, "split", upload.asked.split or upload.loaded.reading.split),
            )


def reread(desk: Desk, upload: Upload, **changes: Any) -> None:
    if changes.keys() & {"sheet", "header"}:  # other columns, so the files are parsed again
        changes |= {"text_columns": (), "id_column": None, "label_column": None}
        _open(desk, upload.sources, None, replace(upload.asked, **changes))
    else:
        _open(desk, upload.sources, upload.files, replace(upload.asked, **changes))


def _uploaded(desk: Desk) -> None:
    if files := st.session_state[_UPLOADER]:
        try:
            _open(desk, [Source(file.name, file.getvalue()) for file in files], None, Reading())
        except UserError as error:
            raise UserError(f"{error} Your documents are unchanged.") from None


def _open(desk: Desk, sources: list[Source], files: list[Parsed] | None, asked: Reading) -> None:
    files = files or parse_files(sources, desk.limits, asked.sheet, asked.header)
    loaded = choose(files, asked, desk.limits)
    desk.open("upload", loaded.corpus)
    desk.remember("upload", desk.corpus, lambda: Upload(sources, files, asked, loaded))


def _option(desk: Desk, upload: Upload, name: str, value: object) -> dict[str, Any]:
    return mirror(f"reading-{name}", value, lambda new: reread(desk, upload, **{name: new}))


def _table_choices(desk: Desk, upload: Upload, table: Table) -> None:
    made, names = upload.loaded.reading, list(table.columns)

    def choose_text(chosen: list[str]) -> None:
        upload.text_cleared = not chosen
        if chosen:
            reread(desk, upload, text_columns=tuple(chosen))

    if len(table.sheets) > 1:
        st.selectbox("Sheet", table.sheets, **_option(desk, upload, "sheet", table.sheet))
    shown = [] if upload.text_cleared else [name for name in made.text_columns if name in names]
    st.multiselect(
        "Text columns (several are joined)",
        names,
        placeholder="Choose at least one",
        **mirror("reading-text_columns", shown, choose_text),
    )
    roles = (("id_column", "Id", "Doc1, Doc2…"), ("label_column", "Label", "No labels"))
    for place, (name, title, without) in zip(st.columns(2), roles, strict=True):
        value = getattr(made, name)
        place.selectbox(
            f"{title} column",
            [NO_COLUMN, *names],
            format_func={NO_COLUMN: without, **{each: each for each in names}}.__getitem__,
            **_option(desk, upload, name, value if value in names else NO_COLUMN),
        )
    if table.has_header is not None:
        st.toggle("The file has a header row", **_option(desk, upload, "header", table.has_header))
    with st.expander("The first rows of the file, with every column"):
        first = {name: [cell[:100] for cell in table.columns[name][:5]] for name in names[:100]}
        st.dataframe(first, alt="The first rows of the file", hide_index=True)

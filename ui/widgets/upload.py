"""Receiving files. Documents are added to those in use, and a saved workspace is opened."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

import streamlit as st

from core.corpus.accounts import account_of
from core.corpus.contents import Source
from core.corpus.samples import load_sample, sample_titles
from core.corpus.uploads import Uploads
from core.errors import UserError
from core.messages import quoted
from core.workspace.file_format import is_workspace, load_workspace

from ..state.desk import Desk
from ..state.events import Event, inbox
from ..state.internals import release_uploads
from ..state.memory import check_room
from . import safe

_MOST_REFUSALS = 20


def file_receiver(
    label: str, name: str, receive: Callable[[list[Source]], object], **options: Any
) -> None:
    """An uploader that hands its files over and empties itself, so that it always does the same."""
    counter = f"{name}-uploads"
    key = f"upload-{name}-{st.session_state.get(counter, 0)}"

    def hear() -> None:
        if files := [file for file in st.session_state[key] if hasattr(file, "name")]:
            sources = [Source(file.name, file.getvalue()) for file in files]
            size = sum(len(source.data) for source in sources)
            inbox().heard.append(Event(lambda: receive(sources), size=size))
            release_uploads(file.file_id for file in files)
            st.session_state[counter] = st.session_state.get(counter, 0) + 1

    st.file_uploader(label, accept_multiple_files=True, key=key, on_change=hear, **options)


def upload_box(desk: Desk, place: str, *, small: bool = False) -> None:
    """A `small` one is only its button. Files can be dropped on either."""
    with st.container(key=f"small-upload-{place}", width=90) if small else st.container():
        file_receiver(
            "Reports as text, CSV, Excel, Word, PDF and more, or a saved workspace",
            desk.key(place),
            lambda sources: _receive(desk, sources),
            max_upload_size=desk.limits.workspace_megabytes,
            label_visibility="collapsed" if small else "visible",
        )


def upload_account(desk: Desk) -> None:
    """In brief, for a page other than Documents: what was read, and each file that was not."""
    if not desk.uploads:
        return
    for file in [file for file in desk.uploads.files if file.refusal][:_MOST_REFUSALS]:
        st.error(safe.literal(f"{quoted(file.name)} was not read. {file.refusal}"))
    notes = account_of([file for file in desk.uploads.files if file.is_file and file.corpus])
    with st.container(horizontal=True, vertical_alignment="center"):
        safe.caption(" ".join(notes[:2]) + " …" * (len(notes) > 2))
        st.page_link("pages/documents.py", label="How the files were read")


def _receive(desk: Desk, sources: list[Source]) -> None:
    check_room(desk.limits, min(desk.limits.bytes, sum(len(source.data) for source in sources)))
    saved = [source for source in sources if is_workspace(source.data)]
    if len(saved) > 1:
        raise UserError("Open one workspace at a time. Nothing was changed.")
    if saved:
        _open_workspace(desk, saved[0])
    if files := [source for source in sources if source not in saved]:
        _add(desk, files)


def _add(desk: Desk, sources: list[Source]) -> None:
    """Files take the place of a sample or a paste, and join all other documents."""
    before = desk.uploads or Uploads.of(desk.corpus)
    if (after := before.add(sources, desk.limits)) is before:
        raise UserError("These files are in use already.")
    if after.corpus is desk.corpus:  # every file was refused
        desk.uploads = after
        return
    if desk.workspace.pasted or not desk.corpus:
        after = after.remove([file.key for file in after.files if not file.is_file], desk.limits)
    desk.open("upload", after.corpus, uploads=after)


def _open_workspace(desk: Desk, source: Source) -> None:
    workspace = load_workspace(source.data, desk.limits)
    corpus = workspace.corpus
    # Links and scripts name a sample in place of its text, so it must still be that text.
    if corpus.sample not in sample_titles() or load_sample(corpus.sample).texts != corpus.texts:
        workspace = replace(workspace, corpus=replace(corpus, sample=None))
    whole = {field.name: getattr(workspace, field.name) for field in fields(workspace)}
    desk.edit("opening of a workspace", uploads=None, **whole)

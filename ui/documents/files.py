"""The files in use, each with its account and choices. One that was refused stays until removed."""

import html
from functools import partial

import streamlit as st

from core.corpus.accounts import account_of, by_upload, refusals_of
from core.corpus.uploaded_file import UploadedFile
from core.messages import counted

from ..state.controls import button, choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.paging import pick_page
from .changes import change_uploads
from .choices import reading_choices

_FILES_A_PAGE, _MOST_NOTES, _MOST_MEMBERS = 6, 12, 500


def file_list(desk: Desk) -> None:
    files = desk.uploads.files if desk.uploads else ()
    if not any(file.is_file for file in files):
        return
    listed = [file for file in files if file.is_file or (file.corpus and not file.corpus.sample)]
    uploads = by_upload(listed)
    with st.container(horizontal=True, vertical_alignment="center"):
        page = pick_page(desk, "files-page", None, len(uploads), _FILES_A_PAGE)
        if len(page) < len(uploads):
            st.caption(f"Files {page.start + 1:,} to {page.stop:,} of {len(uploads):,}")
            _remove_button(desk, "Remove all", listed, "all")
    for place in page:
        _card(desk, uploads[place], is_only=sum(own[0].is_file for own in uploads) == 1)


def _card(desk: Desk, files: list[UploadedFile], *, is_only: bool) -> None:
    """One file, or all those of a zip file."""
    first = files[0]
    count = sum(len(file.corpus) for file in files)
    with st.container(border=True, gap="xsmall", key=f"file-{first.key}"):
        with st.container(
            horizontal=True, vertical_alignment="center", key=f"file-head-{first.key}"
        ):
            held = counted(count, "document") if count else "not read"
            if first.archive and count:
                held += f" from {counted(sum(bool(file.corpus) for file in files), 'file')}"
            name = html.escape((first.archive or first.name)[:100])
            st.html(f'<b style="overflow-wrap: anywhere">{name}</b> · {held}')
            _remove_button(desk, "Remove", files, first.key)
        if refusals := refusals_of(files) if first.archive else [*filter(None, [first.refusal])]:
            st.error(_bullets(refusals))
        if notes := account_of(files):
            st.caption(_bullets(notes))
        if any(file.edits for file in files):
            keys = [file.key for file in files]
            button(
                "Take back the edits",
                partial(_restore, desk, keys),
                desk.key(f"restore-{first.key}"),
                type="tertiary",
                icon=":material/history:",
            )
        if open_to_choice := [file for file in files if file.content]:
            _choices(desk, open_to_choice, is_open=(is_only and len(files) == 1) or not count)


def _choices(desk: Desk, files: list[UploadedFile], *, is_open: bool) -> None:
    file = files[0]
    with st.expander("How it is read", expanded=is_open, key=desk.key(f"choices-{file.key}")):
        if len(files) > 1:
            members = {each.key: each for each in files[:_MOST_MEMBERS]}
            names = {key: member.name for key, member in members.items()}
            chosen = choice(desk, Choice(f"member-{file.key}", file.key), names)
            file = members[
                st.selectbox("File", list(names), format_func=names.__getitem__, **chosen)
            ]
        reading_choices(desk, file)


def _remove_button(desk: Desk, label: str, files: list[UploadedFile], name: str) -> None:
    keys = {file.key for file in files}
    button(
        label,
        lambda: change_uploads(desk, "removal", lambda uploads: uploads.remove(keys, desk.limits)),
        desk.key(f"remove-{name}"),
        type="tertiary",
        icon=":material/close:",
    )


def _restore(desk: Desk, keys: list[str]) -> None:
    change_uploads(
        desk, "return to the file", lambda uploads: uploads.without_edits(keys, desk.limits)
    )


def _bullets(notes: list[str]) -> str:
    if len(notes) > _MOST_NOTES:
        notes = [*notes[:_MOST_NOTES], f"And {counted(len(notes) - _MOST_NOTES, 'more note')}."]
    return "\n".join(f"{'- ' * (len(notes) > 1)}{safe.literal(note)}" for note in notes)

"""The paste box, and how its text is split into documents."""

from typing import Literal, NamedTuple

import streamlit as st

from core.corpus.documents import Corpus, as_corpus
from core.corpus.paste import Split, describe_split, divide, divide_pasted
from core.corpus.pasted_files import PASTED_NAMES, pasted_file
from core.messages import counted
from core.workspace.paste import Paste

from ..state.controls import LONGEST_IN_BOX, mirror, text_entry
from ..state.desk import Desk
from ..state.memory import check_room
from ..state.visitors import presenting
from . import safe

SPLITS = {
    Split.LINES: "Split at each line",
    Split.PARAGRAPHS: "Split at blank lines",
    Split.SENTENCES: "Split into sentences",
    Split.RULES: "Split at --- lines",
    Split.REPORTS: "Split into reports",
    Split.NONE: "Do not split",
}


class HowPasted(NamedTuple):
    split: Split
    doubted: tuple[str, ...]
    is_changed: bool
    """Whether the user has since moved a boundary."""


def paste(desk: Desk, action: str, text: str, split: Split | None) -> None:
    if split is None and (uploads := pasted_file(text, desk.limits)):
        desk.open(action, uploads.corpus, pasted=Paste([text]), uploads=uploads)
        return
    if not text.strip():  # an emptied box stays empty: its owner may be away fetching the next text
        desk.open(action, Corpus([], []), pasted=Paste([text]), split=split)
        return
    division = divide_pasted(text, split, desk.limits)
    corpus = as_corpus(division.texts)
    desk.open(action, corpus, pasted=Paste.of(text, corpus.texts), split=split)
    # So that `how_pasted` need not split the text a second time.
    desk.remember("split", desk.corpus, lambda: HowPasted(division.split, division.doubted, False))


def paste_box(desk: Desk, place: str, height: int | Literal["content"] = 110) -> None:
    """`place` tells the boxes on different pages apart."""
    in_box = _in_box(desk)
    loaded = f"{counted(len(desk.corpus), 'document')} loaded. Paste here to replace them."

    def edited(text: str) -> None:
        if not (text.strip() or _in_box(desk).strip()):
            return  # a stray space in the empty box, beside documents that it does not hold
        if len(text) > LONGEST_IN_BOX:
            check_room(desk.limits, len(text))
        # A chosen split outlasts an edit, but a different text gets its own likely one.
        before = _in_box(desk)
        same = text[:30] == before[:30] or text[-30:] == before[-30:]
        paste(desk, "paste", text, desk.workspace.split if same else None)

    text_entry(
        st.text_area,
        "Paste your documents, then click outside the box",
        desk,
        f"paste-{place}",
        in_box,
        edited,
        height="content" if presenting() and len(in_box) < 400 else height,
        placeholder=loaded if len(desk.corpus) else "Type or paste some text.",
    )


def split_choice(desk: Desk, place: str) -> None:
    """For pasted text. It draws into the container around it."""
    if not desk.workspace.pasted:
        return
    how, as_file = how_pasted(desk), desk.corpus.name in PASTED_NAMES

    def split_again(way: Split) -> None:
        if desk.workspace.pasted:
            paste(desk, "split", desk.workspace.pasted.text, way)

    st.selectbox(
        "How to split",
        list(SPLITS),
        format_func=SPLITS.__getitem__,
        label_visibility="collapsed",
        index=None if as_file else 0,
        placeholder="Split as plain text",
        width=190,
        **mirror(desk.key(f"split-{place}"), None if as_file else how.split, split_again),
    )
    if as_file:
        safe.caption(f"{counted(len(desk.corpus), 'document')}, read as a file")
        return
    by_hand = f"{counted(len(desk.corpus), 'document')}, split by hand"
    safe.caption(by_hand if how.is_changed else describe_split(len(desk.corpus), how.split))


def how_pasted(desk: Desk) -> HowPasted:
    def find() -> HowPasted:
        if desk.corpus.name in PASTED_NAMES:
            return HowPasted(Split.NONE, (), False)
        division = divide(desk.workspace.pasted.text, desk.workspace.split, desk.limits)
        return HowPasted(division.split, division.doubted, division.texts != desk.corpus.texts)

    return desk.remember("split", desk.corpus, find)


def privacy_notice(desk: Desk) -> None:
    if minutes := desk.limits.kept_minutes:
        st.caption(
            ":material/cloud_upload: **Your text goes to a server,** until "
            f"{counted(minutes, 'minute')} after you leave. Use only synthetic or de-identified "
            "text; for real reports, run Text Lightbox yourself."
        )


def _in_box(desk: Desk) -> str:
    pasted = desk.workspace.pasted
    return pasted.text if pasted.length <= LONGEST_IN_BOX else ""

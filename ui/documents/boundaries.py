"""Where split text was cut into documents, with a tick for each cut, for the user to change."""

from functools import partial

import streamlit as st

from core.corpus.boundaries import Line, lines_of, with_boundary_switched
from core.corpus.documents import Corpus
from core.messages import counted

from ..state.controls import button, mirror
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.paging import pick_page
from ..widgets.paste import how_pasted

_SHOWN = Choice[int | None]("boundaries-document", None, about_documents=True)
_LINES_A_PAGE, _LINES_AROUND, _LINE_LENGTH = 40, 3, 110


def boundaries_menu(desk: Desk, place: str) -> None:
    """For the user's own text, unless it is a table, whose rows leave no doubt."""
    if not desk.corpus or desk.corpus.sample or desk.corpus.text_columns:
        return
    doubts = _doubts(desk)
    menu = st.popover(
        "Check the split" if doubts else "Boundaries",
        icon=":material/warning:" if doubts else ":material/content_cut:",
        type="primary" if doubts else "tertiary",
        key=desk.key(f"boundaries-{place}"),
        on_change="rerun",
    )
    if menu.open:
        with menu, st.container(width=560, gap="xsmall", key="boundaries"):
            _panel(desk, doubts)


def _doubts(desk: Desk) -> list[int]:
    """By their text, so that a document is no longer in doubt once it has been mended."""

    def find() -> list[int]:
        doubted = {*how_pasted(desk).doubted} if desk.workspace.pasted else set()
        for file in desk.uploads.files if desk.uploads else ():
            doubted.update(file.loaded.doubted)
        return [row for row, text in enumerate(desk.corpus.texts) if doubted and text in doubted]

    return desk.remember("doubts", desk.corpus, find)


def _panel(desk: Desk, doubts: list[int]) -> None:
    corpus = desk.corpus
    shown = desk.view[_SHOWN]
    row = min(next(iter(doubts), 0) if shown is None else shown, len(corpus) - 1)
    st.markdown("**A document starts at each tick.** Tick or untick a line to change that.")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.number_input(
            f"Document, 1 to {len(corpus):,}",
            1,
            len(corpus),
            width=170,
            **mirror(desk.key(_SHOWN.name), row + 1, lambda number: _show(desk, number - 1)),
        )
        if others := sorted(set(doubts) - {row}, key=lambda other: (other < row, other)):
            label = f"Next of {counted(len(doubts), 'doubt')}"
            button(label, partial(_show, desk, others[0]), desk.key("next-doubt"))
        own = lines_of(corpus, row)
        page = pick_page(desk, "boundaries-page", row, len(own), _LINES_A_PAGE)
    above = lines_of(corpus, row - 1)[-_LINES_AROUND:] if row and not page.start else []
    is_last = row + 1 == len(corpus) or page.stop < len(own)
    below = [] if is_last else lines_of(corpus, row + 1)[:_LINES_AROUND]
    for lines in filter(None, (above, own[page.start : page.stop], below)):
        at = lines[0].row
        with st.container(border=True, gap="xxsmall"):
            safe.caption(corpus.ids[at] + " · in doubt" * (at in doubts))
            for line in lines:
                _tick(desk, line)


def _tick(desk: Desk, line: Line) -> None:
    corpus = desk.corpus
    words = line.text if len(line.text) <= _LINE_LENGTH else line.text[: _LINE_LENGTH - 1] + "…"
    st.checkbox(
        safe.literal(words),
        disabled=line.row == line.start == 0,
        **mirror(
            desk.key(f"boundary-{line.row}-{line.start}"),
            line.start == 0,
            lambda _: _switch(desk, corpus, line),
        ),
    )


def _show(desk: Desk, row: int) -> None:
    desk.view[_SHOWN] = row


def _switch(desk: Desk, shown: Corpus, line: Line) -> None:
    if desk.corpus is not shown:  # a late click, on lines that have since moved
        return
    action = "new boundary" if line.start else "join"
    if desk.uploads:
        uploads = desk.uploads.with_boundary_switched(line.row, line.start, desk.limits)
        desk.edit(action, corpus=uploads.corpus, uploads=uploads)
    else:
        desk.limits.check_documents(len(shown) + bool(line.start))
        desk.edit(action, corpus=with_boundary_switched(shown, line.row, line.start))
    _show(desk, line.row + 1 if line.start else line.row - 1)

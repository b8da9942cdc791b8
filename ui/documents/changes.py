"""Changing the files behind the documents, as one step for Undo."""

from collections.abc import Callable

from core.corpus.uploads import Uploads

from ..state.desk import Desk


def uploads_of(desk: Desk) -> Uploads:
    return desk.uploads or Uploads.of(desk.corpus)


def change_uploads(
    desk: Desk, action: str, change: Callable[[Uploads], Uploads], *, keep_paste: bool = False
) -> None:
    """The paste box is emptied once it no longer says what the documents are."""
    before = uploads_of(desk)
    if (after := change(before)) is before:
        return
    if keep_paste or after.corpus is desk.corpus:
        desk.edit(action, corpus=after.corpus, uploads=after)
    elif after.corpus.sample:
        desk.open_sample(after.corpus.sample, action=action, uploads=after)
    else:
        desk.open(action, after.corpus, uploads=after)

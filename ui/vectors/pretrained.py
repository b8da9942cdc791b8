"""The chosen word's neighbours in vectors from a file."""

import streamlit as st

from core.corpus.contents import Source
from core.errors import UserError
from core.vectors.pretrained import Pretrained, read_pretrained

from ..state.controls import button, choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.upload import file_receiver
from .neighbours import WORD, cosine_table

_OPEN = Choice("vectors-from-file", False)
_LOADED = Choice[Pretrained | None]("vectors-pretrained", None)
"""A result among the choices, because the file is gone and nothing could work it out again."""


def neighbours_from_file(desk: Desk, usual: str) -> None:
    def read(files: list[Source]) -> None:
        if len(files) > 1:
            raise UserError("Choose one file of vectors.")
        desk.view[_LOADED] = read_pretrained(files[0].data, desk.limits)

    if not st.toggle("Compare with vectors from a file", **choice(desk, _OPEN)):
        return
    upload, found = st.columns(2, gap="medium")
    with upload:
        file_receiver(
            "Vectors in word2vec's text or binary format, or in GloVe's",
            desk.key("pretrained"),
            read,
            max_upload_size=desk.limits.megabytes,
        )
        if not (theirs := desk.view[_LOADED]):
            return
        st.caption(theirs.account)
        button("Remove the file", lambda: desk.view.reset(_LOADED), desk.key("pretrained-remove"))
    with found:
        query = desk.view[WORD].strip() or usual
        try:
            close = theirs.neighbours(query, *desk.tokens().terms_of(query)[:1])
        except UserError as error:
            st.warning(safe.literal(str(error)))
            return
        safe.caption(f"Nearest to {query} in the file:")
        cosine_table("Nearest neighbours in the file", close)

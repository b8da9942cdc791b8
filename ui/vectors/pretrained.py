"""A word's neighbours in vectors from a file, beside its neighbours here."""

import streamlit as st

from core.errors import UserError
from core.messages import counted
from core.vectors.maps import most_distinctive
from core.vectors.pretrained import Pretrained, read_pretrained
from core.vectors.queries import neighbours

from ..state.desk import Desk
from ..state.events import queued
from ..state.legacy import choice
from ..widgets import safe
from .neighbours import cosine_table
from .trained import find_word, vectors_of
from .word_map import usual_words

_KEPT = "vectors-pretrained"


def pretrained(desk: Desk) -> None:
    words, key = vectors_of(desk), desk.key("pretrained-file")

    def read() -> None:
        # The uploader forgets its file when the tab closes, so the vectors stay on the desk.
        desk.choices.pop(_KEPT, None)
        if file := st.session_state[key]:
            desk.choices[_KEPT] = read_pretrained(file.getvalue(), desk.limits)

    st.file_uploader(
        "Vectors in word2vec's text or binary format, or in GloVe's",
        key=key,
        on_change=queued(read),
        max_upload_size=desk.limits.megabytes,
    )
    theirs: Pretrained | None = desk.choices.get(_KEPT)
    if theirs is None:
        st.caption("Bring vectors learnt from other text, and see how a word's neighbours differ.")
        return
    st.caption(
        f"{'The first ' * theirs.cut}{counted(len(theirs.words), 'word')} of the file, in "
        f"{theirs.array.shape[1]} dimensions."
    )
    default = most_distinctive(words, usual_words(desk, words))
    typed = st.text_input("Word", max_chars=100, **choice(desk, "vectors-word", default))
    query = typed.strip() or default
    here, there = st.columns(2, gap="medium")
    with here:
        st.markdown("**Learnt here**")
        if word := find_word(desk, words, query):
            cosine_table("Nearest neighbours", neighbours(words, word))
    with there:
        st.markdown("**From the file**")
        try:
            close = theirs.neighbours(query, query.lower(), *desk.tokens().terms_of(query)[:1])
        except UserError as error:
            st.warning(safe.literal(str(error)))
            return
        cosine_table("Nearest neighbours in the file", close)

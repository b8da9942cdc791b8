"""Where pieces come from: byte-pair merges on the documents, one step at a time."""

import streamlit as st

from core.language_models.merges import (
    MOST_WORDS,
    Merge,
    learn_merges,
    pieces_after,
    words_to_watch,
)
from core.messages import counted, listed

from ..state.controls import button, choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.verdicts import strong, verdict
from .inputs import sample, sample_notice
from .piece_chips import chip, show_words

MERGES_DONE = Choice("merges-done", 1, about_documents=True)
_MOST_MERGES, _WORDS_SHOWN = 300, 12


def merges_view(desk: Desk) -> None:
    some = sample(desk)
    merges = desk.remember("merges", some, lambda: learn_merges(some.word_counts, _MOST_MERGES))
    st.markdown(
        "Where do pieces come from? Start from letters, join the commonest pair, and repeat."
    )
    done = _choose_step(desk, len(merges)) if merges else 0
    latest = merges[done - 1] if done else None
    if latest:
        verdict(f"Merge {done}: {_joining(latest)}, seen {counted(latest.count, 'time')}.")
    else:
        verdict("Every piece is one letter" + ("." if merges else ": no pair occurs twice."))
    show_words(
        (
            chip(piece, kind="broken" if latest and piece == latest.piece else "")
            for piece in pieces_after(word, merges[:done])
        )
        for word in words_to_watch(some.word_counts, latest, _WORDS_SHOWN)
    )
    if latest and latest.rivals:
        rivals = [f"{' + '.join(pair)} ({count:,})" for pair, count in latest.rivals.items()]
        safe.caption(f"It came before {listed(rivals)}.")
    counts = f" Pairs are counted in the {MOST_WORDS:,} commonest words."
    st.caption(
        "This is byte-pair encoding, as in ChatGPT, which goes on for 100,000 merges or more. "
        "Our model uses its cousin, WordPiece." + counts * (len(some.word_counts) > MOST_WORDS)
    )
    sample_notice(desk)


def _choose_step(desk: Desk, last: int) -> int:
    def move(by: int) -> None:
        now = desk.view[MERGES_DONE] if desk.view[MERGES_DONE] <= last else MERGES_DONE.default
        desk.view[MERGES_DONE] = max(0, min(last, now + by))

    with st.container(horizontal=True, vertical_alignment="center"):
        button("Back", lambda: move(-1), desk.key("merge-back"))
        button("Next merge", lambda: move(+1), desk.key("merge-next"), type="primary")
        return int(st.slider("Merges", 0, last, **choice(desk, MERGES_DONE, range(last + 1))))


def _joining(merge: Merge) -> str:
    return f"{' + '.join(map(strong, merge.pair))} becomes <mark>{strong(merge.piece)}</mark>"

"""The pages, in the order of the story."""

from functools import partial

import streamlit as st

_STORY = {
    "documents": "Documents",
    "preprocessing": "Preprocessing",
    "word_vectors": "Word vectors",
    "language_models": "Language models",
    "lessons": "Lessons",
}
_ANALYSES = {"findings": "Findings", "terms": "Terms", "compare": "Compare", "classify": "Classify"}
_UNLISTED = {"matrices": "Matrices", "share": "Share", "encodings": "Other encodings"}
"""Released addresses. The default page answers only at /, so Matrices needs a twin."""


def open_page() -> st.Page:
    def pages(titles: dict[str, str], page: partial[st.Page]) -> list[st.Page]:
        return [page(f"pages/{name}.py", title=title) for name, title in titles.items()]

    listed, unlisted = partial(st.Page), partial(st.Page, visibility="hidden")
    home = st.Page("pages/matrices.py", title="Matrices", url_path="home", default=True)
    story = [home, *pages(_STORY, listed), *pages(_UNLISTED, unlisted)]
    return st.navigation({"": story, "Analyses": pages(_ANALYSES, listed)}, position="top")

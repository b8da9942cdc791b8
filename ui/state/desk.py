"""A desk: one corpus, one set of settings, and the results made from them, for one visitor."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

from core.corpus.documents import Corpus
from core.corpus.paste import Split
from core.corpus.samples import load_sample
from core.matrices.analysis import Analysis
from core.matrices.counts import count
from core.recipes.tokens import Tokens, apply_recipe
from core.settings import Settings, changed
from core.text.annotated import Text

from . import host

Result = TypeVar("Result")


@dataclass(eq=False)
class Desk:
    """Views take a desk, so that a lesson can show them without touching the visitor's own."""

    name: str
    corpus: Corpus
    settings: Settings = field(default_factory=Settings)
    pasted: str = ""
    """The text that the corpus was split from, if it was."""
    split: Split | None = None
    """How the user chose to split it; None picks the likely way."""
    choices: dict[str, Any] = field(default_factory=dict)
    """What is selected in the views. Unlike a widget's state, it outlasts a change of page."""
    _results: dict[str, tuple[Hashable, Any]] = field(default_factory=dict)

    @classmethod
    def with_sample(cls, name: str, key: str) -> "Desk":
        desk = cls(name, load_sample(key))
        desk.open_sample(key)
        return desk

    def open(self, corpus: Corpus, pasted: str = "") -> None:
        """Replace the documents, and let go of everything made from the old ones."""
        self.corpus, self.pasted = corpus, pasted
        self.forget()

    def forget(self) -> None:
        self._results.clear()
        self.corpus.forget_text()

    def open_sample(self, key: str) -> None:
        self.open_editable(load_sample(key))

    def open_editable(self, corpus: Corpus) -> None:
        """Puts the documents in the paste box too, if a line each says all about them."""
        editable = not corpus.columns and not any("\n" in text for text in corpus.texts)
        self.open(corpus, "\n".join(corpus.texts) if editable else "")
        self.split = None

    def change(self, path: str, value: object) -> None:
        self.settings = changed(self.settings, path, value)

    def key(self, name: str) -> str:
        """A widget key that no other desk uses."""
        return f"{self.name}-{name}".replace(".", "-")

    def remember(self, step: str, inputs: Hashable, compute: Callable[[], Result]) -> Result:
        """The step's last result if `inputs` are the same. One result a step bounds the memory.

        Corpus, Tokens, Counts and Analysis compare by identity, so they are cheap inputs.
        """
        last = self._results.get(step)
        if last is None or last[0] != inputs:
            self._results.pop(step, None)
            del last  # frees the old result before the new one is made
            last = self._results[step] = (inputs, compute())
        result: Result = last[1]
        return result

    def text(self) -> Text:
        recipe = self.settings.recipe
        cutting = self.corpus.text, recipe.tokenizer, recipe.abbreviations
        whole = self.remember("text", cutting, lambda: Text.cut_by(*cutting))
        sections = self.settings.sections
        return self.remember("sections", (whole, sections), lambda: whole.only(sections))

    def tokens(self) -> Tokens:
        inputs = self.corpus, self.text(), self.settings.recipe
        return self.remember("tokens", inputs, lambda: apply_recipe(*inputs))

    def analysis(self) -> Analysis:
        inputs = self.tokens(), self.settings.vocabulary
        counts, formula = (
            self.remember("counts", inputs, lambda: count(*inputs, host.limits())),
            self.settings.formula,
        )
        return self.remember(
            "analysis", (counts, formula), lambda: Analysis(*inputs, counts, formula)
        )


@st.cache_resource(scope="session", max_entries=2, on_release=Desk.forget, show_spinner=False)
def forget_on_leaving(name: str, _desk: Desk) -> Desk:
    """Frees a desk's results as its visitor disconnects. Streamlit keeps the session for longer."""
    return _desk


def own_desk() -> Desk:
    """The visitor's desk, which the shell has set up."""
    desk: Desk = st.session_state["desk"]
    return desk

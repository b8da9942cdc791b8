"""A desk keeps three things apart: a workspace, what is selected, and results.

The workspace is the visitor's own: it is saved, and changes to its documents can be undone. The
view says what is selected. The cache may be emptied at any time, so nothing lives there alone.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any

from core.corpus.accounts import account_for_methods
from core.corpus.documents import Corpus
from core.corpus.samples import load_sample
from core.corpus.uploads import Uploads
from core.limits import Limits
from core.matrices.analysis import Analysis
from core.pipeline import Pipeline
from core.recipes.languages import likely_language
from core.recipes.tokens import Tokens
from core.settings import Settings, changed
from core.text.annotated import Text
from core.workspace.file_format import Workspace
from core.workspace.paste import Paste

from .cache import Cache, Result
from .history import Edit, History
from .view import ViewState

OWN = "own"


@dataclass(eq=False)
class Desk:
    """Views take a desk, so that a lesson can show them without touching the visitor's own."""

    name: str
    workspace: Workspace
    limits: Limits
    uploads: Uploads | None = None
    """The files behind the documents, if they came from files."""
    history: History = field(default_factory=History)
    view: ViewState = field(default_factory=ViewState)
    cache: Cache = field(default_factory=Cache)

    @classmethod
    def holding(
        cls, name: str, corpus: Corpus, limits: Limits, settings: Settings | None = None
    ) -> "Desk":
        return cls(name, Workspace(corpus, settings or Settings(), _as_pasted(corpus)), limits)

    def copy(self) -> "Desk":
        """The same work, to be changed apart from this. Its results are worked out anew."""
        history = History([*self.history.undo], [*self.history.redo])
        return replace(self, history=history, view=self.view.copy(), cache=Cache())

    @property
    def corpus(self) -> Corpus:
        return self.workspace.corpus

    @property
    def settings(self) -> Settings:
        return self.workspace.settings

    @property
    def is_own(self) -> bool:
        """False in a lesson, whose documents the other pages do not have."""
        return self.name == OWN

    def key(self, name: str) -> str:
        """A widget key that no other desk uses."""
        return f"{self.name}-{name}".replace(".", "-")

    def change(self, path: str, value: object) -> None:
        """One setting, by its dotted path. The control that made the change can take it back."""
        self.workspace = changed(self.workspace, f"settings.{path}", value)

    def edit(self, action: str, **fields: Any) -> None:
        """Changes fields of the workspace, and `uploads` if given, as one step for Undo."""
        if "uploads" in fields:
            files = fields["uploads"].files if fields["uploads"] else ()
            fields.setdefault("account", account_for_methods(files))
        uploads = fields.pop("uploads", self.uploads)
        self.history.record(self._apply(Edit(action, fields, uploads)), self.limits.bytes // 2)

    def open(self, action: str, corpus: Corpus, **fields: Any) -> None:
        """Other documents. `fields` may give their source: `pasted` and `split`, or `uploads`.

        The recipe follows them into another language, but a choice holds while they stay in one.
        """
        if (language := likely_language(corpus.texts)) != likely_language(self.corpus.texts):
            fields = {"settings.recipe.language": language} | fields
        no_source = {"pasted": Paste(), "split": None, "uploads": None}
        self.edit(action, corpus=corpus, **no_source | fields)

    def open_sample(
        self, key: str, label_column: str | None = None, action: str = "sample", **fields: Any
    ) -> None:
        corpus = load_sample(key)
        if label_column in corpus.columns and label_column != corpus.label_column:
            corpus = replace(corpus, label_column=label_column)
        self.open(action, corpus, pasted=_as_pasted(corpus), **fields)

    def undo(self) -> None:
        if self.history.undo:
            self.history.redo.append(self._apply(self.history.undo.pop()))

    def redo(self) -> None:
        if self.history.redo:
            self.history.undo.append(self._apply(self.history.redo.pop()))

    def _apply(self, edit: Edit) -> Edit:
        """Returns the way back."""
        before = self.workspace
        fields = {path: attrgetter(path)(before) for path in edit.fields}
        way_back = Edit(edit.action, fields, self.uploads)
        self.uploads = edit.uploads
        for path, value in edit.fields.items():
            self.workspace = changed(self.workspace, path, value)
        if self.corpus is not before.corpus:
            self.cache.clear()
            _forget_text(before.corpus)
            self.view.documents_changed()
        return way_back

    def remember(self, step: str, inputs: Hashable, compute: Callable[[], Result]) -> Result:
        return self.cache.remember(step, inputs, compute)

    def drop_results(self) -> bool:
        """Returns whether there were any."""
        _forget_text(self.corpus)
        return self.cache.clear()

    @property
    def pipeline(self) -> Pipeline:
        return Pipeline(self.corpus, self.settings, self.limits, self.remember)

    def text(self) -> Text:
        return self.pipeline.text()

    def tokens(self) -> Tokens:
        return self.pipeline.tokens()

    def analysis(self) -> Analysis:
        return self.pipeline.analysis()


def _forget_text(corpus: Corpus) -> None:
    if not corpus.sample:  # all visitors share what is found in a sample
        corpus.forget_text()


def _as_pasted(corpus: Corpus) -> Paste:
    """The documents for the paste box, if a line each says all about them."""
    editable = not corpus.columns and not any("\n" in text for text in corpus.texts)
    return Paste.of("\n".join(corpus.texts), corpus.texts) if editable else Paste()

"""From a corpus and settings to an analysis: the one way, for the API, commands and dashboard.

Corpus -> Text -> Tokens -> Counts -> Analysis
"""

import warnings
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import Protocol, TypeVar

from .choices import choose, member
from .corpus.documents import Corpus, as_corpus
from .limits import Limits, current_limits
from .matrices.analysis import Analysis
from .matrices.counts import Vocabulary, count
from .matrices.weights import FORMULAS, Formula
from .recipes.languages import Language
from .recipes.recipe import RECIPES, Recipe, english_only
from .recipes.tokens import Tokens, apply_recipe
from .settings import Settings
from .text.annotated import Text
from .text.sections import Section

Result = TypeVar("Result")


class Remember(Protocol):
    """Gives a step's result: a kept one if it was made from equal `inputs`, or else a new one."""

    def __call__(self, step: str, inputs: Hashable, compute: Callable[[], Result]) -> Result: ...


def _compute(step: str, inputs: Hashable, compute: Callable[[], Result]) -> Result:
    return compute()


@dataclass(frozen=True, eq=False)
class Pipeline:
    """Each step names just the settings that it reads, so a change redoes only what follows."""

    corpus: Corpus
    settings: Settings
    limits: Limits = field(default_factory=current_limits)
    remember: Remember = _compute

    def text(self) -> Text:
        source, cutting = self.corpus.text, self.settings.recipe.cutting
        sections = self.settings.sections
        whole = self.remember(
            "text", (source, cutting), lambda: source.cut_by(cutting).within(self.limits)
        )
        return self.remember("sections", (whole, sections), lambda: whole.only(sections))

    def tokens(self) -> Tokens:
        inputs = self.corpus, self.text(), self.settings.recipe
        return self.remember("tokens", inputs, lambda: apply_recipe(*inputs))

    def analysis(self) -> Analysis:
        inputs, formula = (self.tokens(), self.settings.vocabulary), self.settings.formula
        counts = self.remember("counts", inputs, lambda: count(*inputs, self.limits))
        return self.remember(
            "analysis", (counts, formula), lambda: Analysis(*inputs, counts, formula)
        )


def analyze(
    documents: Corpus | Iterable[str],
    recipe: str | Recipe = "clinical",
    formula: str | Formula = "primer",
    *,
    language: str | None = None,
    negation: bool | None = None,
    sections: Iterable[str] = (),
    ngrams: int | tuple[int, int] = 1,
    min_df: int = 1,
    max_df: float = 1.0,
    max_terms: int | None = None,
) -> Analysis:
    """Tokenize and count. `ngrams=2` means words and pairs; `(2, 2)` means pairs only."""
    recipe = choose("recipe", recipe, RECIPES) if isinstance(recipe, str) else recipe
    negation = recipe.negation if negation is None else negation
    language = member(Language, (language or recipe.language).lower())
    recipe = replace(recipe, language=language, negation=negation)
    if negation and not recipe.english:
        warnings.warn(english_only("Marking negation", recipe), stacklevel=2)
    sizes = (1, ngrams) if isinstance(ngrams, int) else ngrams
    settings = Settings(
        tuple(member(Section, section) for section in sections),
        recipe,
        Vocabulary(sizes, min_df, max_df, max_terms),
        choose("formula", formula, FORMULAS) if isinstance(formula, str) else formula,
    )
    return Pipeline(as_corpus(documents), settings).analysis()

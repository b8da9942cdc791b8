"""Every choice that changes a result, in one value that links and workspaces can hold."""

from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from .matrices.counts import Vocabulary
from .matrices.weights import Formula
from .recipes.recipe import Recipe
from .text.sections import Section
from .vectors.options import Training

Options = TypeVar("Options")


@dataclass(frozen=True)
class Settings:
    sections: tuple[Section, ...] = ()
    """The report sections to analyse; empty means the whole text."""
    recipe: Recipe = field(default_factory=Recipe)
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    formula: Formula = field(default_factory=Formula)
    training: Training = field(default_factory=Training)


def changed(options: Options, path: str, value: object) -> Options:
    """A copy with one field replaced. `path` may be dotted, as in "recipe.negation"."""
    name, _, rest = path.partition(".")
    current: Any = options
    new = changed(getattr(current, name), rest, value) if rest else value
    result: Options = replace(current, **{name: new})
    return result

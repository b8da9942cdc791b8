"""Text Lightbox as a library. See docs/api.md."""

from .corpus.documents import Corpus
from .corpus.reading import read_documents
from .corpus.samples import load_sample
from .errors import UserError
from .export.workspace import read_workspace
from .matrices.analysis import Analysis, analyze
from .matrices.weights import FORMULAS, Formula
from .text.recipe import RECIPES, Recipe

__version__ = "0.1.0"

__all__ = [
    "FORMULAS",
    "RECIPES",
    "Analysis",
    "Corpus",
    "Formula",
    "Recipe",
    "UserError",
    "analyze",
    "load_sample",
    "read_documents",
    "read_workspace",
]

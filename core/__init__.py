"""Text Lightbox as a library. See docs/reference.md."""

from .analysis.classifier import train_classifier
from .analysis.collocates import collocates
from .analysis.concordance import concordance
from .analysis.distinctive import distinctive_terms
from .analysis.document_map import cluster_documents, map_documents
from .analysis.document_vectors import doc2vec, document_vectors, vector_similarity
from .analysis.hashing import hash_terms
from .analysis.near_duplicates import near_duplicates
from .analysis.scores import Method
from .analysis.search import search
from .analysis.sequences import embed, to_sequences
from .analysis.similarity import cosines, similarity
from .analysis.task import classification_task
from .analysis.validation import compare_methods, cross_validate
from .corpus.documents import Corpus
from .corpus.reading import read_documents
from .corpus.samples import load_sample
from .errors import UserError
from .export.workspace import read_workspace
from .matrices.analysis import Analysis, analyze
from .matrices.weights import FORMULAS, Formula
from .text.recipe import RECIPES, Recipe
from .vectors.options import Training
from .vectors.training import train_vectors
from .vectors.words import WordVectors

__version__ = "0.1.0"

__all__ = [
    "FORMULAS",
    "RECIPES",
    "Analysis",
    "Corpus",
    "Formula",
    "Method",
    "Recipe",
    "Training",
    "UserError",
    "WordVectors",
    "analyze",
    "classification_task",
    "cluster_documents",
    "collocates",
    "compare_methods",
    "concordance",
    "cosines",
    "cross_validate",
    "distinctive_terms",
    "doc2vec",
    "document_vectors",
    "embed",
    "hash_terms",
    "load_sample",
    "map_documents",
    "near_duplicates",
    "read_documents",
    "read_workspace",
    "search",
    "similarity",
    "to_sequences",
    "train_classifier",
    "train_vectors",
    "vector_similarity",
]

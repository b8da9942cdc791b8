# The public names. __init__.py imports each from here when it is first used.

from .analysis.classifier import train_classifier as train_classifier
from .analysis.collocates import collocates as collocates
from .analysis.concordance import concordance as concordance
from .analysis.distinctive import distinctive_terms as distinctive_terms
from .analysis.document_map import cluster_documents as cluster_documents
from .analysis.document_map import map_documents as map_documents
from .analysis.document_vectors import doc2vec as doc2vec
from .analysis.document_vectors import document_vectors as document_vectors
from .analysis.document_vectors import vector_similarity as vector_similarity
from .analysis.hashing import hash_terms as hash_terms
from .analysis.near_duplicates import near_duplicates as near_duplicates
from .analysis.scores import Method as Method
from .analysis.search import search as search
from .analysis.sequences import embed as embed
from .analysis.sequences import to_sequences as to_sequences
from .analysis.similarity import cosines as cosines
from .analysis.similarity import similarity as similarity
from .analysis.task import classification_task as classification_task
from .analysis.validation import compare_methods as compare_methods
from .analysis.validation import cross_validate as cross_validate
from .corpus.documents import Corpus as Corpus
from .corpus.reading import read_documents as read_documents
from .corpus.samples import load_sample as load_sample
from .errors import UserError as UserError
from .export.workspace import read_workspace as read_workspace
from .matrices.analysis import Analysis as Analysis
from .matrices.analysis import analyze as analyze
from .matrices.weights import FORMULAS as FORMULAS
from .matrices.weights import Formula as Formula
from .text.recipe import RECIPES as RECIPES
from .text.recipe import Recipe as Recipe
from .vectors.options import Training as Training
from .vectors.training import train_vectors as train_vectors
from .vectors.words import WordVectors as WordVectors

__version__: str

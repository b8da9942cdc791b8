# The public names. __init__.py imports each from here when it is first used.

from .classify.classifier import train_classifier as train_classifier
from .classify.scores import Method as Method
from .classify.task import classification_task as classification_task
from .classify.validation import compare_methods as compare_methods
from .classify.validation import cross_validate as cross_validate
from .compare.document_map import cluster_documents as cluster_documents
from .compare.document_map import map_documents as map_documents
from .compare.near_duplicates import near_duplicates as near_duplicates
from .compare.search import search as search
from .compare.similarity import cosines as cosines
from .compare.similarity import document_vectors as document_vectors
from .compare.similarity import similarity as similarity
from .compare.similarity import vector_similarity as vector_similarity
from .corpus.documents import Corpus as Corpus
from .corpus.reading import read_documents as read_documents
from .corpus.samples import load_sample as load_sample
from .errors import UserError as UserError
from .export.code import fingerprint as fingerprint
from .findings.counting import count_findings as count_findings
from .findings.definitions import Finding as Finding
from .language_models.download import download_model as download_model
from .language_models.encoding import encode as encode
from .language_models.reading import read_in_context as read_in_context
from .language_models.sequences import embed as embed
from .language_models.sequences import to_sequences as to_sequences
from .matrices.analysis import Analysis as Analysis
from .matrices.hashing import hash_terms as hash_terms
from .matrices.weights import FORMULAS as FORMULAS
from .matrices.weights import Formula as Formula
from .pipeline import analyze as analyze
from .recipes.recipe import RECIPES as RECIPES
from .recipes.recipe import Recipe as Recipe
from .representations.doc2vec import doc2vec as doc2vec
from .terms.collocates import collocates as collocates
from .terms.concordance import concordance as concordance
from .terms.distinctive import distinctive_terms as distinctive_terms
from .vectors.options import Training as Training
from .vectors.training import train_vectors as train_vectors
from .vectors.words import WordVectors as WordVectors
from .workspace.file_format import read_workspace as read_workspace

__version__: str

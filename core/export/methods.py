"""A methods paragraph, and the versions of the libraries behind it."""

import platform
from importlib.metadata import version

from .. import __version__
from ..matrices.analysis import Analysis
from ..matrices.arithmetic import formula_of, idf_formula
from ..matrices.weights import Weighting
from ..messages import counted, listed
from ..recipes.recipe import describe_recipe
from ..text.sections import Section

_LIBRARIES = (
    *("numpy", "scipy", "pandas", "pyarrow", "nltk", "spacy", "spacy-lookups-data"),
    *("gensim", "scikit-learn", "plotly"),
)


def library_versions() -> dict[str, str]:
    ours = {"Text Lightbox": __version__, "Python": platform.python_version()}
    return ours | {name: version(name) for name in _LIBRARIES}


def matrices_method(analysis: Analysis, sections: tuple[Section, ...] = ()) -> str:
    recipe, vocabulary, formula = analysis.tokens.recipe, analysis.vocabulary, analysis.formula
    shortest, longest = vocabulary.ngrams
    sizes = f"{shortest} to {longest}" if shortest < longest else f"{longest}"
    documents = counted(len(analysis.corpus), "document")
    sentences = [
        f"We analysed {documents} with Text Lightbox {__version__}.",
        analysis.corpus.sample and f"They are its sample “{analysis.corpus.name}”.",
        sections and f"Only these report sections were used: {listed(sections)}.",
        f"Text was split into sentences and preprocessed as follows: {describe_recipe(recipe)}.",
        recipe.negation and "Negated words were found by rules and counted as separate terms.",
        longest > 1 and f"Terms were runs of {sizes} words within a sentence.",
        vocabulary.min_df > 1
        and f"Terms in fewer than {vocabulary.min_df} documents were left out.",
        vocabulary.max_df < 1
        and f"Terms in over {vocabulary.max_df:.0%} of documents were left out.",
        vocabulary.max_terms and f"At most the {vocabulary.max_terms:,} commonest terms were kept.",
        f"This gave {counted(len(analysis.terms), 'term')}.",
        f"Term frequency was TF = {formula_of(Weighting.TF, formula)}, inverse document frequency "
        f"was IDF = {idf_formula(formula)} for N documents of which df hold the term, and "
        f"TF-IDF = {formula_of(Weighting.TFIDF, formula)}.",
    ]
    return " ".join(sentence for sentence in sentences if sentence)

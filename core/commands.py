"""What each command does. A function's name and docstring are the command's name and help."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from .analysis.scores import HEADLINE, MATRIX_METHODS, VECTOR_METHODS, summarise
from .analysis.task import classification_task
from .analysis.validation import compare_methods
from .corpus.columns import name_key
from .corpus.documents import Corpus
from .corpus.paste import Split
from .corpus.reading import Reading, read_files, read_sources
from .corpus.sections import Section, keep_sections
from .export.matrices import write_wide
from .export.tokens import write_tokens
from .limits import current_limits
from .matrices.analysis import Analysis
from .matrices.counts import Vocabulary, count
from .matrices.weights import FORMULAS, Weighting
from .settings import Settings
from .text.recipe import RECIPES
from .text.tokens import Tokens, tokenize

Command = Callable[[Namespace], None]


def matrix(options: Namespace) -> None:
    """Print one matrix as CSV, unrounded."""
    analysis = _analyse(_read(options), options)
    write_wide(analysis, Weighting(options.weighting), sys.stdout.buffer)


def tokens(options: Namespace) -> None:
    """Print each token as a row of CSV, with its term or the step that dropped it."""
    write_tokens(_tokenize(_read(options), options), sys.stdout.buffer)


def classify(options: Namespace) -> None:
    """Cross-validate logistic regression on TF-IDF, and print the scores as JSON."""
    if name_key(options.id_column or "") in ("", name_key(options.group_column or "")):
        options.id_column = ""  # keeps a column such as study_id free to be the group column
    analysis = _analyse(_read(options), options)
    task = classification_task(
        analysis,
        options.label_column,
        options.group_column,
        seed=options.seed,
        shuffle_labels=options.shuffle_labels,
    )
    methods = [HEADLINE, *MATRIX_METHODS * options.compare, *VECTOR_METHODS * options.word_vectors]
    report = summarise(compare_methods(task, list(dict.fromkeys(methods))))
    options.notices += report["notices"]
    print(json.dumps(report, indent=2))


def _settings(options: Namespace) -> Settings:
    return Settings(
        tuple(map(Section, options.section)),
        replace(RECIPES[options.recipe], negation=options.negation),
        Vocabulary((1, options.ngrams), options.min_df, options.max_df, options.max_terms),
        FORMULAS[options.formula],
    )


def _read(options: Namespace) -> Corpus:
    limits = current_limits()
    reading = Reading(
        split=options.split and Split(options.split),
        text_columns=tuple(options.text_column),
        id_column=options.id_column,
        label_column=options.label_column,
        sheet=options.sheet,
        drop_duplicates=options.drop_duplicates,
    )
    loaded = read_files(read_sources(options.files, limits), reading, limits)
    options.notices += loaded.notices
    return loaded.corpus


def _tokenize(corpus: Corpus, options: Namespace) -> Tokens:
    settings = _settings(options)
    sectioned = keep_sections(corpus, settings.sections)
    options.notices.append(sectioned.notice)
    return tokenize(sectioned.corpus, settings.recipe)


def _analyse(corpus: Corpus, options: Namespace) -> Analysis:
    found, settings = _tokenize(corpus, options), _settings(options)
    return Analysis(found, settings.vocabulary, count(found, settings.vocabulary), settings.formula)

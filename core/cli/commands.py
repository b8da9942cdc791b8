"""What each command does. A function's name and docstring are the command's name and help."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from functools import partial
from pathlib import Path

from ..classify.scores import HEADLINE, MATRIX_METHODS, VECTOR_METHODS, summarise
from ..classify.task import classification_task
from ..classify.validation import compare_methods
from ..corpus.columns import name_key
from ..corpus.documents import Corpus
from ..corpus.options import NO_COLUMN
from ..errors import UserError
from ..export.bundle import GROUPS, Bundle
from ..export.findings import write_statuses
from ..export.matrices import write_wide
from ..export.saving import whole_file, whole_files
from ..export.tokens import write_tokens
from ..export.vectors import write_word2vec
from ..findings.counting import count_findings
from ..language_models import files as model_files
from ..language_models.download import download_model, source
from ..limits import current_limits
from ..matrices.analysis import Analysis
from ..matrices.counts import Vocabulary
from ..matrices.weights import FORMULAS, Weighting
from ..messages import counted
from ..pipeline import Pipeline
from ..recipes.languages import Language, likely_language
from ..recipes.recipe import RECIPES, english_only
from ..recipes.tokens import Tokens
from ..settings import Settings
from ..text.sections import Section
from ..vectors.description import describe_training
from ..vectors.options import Training
from ..vectors.training import train_vectors
from ..workspace.file_format import Workspace
from .reading_options import read_as_asked

Command = Callable[[Namespace], None]


def matrix(options: Namespace) -> None:
    """Print one matrix as CSV, unrounded."""
    analysis = _analyse(_read(options), options)
    write_wide(analysis, Weighting(options.weighting), sys.stdout.buffer)


def tokens(options: Namespace) -> None:
    """Print each token as a row of CSV, with its term or the step that dropped it."""
    write_tokens(_tokenize(_read(options), options), sys.stdout.buffer)


def vectors(options: Namespace) -> None:
    """Train word vectors, and save them in word2vec's text format."""
    found = _tokenize(_read(options), options)
    _spare_input([options.out], options)
    with whole_file(options.out) as file:
        words = train_vectors(found, training=_settings(options).training, progress=_show_progress)
        write_word2vec(words, file)
    options.notices.append(describe_training(words))
    if words.too_little_text:
        options.notices.append("There is too little text for these vectors to mean anything.")


def export(options: Namespace) -> None:
    """Write everything that the dashboard exports into a folder."""
    corpus, settings = _read(options), _settings(options)
    analysis = _analyse(corpus, options)
    train = partial(train_vectors, analysis, training=settings.training, progress=_show_progress)
    bundle = Bundle(Workspace(corpus, settings), analysis, train)
    with whole_files(options.out) as stage:
        groups = (GROUPS[group](bundle) for group in options.only or GROUPS)
        files = {file.name: file for group in groups for file in group}
        _spare_input((options.out / name for name in files), options)
        for done, file in enumerate(files.values()):
            _show_progress(done / len(files), f"Writing {file.name}")
            with (stage / file.name).open("w+b") as opened:
                file.save(opened)
            options.notices.append(file.notice)
    options.notices.append(f"Wrote {counted(len(files), 'file')} to {options.out}.")


def classify(options: Namespace) -> None:
    """Cross-validate logistic regression on TF-IDF, and print the scores as JSON."""
    # No id is proposed, which keeps a column such as study_id free to be the group column.
    group = name_key(options.group_column or "")
    options.id_column = [NO_COLUMN, *(id for id in options.id_column if name_key(id) != group)]
    analysis = _analyse(_read(options), options)
    task = classification_task(
        analysis,
        analysis.corpus.label_column if options.label_column else None,
        options.group_column,
        seed=options.seed,
        shuffle_labels=options.shuffle_labels,
    )
    methods = [HEADLINE, *MATRIX_METHODS * options.compare, *VECTOR_METHODS * options.word_vectors]
    methods = list(dict.fromkeys(methods))
    report = summarise(compare_methods(task, methods, _show_progress))
    options.notices += report["notices"]
    print(json.dumps(report, indent=2))


def findings(options: Namespace) -> None:
    """Print as CSV whether each finding is present, uncertain or absent in each document."""
    counts = count_findings(_read(options), options.finding, sections=options.section)
    write_statuses(counts, sys.stdout.buffer)
    options.notices += counts.notices


def download(options: Namespace) -> None:
    """Fetch the language model once, and print its folder. No text is sent."""
    if not model_files.model_is_here():
        model = f"{model_files.REPOSITORY} ({model_files.MEGABYTES} MB) from {source()}"
        options.notices.append(f"Downloaded {model}.")
    print(download_model(_show_progress))


def _spare_input(paths: Iterable[Path], options: Namespace) -> None:
    for path in filter(Path.exists, paths):
        places = [path, *path.resolve().parents]  # the input may be a folder
        if any(place.samefile(source) for source in options.files for place in places):
            raise UserError(f"{path} is the input, and would be overwritten. Choose another --out.")


def _show_progress(share: float, step: str) -> None:
    if sys.stderr.isatty():
        # The cursor goes back to the start, so the next line of any kind overwrites this one.
        print(f"{share:4.0%} {step}"[:40].ljust(40), end="\r", file=sys.stderr)


def _settings(options: Namespace) -> Settings:
    return Settings(
        tuple(map(Section, options.section)),
        replace(
            RECIPES[options.recipe],
            negation=options.negation,
            language=options.language or Language.ENGLISH,
        ),
        Vocabulary((1, options.ngrams), options.min_df, options.max_df, options.max_terms),
        FORMULAS[options.formula],
        Training(
            **{f.name: getattr(options, f.name) for f in fields(Training) if f.name in options}
        ),
    )


def _read(options: Namespace) -> Corpus:
    loaded = read_as_asked(options, current_limits())
    options.notices += loaded.notices
    return loaded.corpus


def _tokenize(corpus: Corpus, options: Namespace) -> Tokens:
    tokens = Pipeline(corpus, _settings(options)).tokens()
    options.notices += _notices(tokens, options)
    return tokens


def _analyse(corpus: Corpus, options: Namespace) -> Analysis:
    analysis = Pipeline(corpus, _settings(options)).analysis()
    options.notices += _notices(analysis.tokens, options)
    return analysis


def _notices(tokens: Tokens, options: Namespace) -> list[str | None]:
    notices = [tokens.text.notice]
    if options.negation and not tokens.recipe.english:
        notices.append(english_only("Marking negation", tokens.recipe))
    if not options.language and (likely := likely_language(tokens.corpus.texts)) != "english":
        notices.append(
            f"The text looks {likely.label}, but was read as English. Add --language {likely}."
        )
    return notices

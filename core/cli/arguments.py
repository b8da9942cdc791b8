"""The commands' arguments and their help."""

import argparse
from enum import StrEnum
from pathlib import Path

from ..export.bundle import GROUPS
from ..matrices.weights import FORMULAS, Weighting
from ..recipes.languages import Language
from ..recipes.recipe import RECIPES
from ..text.sections import Section
from ..vectors.options import Algorithm
from . import commands
from .reading_options import add_reading_options


def add_commands(parser: argparse.ArgumentParser) -> None:
    subcommands = parser.add_subparsers(metavar="COMMAND")

    def command(run: commands.Command, *, counts_terms: bool = True) -> argparse.ArgumentParser:
        summary = run.__doc__
        added = subcommands.add_parser(run.__name__, help=summary, description=summary)
        added.set_defaults(run=run)
        add_reading_options(added)
        added.add_argument(
            "--section", action="append", choices=_names(Section), default=[], help="repeatable"
        )
        if counts_terms:
            _add_term_options(added)
        return added

    command(commands.matrix).add_argument("--weighting", choices=_names(Weighting), default="tfidf")
    command(commands.tokens)
    for run, place in ((commands.vectors, "PATH"), (commands.export, "DIR")):
        writer = command(run)
        writer.add_argument("--out", required=True, type=Path, metavar=place)
        _add_training_options(writer)
    writer.add_argument("--only", action="append", choices=list(GROUPS), help="repeatable")
    add = command(commands.classify).add_argument
    add("--group-column", metavar="NAME", help="keep its equal values, such as a patient, together")
    add("--compare", action="store_true", help="also score both models on all four weightings")
    add("--word-vectors", action="store_true", help="also score averaged word vectors (slow)")
    add("--shuffle-labels", action="store_true", help="a check: the score should fall to chance")
    add("--seed", type=int, default=0, help="for the folds")
    command(commands.findings, counts_terms=False).add_argument(
        "--finding",
        action="append",
        metavar="NAME",
        help="a built-in finding, or a word or phrase; repeatable (default: all built-in ones)",
    )
    fetch = commands.download.__doc__
    added = subcommands.add_parser("download", help=fetch, description=fetch)
    added.set_defaults(run=commands.download)


def _add_term_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--recipe", choices=list(RECIPES), default="clinical")
    add("--language", type=str.lower, choices=_names(Language), help="default: english")
    add("--formula", choices=list(FORMULAS), default="primer")
    add("--negation", action="store_true", help="count a negated finding as its own term")
    add("--ngrams", type=int, default=1, metavar="N", help="terms of 1 to N words")
    add("--min-df", type=int, default=1, metavar="N", help="keep terms in at least N documents")
    add("--max-df", type=float, default=1.0, metavar="SHARE", help="and in at most this share")
    add("--max-terms", type=int, metavar="N", help="keep the N commonest terms")


def _add_training_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--algorithm", choices=_names(Algorithm), default="cbow")
    add("--fasttext", action="store_true", help="also learn pieces of words")
    add("--classic", action="store_true", help="Word2Vec as published: no warm start or centring")
    add("--reference", action=argparse.BooleanOptionalAction, help="also read the built-in reports")
    add("--language-model", action="store_true", help="take its word vectors, and train nothing")
    for name in ("dimensions", "window", "epochs", "min-count"):
        add(f"--{name}", type=int, metavar="N", help="default: adapts to the corpus")
    add("--seed", type=int, default=1)


def _names(choices: type[StrEnum]) -> list[str]:
    return [choice.value for choice in choices]

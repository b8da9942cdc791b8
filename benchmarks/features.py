"""Every other feature at a usual size and at ten times that: API, command line and browser."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import core
from core.corpus.paste import read_pasted
from core.corpus.reading import Reading, Source, read_files
from core.export.bundle import GROUPS, Bundle
from core.limits import current_limits
from core.settings import Settings
from core.text.sections import Section
from core.text.words.tokenizers import Tokenizer
from core.workspace.file_format import Workspace

from .corpora import as_csv, reports
from .driving import Visitor, launch_chromium, serve
from .million import measure
from .timing import header, row, seconds

_SIZES = 10_000, 100_000
_VIEWS = {
    "Matrices": [],
    "Preprocessing": [],
    "Word vectors": ["Analogies", "How it learns"],
    "Compare": ["Search", "Near-duplicates", "Map"],
    "Terms": ["Concordance", "Distinctive terms"],
    "Classify": [],
    "Other encodings": ["Padded ids", "Embedding"],
    "Save and share": [],
}

Work = dict[str, Callable[[], object]]


def _splitting(texts: list[str]) -> Work:
    limits = current_limits()
    headed = [f"History: pain.\nFindings: {text}\nImpression: stable." for text in texts]
    return {
        "Split a paste": partial(read_pasted, "\n".join(texts), None, limits),
        "Keep one section": lambda: core.Corpus(headed, texts).text.only([Section.FINDINGS]),
    }


def _export(bundle: Bundle, group: str) -> None:
    for file in GROUPS[group](bundle):
        file.data()


def _api(size: int) -> dict[str, float]:
    texts = reports(size)
    corpus = read_files([Source("a.csv", as_csv(texts))], Reading(), current_limits()).corpus
    analysis = core.analyze(corpus)
    trained: list[core.WordVectors] = []
    times = {"Word vectors": seconds(lambda: trained.append(core.train_vectors(analysis)))}
    bundle = Bundle(Workspace(corpus, Settings()), analysis, trained.pop)
    work: Work = _splitting(texts) | {
        "NLTK's tokenizer": partial(core.analyze, corpus, core.Recipe(Tokenizer.NLTK)),
        "spaCy's tokenizer": partial(core.analyze, corpus, core.Recipe(Tokenizer.SPACY)),
        "Words and pairs": partial(core.analyze, corpus, ngrams=2),
        "Search": partial(core.search, analysis, "left pleural effusion"),
        "Concordance": partial(core.concordance, analysis, "left"),
        "Distinctive terms": partial(core.distinctive_terms, analysis, "ct"),
        "Near-duplicates": partial(core.near_duplicates, analysis),
        "Hashing": partial(core.hash_terms, analysis, 1024),
        "Cross-validation": lambda: core.cross_validate(core.classification_task(analysis)),
    }
    work |= {f"Export {group}": partial(_export, bundle, group) for group in GROUPS}
    return times | {name: seconds(each) for name, each in work.items()}


def _commands(size: int) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        source = Path(folder) / "reports.csv"
        source.write_bytes(as_csv(reports(size)))
        commands: dict[str, list[object]] = {
            "matrix": [],
            "tokens": [],
            "vectors": ["--out", Path(folder) / "vectors.txt"],
            "classify": [],
            "export": ["--out", folder],
        }
        return {f"`{name}`": measure(name, source, *rest)[0] for name, rest in commands.items()}


def _browser(size: int) -> dict[str, float]:
    table = as_csv(reports(size))
    with sync_playwright() as playwright, serve() as server:
        visitor = Visitor(launch_chromium(playwright), server.url)
        time.sleep(15)
        times = {"Upload a CSV": seconds(partial(visitor.upload, "reports.csv", table))}
        for page, views in _VIEWS.items():
            times[page] = seconds(partial(visitor.go, page))
            times |= {f"{page}: {view}": seconds(partial(visitor.click, view)) for view in views}
    return times


def main() -> None:
    _api(1000)  # loads the libraries
    for title, way in (("Python", _api), ("Command", _commands), ("Browser", _browser)):
        usual, large = map(way, _SIZES)
        header(title, *(f"{size:,} reports, s" for size in _SIZES), "Growth")
        for name in usual:
            row(name, usual[name], large[name], f"{large[name] / usual[name]:.0f}×")

"""Every other feature at a usual size and at ten times that: API, command line and browser."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import core
from core.corpus.paste import divide
from core.corpus.reading import Reading, Source, read_files
from core.export.bundle import GROUPS, Bundle
from core.language_models.files import model_is_here
from core.limits import current_limits
from core.settings import Settings
from core.text.words.tokenizers import Tokenizer
from core.workspace.file_format import Workspace, dump_workspace, load_workspace

from .corpora import as_csv, reports
from .driving import Visitor, launch_chromium, serve
from .million import measure
from .timing import header, row, seconds

_SIZES = 4_000, 40_000
_PAGES = ["Matrices", "Preprocessing", "Word vectors", "Language models", "Findings", "Terms"]
_PAGES += ["Compare", "Classify", "Lessons"]
_ENCODED_SHARE = 100
"""The language model reads one report in this many."""

Work = dict[str, Callable[[], object]]


def _reading(texts: list[str], table: bytes) -> Work:
    limits = current_limits()
    headed = [f"History: pain.\nFindings: {text}\nImpression: stable." for text in texts]
    return {
        "Read a CSV": partial(read_files, [Source("a.csv", table)], Reading(), limits),
        "Split a paste": partial(divide, "\n".join(texts), None, limits),
        "Keep one section": partial(core.analyze, headed, sections=["findings"]),
    }


def _recipes(texts: list[str]) -> Work:
    """From the bare texts, since a corpus remembers its words."""
    return {
        "Counts": partial(core.analyze, texts),
        "Mark negation": partial(core.analyze, texts, negation=True),
        "NLTK's tokenizer": partial(core.analyze, texts, core.Recipe(Tokenizer.NLTK)),
        "spaCy's tokenizer": partial(core.analyze, texts, core.Recipe(Tokenizer.SPACY)),
        "Words and pairs": partial(core.analyze, texts, ngrams=2),
        "Count findings": partial(core.count_findings, texts),
    }


def _analyses(analysis: core.Analysis) -> Work:
    return {
        "Search": partial(core.search, analysis, "left pleural effusion"),
        "Concordance and collocates": lambda: core.collocates(core.concordance(analysis, "left")),
        "Distinctive terms": partial(core.distinctive_terms, analysis, "ct"),
        "Cosines of 1,000": partial(core.cosines, analysis, rows=range(1000)),
        "Near-duplicates": partial(core.near_duplicates, analysis),
        "Map and clusters": lambda: core.cluster_documents(analysis, core.map_documents(analysis)),
        "Doc2Vec of 12": partial(core.doc2vec, analysis, range(12)),
        "Hashing": partial(core.hash_terms, analysis, 1024),
        "Padded ids": partial(core.to_sequences, analysis),
        "Cross-validation": lambda: core.cross_validate(core.classification_task(analysis)),
        "Train a classifier": lambda: core.train_classifier(core.classification_task(analysis)),
    }


def _export(bundle: Bundle, group: str) -> None:
    for file in GROUPS[group](bundle):
        file.data()


def _api(size: int) -> dict[str, float]:
    texts = reports(size)
    table = as_csv(texts)
    corpus = read_files([Source("a.csv", table)], Reading(), current_limits()).corpus
    analysis, workspace = core.analyze(corpus), Workspace(corpus, Settings())
    trained: list[core.WordVectors] = []
    bundle, saved = Bundle(workspace, analysis, trained.pop), dump_workspace(workspace).encode()
    work = _reading(texts, table) | _recipes(texts) | _analyses(analysis)
    work["Word vectors"] = lambda: trained.append(core.train_vectors(analysis))
    if model_is_here():
        work[f"Encode one in {_ENCODED_SHARE}"] = partial(core.encode, texts[::_ENCODED_SHARE])
    work["Open a workspace"] = partial(load_workspace, saved, current_limits())
    work |= {f"Export {group}": partial(_export, bundle, group) for group in GROUPS}
    return {name: seconds(each) for name, each in work.items()}


def _commands(size: int) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        source = Path(folder) / "reports.csv"
        source.write_bytes(as_csv(reports(size)))
        commands: dict[str, list[object]] = {
            "matrix": [],
            "tokens": [],
            "vectors": ["--out", Path(folder) / "vectors.txt"],
            "classify": [],
            "findings": [],
            "export": ["--only", "matrices", "--out", folder],
        }
        return {f"`{name}`": measure(name, source, *rest)[0] for name, rest in commands.items()}


def _browser(size: int) -> dict[str, float]:
    table = as_csv(reports(size))
    with sync_playwright() as playwright, serve() as server:
        visitor = Visitor(launch_chromium(playwright), server.url)
        time.sleep(5)  # the server loads its libraries
        times = {"Upload a CSV": seconds(partial(visitor.upload, "reports.csv", table))}
        questions = visitor.page.get_by_role("radiogroup", name="Question").get_by_role("radio")
        for page in _PAGES:
            times[page] = seconds(partial(visitor.go, page))
            for view in questions.all()[1:]:
                name = f"{page}: {view.inner_text()}"
                times[name] = seconds(partial(visitor.click, view))
            if visitor.page.get_by_test_id("stException").count():
                raise RuntimeError(f"The page {page} failed.")
        visitor.go("Matrices")
        times["The Share menu"] = seconds(partial(visitor.click, "Share"))
    return times


def main() -> None:
    _api(1000)  # loads the libraries
    for title, way in (("Python", _api), ("Command", _commands), ("Browser", _browser)):
        usual, large = map(way, _SIZES)
        header(title, *(f"{size:,} reports, s" for size in _SIZES), "Growth")
        for name in usual:
            row(name, usual[name], large[name], f"{large[name] / usual[name]:.1f}×")

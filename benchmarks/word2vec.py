"""Our default beside gensim's defaults and tuned gensim, on the same tokens, in one run."""

import csv
import json
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
from gensim.models import Word2Vec
from scipy.stats import spearmanr

import core
from core.recipes.tokens import Tokens
from core.vectors.algebra import nearest, overlap, unit
from core.vectors.maps import map_words
from core.vectors.preload import learn_reports

from .corpora import DATA, column, real_chest_reports, reports
from .timing import header, row, seconds

Train = Callable[[Tokens, int], Any]

# Model-labelled. Written after the main settings were chosen; none is in word-groups.json.
UNSEEN_GROUPS = {
    "colour": "white black red yellow blue green",
    "pointer": "arrow arrowhead asterisk star circle",
    "person": "man woman boy girl male female",
    "size": "large small huge tiny giant massive",
    "number": "two three four five six",
    "ordinal": "first second third fourth fifth",
    "unit": "mm cm ml",
    "sequence": "t1 t2 flair stir dwi adc",
    "spine level": "cervical thoracic lumbar sacral",
    "valve": "mitral tricuspid aortic",
    "tooth": "molar premolar incisor canine tooth",
    "shape": "round oval lobulated irregular spiculated",
    "narrowing": "stenosis occlusion narrowing obstruction stricture",
    "operation": "resection surgery repair embolization excision fixation",
    "collection": "hematoma abscess hemorrhage collection",
    "soft tissue": "muscle tendon ligament fascia",
    "side": "left right bilateral both",
}


def with_gensim(tokens: Tokens, seed: int, **settings: int) -> Any:
    kept = tokens.kept
    words = np.array(tokens.terms, object)[kept.ids].tolist()
    sentences = [words[start:end] for start, end in pairwise(kept.sentence_offsets.tolist())]
    return Word2Vec(sentences, workers=1, seed=seed, **settings).wv


def ours(tokens: Tokens, seed: int) -> Any:
    return core.train_vectors(tokens, seed, reference=False).vectors


METHODS: dict[str, Train] = {
    "gensim's defaults": with_gensim,
    "tuned gensim": partial(with_gensim, sg=1, epochs=15),
    "Text Lightbox": ours,
}


def terms_of_each(texts: list[str]) -> list[list[str]]:
    tokens = core.analyze(texts).tokens
    return [
        [tokens.terms[term] for term in tokens.kept.ids[start:end]]
        for start, end in pairwise(tokens.kept.document_offsets)
    ]


def purity(vectors: Any, groups: dict[str, list[str]]) -> float:
    """The share of each listed word's three nearest listed words that are in its own group."""
    listed = {
        terms[0]: name
        for name, words in groups.items()
        for terms in terms_of_each(words)
        if terms and terms[0] in vectors
    }
    names = np.array(list(listed.values()))
    close = nearest(vectors[list(listed)], np.arange(len(listed)), 3)
    return float((names[close] == names[:, None]).mean())


def relatedness(vectors: Any) -> float:
    """Spearman's correlation with doctors' ratings, on the pairs whose words all have vectors."""
    with (DATA / "relatedness" / "EHR-RelB.tsv").open(encoding="utf-8", newline="") as file:
        pairs = list(csv.DictReader(file, delimiter="\t"))
    sides = (terms_of_each([pair[f"snomed_label_{side}"] for pair in pairs]) for side in (1, 2))
    covered = [
        (unit(vectors[a].mean(0)) @ unit(vectors[b].mean(0)), float(pair["mean_rating"]))
        for a, b, pair in zip(*sides, pairs, strict=True)
        if a and b and all(term in vectors for term in a + b)
    ]
    return float(spearmanr(covered).statistic)


def stability(first: Any, second: Any) -> float:
    """The overlap of ten nearest neighbours between two seeds, over the 300 commonest words."""
    runs = (nearest(run[first.index_to_key], np.arange(300), 10) for run in (first, second))
    return float(overlap(*runs).mean() / 10)


def word_groups() -> list[dict[str, list[str]]]:
    tuned_on = json.loads((DATA / "relatedness" / "word-groups.json").read_text("utf-8"))
    return [tuned_on, {name: words.split() for name, words in UNSEEN_GROUPS.items()}]


def compare(name: str, texts: list[str]) -> None:
    tokens, results = core.analyze(texts).tokens, {}
    for method, train in METHODS.items():
        start = time.perf_counter()
        first = train(tokens, 1)
        taken = time.perf_counter() - start
        scores = [*(purity(first, groups) for groups in word_groups()), relatedness(first)]
        results[method] = taken, [*scores, stability(first, train(tokens, 2))]
    for method, (taken, scores) in results.items():
        ratio = results["tuned gensim"][0] / taken
        row(name, method, *(f"{value:.2f}" for value in (taken, ratio, *scores)))


def first_map(name: str, texts: list[str]) -> None:
    made = []

    def work() -> None:
        made.append(core.train_vectors(core.analyze(texts)))
        map_words(made[0])

    taken = seconds(work)
    row(name, taken, *(f"{purity(made[0].vectors, groups):.2f}" for groups in word_groups()))


def main() -> None:
    if not DATA.is_dir():
        print("Skipped: the public data sets are not in ../shared/data.")
        return
    learn_reports()
    learn_reports(second_seed=True)
    map_words(core.train_vectors(core.analyze(["Small effusion."])))  # loads the libraries
    captions = column("captions/roco.csv", "caption")
    built_in = core.load_sample("reports").texts
    header(
        "Text", "Method", "Seconds", "Speed / tuned", "Purity", "Purity, unseen groups", "EHR",
        "Stability",
    )  # fmt: skip
    compare("Captions", captions)
    compare("Every second caption", captions[1::2])
    compare("Built-in reports", built_in)
    compare("Chest reports", real_chest_reports())
    header("From text to a first map", "Seconds", "Purity", "Purity, unseen groups")
    first_map("Three statements", core.load_sample("statements").texts)
    first_map("Captions", captions)
    first_map("100,000 recombined reports", reports(100_000))

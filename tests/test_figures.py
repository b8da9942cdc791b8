import logging
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import core
from core.export.pictures import picture_exports
from core.figures.bars import term_bars
from core.figures.classification import confusion_chart
from core.figures.compare import document_scatter
from core.figures.heatmap import Grid, heatmap
from core.figures.scatter import Dots, labelled_scatter
from core.figures.targets import find_target


def cells(rows, columns, **options):
    return heatmap(Grid(rows, columns, **options), np.ones((len(rows), len(columns))), "count")


def test_a_click_on_a_replaced_figure_finds_what_was_seen_or_nothing():
    now = cells(("cyst", "liver", "mass"), ("Doc1", "Doc2"))
    assert find_target(now, "mass · Doc2", 1, 0) == {"x": 1, "y": 2, "customdata": None}
    assert find_target(now, "lung · Doc2", 1, 0) is None
    assert find_target(term_bars([("a", 1), ("<b>", 2)], ""), "&lt;b&gt;", 7, 0)["y"] == 1
    dots = labelled_scatter(Dots(np.eye(2), ["liver", "spleen"]))
    assert find_target(dots, "<b>spleen</b>", 5, 5)["customdata"] == 1
    documents = document_scatter(np.eye(2), ["a", "b"], np.zeros(2, int), ["one group"])
    assert find_target(documents, "<b>b</b>", 0, 1)["customdata"] == 1


def test_targets_of_one_name_are_told_apart_by_their_place():
    twins = cells(("cyst",), ("same", "other", "same"))
    assert find_target(twins, "cyst · same", 2, 0)["x"] == 2
    assert find_target(twins, "cyst · same", 1, 0) is None


def test_a_confusion_matrix_names_its_axes_and_the_label():
    texts = [f"{word} n{n}" for word in ("lung", "liver") for n in range(10)]
    corpus = core.Corpus(texts, texts, {"organ": [text.split()[0] for text in texts]}, "organ")
    task = core.classification_task(core.analyze(corpus))
    titles = confusion_chart(core.cross_validate(task, core.Method())).layout.annotations
    assert [title.text for title in titles] == ["<b>True organ</b>", "<b>The model's answer</b>"]


def test_a_long_term_is_written_whole():
    terms = ("choledocholithiasis", "esophagogastroduodenoscopy")
    assert cells(terms, ("Doc1", "Doc2")).layout.yaxis.ticktext == terms


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_overlapping_exports_quote_no_character_in_a_warning_or_the_log(kind, caplog):
    def export(term):
        png, svg = picture_exports("cells", cells((term,), ("Doc1",)))
        return {"png": png, "svg": svg}[kind].data()

    terms = ["胸腔积液", "ᚠᚢ𓀀", "흉수"]
    caplog.set_level(logging.WARNING)
    with warnings.catch_warnings(record=True) as caught, ThreadPoolExecutor(3) as threads:
        warnings.simplefilter("always")
        files = list(threads.map(export, terms))
    assert (caught, caplog.records) == ([], [])
    if kind == "svg":  # as text, which a viewer sets in its own typefaces
        assert all(f">{term}<".encode() in file for term, file in zip(terms, files, strict=True))

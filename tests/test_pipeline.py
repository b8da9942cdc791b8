import gc
import io
import tracemalloc
import weakref
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import core
from core.corpus.documents import as_corpus
from core.export.tokens import write_tokens
from core.limits import current_limits
from core.pipeline import Pipeline
from core.recipes.steps import document_tokens
from core.settings import Settings, changed
from core.text.sections import Section
from core.vectors.examples import examples

REPORT = "INDICATION: Cough.\nFINDINGS: No effusion\nIMPRESSION: Small nodule."


@pytest.mark.parametrize(
    ("path", "value", "redone"),
    [
        ("formula.smooth", True, "analysis"),
        ("vocabulary.ngrams", (1, 2), "counts analysis"),
        ("recipe.negation", True, "tokens counts analysis"),
        ("sections", (Section.FINDINGS,), "sections tokens counts analysis"),
        ("recipe.tokenizer", "words", "text sections tokens counts analysis"),
    ],
)
def test_a_change_redoes_only_what_follows(path, value, redone):
    kept, computed = {}, []

    def remember(step, inputs, compute):
        if step not in kept or kept[step][0] != inputs:
            kept[step] = inputs, compute()
            computed.append(step)
        return kept[step][1]

    first = Pipeline(as_corpus([REPORT]), Settings(), remember=remember)
    first.analysis()
    computed.clear()
    replace(first, settings=changed(Settings(), path, value)).analysis()
    assert computed == redone.split()


def test_the_default_recipe_reads_the_corpus_own_scan():
    corpus = as_corpus([REPORT])
    assert core.analyze(corpus, sections=["findings"]).tokens.scan is corpus.text.scan


def test_results_and_corpus_are_freed_without_the_collector():
    gc.disable()
    try:
        corpus = as_corpus([REPORT])
        core.concordance(core.analyze(corpus, sections=["findings"]), "effusion").lines()
        scanned, whole = weakref.ref(corpus.text.scan), weakref.ref(corpus)
        corpus.forget_text()
        assert scanned() is None
        assert corpus.text.sections.names == ["indication", "findings", "impression"]
        del corpus
        assert whole() is None
    finally:
        gc.enable()


def test_offsets_in_a_section_point_into_the_whole_document():
    file = io.BytesIO()
    write_tokens(core.analyze([REPORT], sections=["impression"]).tokens, file)
    rows = pd.read_csv(io.BytesIO(file.getvalue()))
    assert [REPORT[row.start : row.end] for row in rows.itertuples()] == ["Small", "nodule"]


@pytest.mark.parametrize("recipe", ["clinical", "primer"])
def test_choosing_sections_equals_analysing_their_text_alone(recipe):
    reports, chosen = core.load_sample("reports").select(range(300)), list(Section)[-2:]
    options = {"recipe": recipe, "negation": True, "ngrams": 2}
    spans = core.analyze(reports, sections=chosen, **options)
    alone = core.analyze(reports.text.only(chosen).passages(range(300)), **options)
    assert spans.terms == alone.terms
    assert (spans.matrix("count") != alone.matrix("count")).nnz == 0


def test_the_section_of_any_token():
    text = as_corpus(["Title", REPORT]).text
    words = np.array(text.scan.words)[text.scan.ids]
    inside = text.sections.hold(np.arange(len(words)), Section.FINDINGS, Section.INDICATION)
    assert " ".join(words[inside]) == "Cough . No effusion"


@pytest.mark.parametrize("between", [" ", ","])
def test_more_distinct_words_than_the_limit_are_refused(between):
    limits = replace(current_limits(shared=True), megabytes=1)
    ids = between.join(f"id{number}" for number in range(limits.words + 1))
    with pytest.raises(core.UserError, match="different words"):
        Pipeline(as_corpus([ids]), Settings(), limits).analysis()


def test_showing_a_little_of_a_long_document_takes_little_memory():
    tokens = core.analyze(["No effusion is seen. " * 100_000 + "A rare cyst."]).tokens
    assert examples(tokens, "cyst")[0].text == "A rare cyst."
    tracemalloc.start()
    try:
        assert len(document_tokens(tokens, 0, most=600)) == 600
        assert examples(tokens, "rare")[0].text == "A rare cyst."
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 2 * len(tokens.corpus.texts[0])

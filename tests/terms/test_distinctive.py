from dataclasses import replace
from math import erfc, log, sqrt

import numpy as np
import pytest

import core
from core.figures.terms import contrast_scatter


def labelled(texts, labels):
    return core.analyze(core.Corpus(texts, texts, {"kind": labels}, "kind"), "plain")


def test_worked_example():
    analysis = labelled(["a a b", "a c", "b c", "c", "a"], ["x", "x", "y", "y", " "])
    contrast = core.distinctive_terms(analysis, "x")
    # Once a document, x has a twice in 4 terms and y never in 3. The prior is 0.2 of 0.7.
    log_odds = log(2.2 / (4.7 - 2.2)) - log(0.2 / (3.7 - 0.2))
    assert (contrast.terms[0], contrast.sizes) == ("a", (2, 2))
    assert contrast.log_odds[0] == pytest.approx(log_odds)
    assert contrast.z[0] == pytest.approx(log_odds / sqrt(1 / 2.2 + 1 / 0.2))
    assert core.distinctive_terms(analysis, "y", "x").z == pytest.approx(-contrast.z[::-1])


def test_real_labels_give_discoveries_by_benjamini_and_hochbergs_rule():
    analysis = core.analyze(core.load_sample("reports"))
    contrast = core.distinctive_terms(analysis, analysis.corpus.labels[0])
    p = sorted(erfc(abs(z) / sqrt(2)) for z in contrast.z)
    expected = max(rank for rank, value in enumerate(p, 1) if value <= 0.05 * rank / len(p))
    assert contrast.significant.sum() == expected > 20


@pytest.mark.parametrize(("label", "other"), [("CT", None), ("intervention", "radiography")])
def test_the_rates_differ_the_way_that_the_test_says(label, other):
    analysis = core.analyze(core.load_sample("reports"))
    contrast = core.distinctive_terms(analysis, label, other, "modality")
    first, second = contrast.rates
    assert np.array_equal(np.sign(first - second), np.sign(contrast.z))
    assert contrast.rates.sum(axis=1) == pytest.approx([1000, 1000])


def test_a_third_label_makes_no_difference_between_two():
    texts, labels = ["a b"] * 10 + ["a b c"] + ["a b"] * 500, ["x"] * 10 + ["y"] * 501
    analysis = labelled([*texts, *["c"] * 2000], [*labels, *["z"] * 2000])
    assert not core.distinctive_terms(analysis, "x", "y").significant.any()


def test_the_axis_ends_with_the_documents():
    analysis = labelled(["a b", "a c"] * 20, ["x", "y"] * 20)
    figure = contrast_scatter(core.distinctive_terms(analysis, "x"))
    assert figure.layout.xaxis.ticktext == ("1", "3", "10", "30")


def test_shuffled_labels_give_none():
    reports = core.load_sample("reports")
    labels = np.random.default_rng(0).permutation(reports.labels).tolist()
    analysis = core.analyze(replace(reports, columns={"modality": labels}))
    assert not any(core.distinctive_terms(analysis, it).significant.any() for it in set(labels))


@pytest.mark.parametrize(
    ("labels", "arguments"),
    [
        ("xx", ["x"]),
        ("xy", ["z"]),
        ("xy", ["x", "x"]),
        ("xy", ["x", "z"]),
        ("xy", ["x", "y", "no"]),
    ],
)
def test_bad_labels_get_a_message(labels, arguments):
    with pytest.raises(core.UserError):
        core.distinctive_terms(labelled(["a b", "b c"], list(labels)), *arguments)

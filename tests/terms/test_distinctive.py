from dataclasses import replace
from math import erfc, log, sqrt

import numpy as np
import pytest

import core


def labelled(texts, labels):
    return core.analyze(core.Corpus(texts, texts, {"kind": labels}, "kind"), "plain")


def test_worked_example():
    analysis = labelled(["a a b", "a c", "b c", "c", "a"], ["x", "x", "y", "y", " "])
    contrast = core.distinctive_terms(analysis, "x")
    # Once a document, x has a twice in 4 terms and y never in 3. The prior is 0.3 of 0.8.
    log_odds = log(2.3 / (4.8 - 2.3)) - log(0.3 / (3.8 - 0.3))
    assert (contrast.terms[0], contrast.sizes) == ("a", (2, 2))
    assert contrast.log_odds[0] == pytest.approx(log_odds)
    assert contrast.z[0] == pytest.approx(log_odds / sqrt(1 / 2.3 + 1 / 0.3))
    assert core.distinctive_terms(analysis, "y", "x").z == pytest.approx(-contrast.z[::-1])


def test_real_labels_give_discoveries_by_benjamini_and_hochbergs_rule():
    analysis = core.analyze(core.load_sample("reports"))
    contrast = core.distinctive_terms(analysis, analysis.corpus.labels[0])
    p = sorted(erfc(abs(z) / sqrt(2)) for z in contrast.z)
    expected = max(rank for rank, value in enumerate(p, 1) if value <= 0.05 * rank / len(p))
    assert contrast.significant.sum() == expected > 20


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

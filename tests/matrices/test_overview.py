import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import core
from core.matrices.groups import grouping_columns, label_groups, telling_column, wording_groups
from core.matrices.overview import Overview
from core.matrices.slices import Order
from core.matrices.weights import Weighting


def labelled(labels):
    return core.Corpus(["lung"] * len(labels), list(map(str, labels)), {"label": labels}, "label")


def members(groups):
    return {name: groups.rows(at).tolist() for at, name in enumerate(groups.names)}


@pytest.mark.parametrize("formula", core.FORMULAS)
@pytest.mark.parametrize("order", Order)
def test_a_cell_is_the_mean_over_its_group_as_pandas_finds_it(formula, order):
    analysis = core.analyze(core.load_sample("reports").select(range(150)), formula=formula)
    whole = Overview(analysis, label_groups(analysis.corpus, "modality"))
    shown = whole.slice(order=order)
    cell = whole.explain(shown.rows[1], shown.columns[2])
    for kind in Weighting:
        means = analysis.frame(kind).groupby(np.array(analysis.corpus.columns["modality"])).mean()
        assert shown.values[kind] == pytest.approx(means.loc[shown.ids, shown.terms].to_numpy())
        assert cell.steps[kind].value == pytest.approx(shown.values[kind][1, 2])


def test_lists_of_labels_are_taken_apart_and_blanks_keep_a_column():
    labels = ["Mass;Cyst", "cyst; mass", "Cyst;Cyst", "Cyst", "Mass", ""]
    groups = label_groups(labelled(labels), "label")
    assert members(groups) == {"Cyst": [0, 1, 2, 3], "Mass": [0, 1, 4], "(no label)": [5]}


@given(st.lists(st.text("abcdefghijk; ", max_size=3), min_size=1, max_size=40))
def test_every_document_is_in_one_of_at_most_eight_groups(labels):
    groups = label_groups(labelled(labels), "label")
    assert len(set(groups.names)) == len(groups.names) == len(groups.sizes) <= 8
    assert set(groups.members.indices) == set(range(len(labels)))
    assert groups.sizes.min() > 0


def test_ids_and_constants_are_not_offered_as_groups():
    columns = {"patient": [*map(str, range(60))], "site": ["A"] * 60, "side": ["l", "r"] * 30}
    assert grouping_columns(core.Corpus(["x"] * 60, columns["patient"], columns)) == ["side"]


def test_the_overview_opens_on_the_column_that_tells_the_texts_apart():
    columns = {"side": ["l", "r"] * 30, "organ": ["liver"] * 30 + ["lung"] * 30}
    corpus = core.Corpus(["cyst"] * 30 + ["nodule"] * 30, ["id"] * 60, columns)
    counts = core.analyze(corpus).counts
    assert telling_column(corpus, counts, ["side", "organ"]) == "organ"
    assert telling_column(corpus, counts, ["side"]) is None


def test_real_reports_open_on_their_coded_problems(shared_data):
    analysis = core.analyze(corpus := core.read_documents(shared_data / "chest" / "reports.csv"))
    assert telling_column(corpus, analysis.counts, grouping_columns(corpus)) == "Problems"
    shown = Overview(analysis, label_groups(corpus, "Problems")).slice()
    assert {"opacity", "atelectasis", "cardiomegaly"} <= set(shown.terms)


def test_clusters_keep_topics_apart_and_each_leads_with_its_own_terms():
    topics = ["liver cyst"] * 30 + ["lung nodule"] * 20 + ["rib fracture"] * 10
    analysis = core.analyze([f"study {topic}" for topic in topics])
    groups = wording_groups(analysis.counts)
    assert members(groups) == {
        "cyst, liver": [*range(30)],
        "lung, nodule": [*range(30, 50)],
        "fracture, rib": [*range(50, 60)],
    }
    shown = Overview(analysis, groups).slice(terms=6)
    assert shown.terms == ["cyst", "liver", "lung", "nodule", "fracture", "rib"]


def test_copies_of_one_text_make_one_cluster():
    analysis = core.analyze(["lung"] * 50 + [""])
    assert Overview(analysis, wording_groups(analysis.counts)).slice().terms == ["lung"]


def test_a_group_opens_on_the_documents_that_have_the_term():
    corpus = core.Corpus(["a1", "b1", "a1", "b1"], [*"wxyz"], {"label": [*"kkkm"]})
    whole = Overview(core.analyze(corpus), label_groups(corpus, "label"))
    assert whole.documents(0, 1).tolist() == [1, 0, 2]


def test_clusters_need_no_scikit_learn():
    script = """import sys, core
from core.matrices.groups import wording_groups
wording_groups(core.analyze(["lung nodule", "liver cyst"] * 30).counts)
assert "sklearn" not in sys.modules"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0

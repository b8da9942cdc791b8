import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import core
from core import Finding


def found(text, *wordings, **rest):
    counts = core.count_findings([text], Finding("it", wordings, **rest))
    return [mention.words for mention in counts.mentions]


@pytest.mark.parametrize(
    ("wording", "text", "words"),
    [
        ("pleural effusion", "Small PLEURAL\nEFFUSIONS remain.", "PLEURAL EFFUSIONS"),
        ("nodules", "One nodule.", "nodule"),
        ("metastasis", "Liver metastases.", "metastases"),
        ("calculus", "Two calculi.", "calculi"),
        ("opacity", "Opacities.", "Opacities"),
        ("edema", "Oedema.", "Oedema"),
        ("haemorrhag*", "Hemorrhagic cyst.", "Hemorrhagic"),
        ("tumour", "Tumors.", "Tumors"),
        ("goiter", "Goitre.", "Goitre"),
        ("demineralis*", "Demineralized.", "Demineralized"),
        ("ground glass", "Ground-glass opacity.", "Ground-glass"),
        ("ground-glass", "Ground glass opacity.", "Ground glass"),
        ("nondisplaced", "Non-displaced.", "Non-displaced"),
        ("L4-L5", "At L4/5.", "L4/5"),
        ("Baker cyst", "A Baker’s cyst.", "Baker’s cyst"),
        ("hiatal | hiatus hernia", "Hiatus hernia.", "Hiatus hernia"),
        ('"rib fracture".', "Old rib fracture here.", "rib fracture"),
        ("gastro*", "Gastroesophageal reflux.", "Gastroesophageal"),
        ("*ureteric", "Vesicoureteric reflux.", "Vesicoureteric"),
        ("*thorax", "Hemothorax.", "Hemothorax"),
        ("heart … enlarged", "The heart is mildly enlarged.", "heart is mildly enlarged"),
        ("heart...normal", "Heart size is normal.", "Heart size is normal"),
        ("fracture ... rib", "Fractures of 4th, 5th ribs.", "Fractures of 4th, 5th ribs"),
        ("AS", "Severe AS, as before.", "AS"),
        ("50%", "Stenosis of 50%.", "50%"),
    ],
)
def test_a_wording_finds_its_forms(wording, text, words):
    assert found(text, wording) == [words]


@pytest.mark.parametrize(
    ("wording", "text"),
    [
        ("mass", "Massive."),
        ("PE", "Pes planus."),
        ("pleural effusion", "It is pleural. Effusion."),
        ("heart ... enlarged", "Heart stable. Enlarged hila."),
        ("heart ... enlarged", "Heart stable, hila enlarged."),
        ("heart ... enlarged", "The heart is normal and hila enlarged."),
        ("heart ... enlarged", "The heart is stable and the hila enlarged."),
        ("heart ... enlarged", "Enlarged nodes lie behind the heart."),
        ("heart ... enlarged", f"Heart {'very ' * 9}enlarged."),
        ("mass mass", "Mass"),
    ],
)
def test_a_wording_finds_no_more(wording, text):
    assert found(text, wording) == []


def test_required_words_must_share_the_sentence():
    text = "L3-L4: protrusion. L4-5: small protrusions. L4-L5 is narrow."
    assert found(text, "protrusion", required=["L4-L5"]) == ["protrusions"]


@pytest.mark.parametrize("exception", ["subcutaneous emphysema", "subcutaneous"])
def test_an_exception_drops_only_what_it_touches(exception):
    text = "Subcutaneous emphysema and apical EMPHYSEMA. Air is subcutaneous\n\nEmphysema."
    assert found(text, "emphysema", exceptions=[exception]) == ["EMPHYSEMA", "Emphysema"]


def test_wordings_that_overlap_are_one_mention():
    assert found("Pleural effusion.", "effusion", "pleural effusion") == ["Pleural effusion"]


@pytest.mark.parametrize("wording", ["", "...", "*", "a*", "?", "|", "a|ground-glass", "x" * 201])
def test_a_wording_that_cannot_work_is_refused(wording):
    with pytest.raises(core.UserError):
        Finding("it", [wording])


words = st.sampled_from(["cat", "dog", "owl"])
sentences = st.lists(words, min_size=1, max_size=14).map(lambda w: f"{' '.join(w).capitalize()}.")
phrases = st.lists(words, min_size=1, max_size=2).map(" ".join)


@given(st.lists(st.lists(sentences, max_size=2).map(" ".join), max_size=4), phrases, phrases)
def test_the_index_agrees_with_a_regular_expression(texts, first, second):
    for wording, pattern in (
        (f"{first} {second}", f"{first} {second}"),
        (f"{first} ... {second}", rf"{first} (\w+ ){{0,8}}{second}"),
    ):
        expected = ["present" if re.search(pattern, text, re.I) else "" for text in texts]
        assert core.count_findings(texts, wording).statuses[wording] == expected


@given(st.text("ab *|.-%_\\…é1\n", max_size=10))
def test_anything_typed_is_searched_or_refused(typed):
    try:
        counts = core.count_findings(["Aab b-a, 1% é_a."], [typed])
    except core.UserError:
        return
    assert all(mention.words for mention in counts.mentions)


@pytest.mark.parametrize("typed", ["L4-L5", "L4/5", "l4 - l5"])
def test_a_level_is_found_however_it_is_spaced(typed):
    texts = [f"Protrusion at {level}." for level in ("L4-5", "L4 - L5", "L4 – L5", "L5 - S1")]
    finding = core.Finding("disc", ["protrusion"], required=[typed])
    assert core.count_findings(texts, [finding]).statuses["disc"] == ["present"] * 3 + [""]

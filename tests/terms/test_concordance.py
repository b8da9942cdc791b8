from dataclasses import replace

import pytest
from scipy.stats import chi2_contingency

import core
from core.arrays import largest

REPORTS = [
    "Heart is normal. No pleural effusion.",
    "Small pleural effusions, left. Effusion is not seen on the right.",
    "Ground-glass opacity. Pleural. Effusion.",
]


@pytest.mark.parametrize("negation", [False, True])
@pytest.mark.parametrize("recipe", ["clinical", "primer", "plain"])
def test_negated_uses_are_counted_whatever_the_switch(recipe, negation):
    found = core.concordance(core.analyze(REPORTS, recipe, negation=negation), "Effusion")
    assert (found.affirmed, found.negated) == (1 if recipe == "plain" else 2, 2)


def test_lines_and_forms():
    found = core.concordance(core.analyze(REPORTS), "effusions")
    assert found.forms() == {"Effusion": 2, "effusion": 1, "effusions": 1}
    assert [(it.row, it.before, it.match, it.after) for it in found.lines(negated=True)] == [
        (0, "No pleural ", "effusion", "."),
        (1, "", "Effusion", " is not seen on the right."),
    ]
    assert [line.row for line in found.lines(5, skip=1, negated=False)] == [2]


def test_a_negated_term_and_a_phrase_open_too():
    marked = core.analyze(REPORTS, negation=True, ngrams=2)
    found = core.concordance(marked, "no_pleural no_effusion")
    assert (found.term, found.affirmed, found.negated) == ("pleural effusion", 1, 1)
    recipe = replace(core.RECIPES["clinical"], phrases=("ground glass opacity",))
    found = core.concordance(core.analyze(REPORTS, recipe), "ground_glass_opacity")
    assert found.forms() == {"Ground-glass opacity": 1}


def test_counts_equal_the_matrices_with_negation_off_and_on():
    reports = core.load_sample("reports").select(range(300))
    plain, marked = (core.analyze(reports, negation=on, ngrams=2) for on in (False, True))
    totals = dict(zip(marked.terms, marked.counts.totals, strict=True))
    for column in largest(plain.counts.totals, 80):
        assert len(core.concordance(plain, plain.terms[column]).rows) == plain.counts.totals[column]
    for term in "effusion", "fracture", "pneumothorax", "mass":
        found = core.concordance(plain, term)
        assert (found.affirmed, found.negated) == (totals.get(term, 0), totals[f"no_{term}"])


@pytest.mark.parametrize(
    ("term", "message"),
    [
        ("efusion", "spellings: “effusion”"),
        ("the", "drops"),
        ("", "drops"),
        ("left heart", "never"),
    ],
)
def test_a_missing_term_says_why(term, message):
    with pytest.raises(core.UserError, match=message):
        core.concordance(core.analyze(REPORTS), term)


def test_collocates_agree_with_scipy():
    analysis = core.analyze(["a x a x b", "a x", "b b c c c a", "x c c c c b"], "plain")
    (near,) = core.collocates(core.concordance(analysis, "x"))[:1]
    # Near an x: three a, one b and four c. Elsewhere: one a, three b and three c.
    expected = chi2_contingency([[3, 1], [5, 6]], correction=False, lambda_="log-likelihood")
    assert (near.term, near.near, near.total) == ("a", 3, 4)
    assert near.strength == pytest.approx(expected.statistic)


def test_a_term_alone_has_no_collocates():
    assert core.collocates(core.concordance(core.analyze(["effusion"]), "effusion")) == []


STATED = [
    "Indication: Effusion?\nFindings: Small left effusion. No right effusion.",
    "No pneumothorax or effusion.",
    "Possible effusion. Pneumothorax is not seen.",
    "History: Effusion.\nFindings: Large pneumothorax.",
]


@pytest.mark.parametrize("negation", [False, True])
def test_reports_and_mentions_are_counted_by_status(negation):
    found = core.concordance(core.analyze(STATED, negation=negation), "effusion")
    assert found.reports == {"present": 1, "uncertain": 1, "absent": 1, "not counted": 1}
    assert found.mentions == {"present": 1, "uncertain": 1, "absent": 2, "not counted": 2}
    (line,) = found.lines(status="uncertain")
    assert (line.row, line.cue, STATED[2][slice(*line.place)]) == (2, "Possible", "effusion")


@pytest.mark.parametrize("term", ["lesion", "pleural effusion", "calcification"])
def test_reports_agree_with_findings(term):
    reports = core.load_sample("reports")
    found = core.concordance(core.analyze(reports), term).reports
    plain = core.Finding("wording", wordings=(term,))
    statuses = core.count_findings(reports, [plain]).statuses["wording"]
    assert all(found[name] == statuses.count(name) for name in ("present", "uncertain", "absent"))


def test_a_denial_finds_its_sentences_with_negation_marked():
    found = core.concordance(core.analyze(STATED, negation=True), "no pneumothorax")
    assert [line.before + line.match + line.after for line in found.lines()] == [
        "No pneumothorax or effusion.",
        "Pneumothorax is not seen.",
    ]


@pytest.mark.parametrize("negation", [False, True])
def test_a_word_is_found_inside_a_phrase_of_the_recipe(negation):
    recipe = replace(core.RECIPES["clinical"], phrases=("pleural effusion",), negation=negation)
    found = core.concordance(core.analyze(REPORTS, recipe), "effusion")
    assert found.forms() == {"Effusion": 2, "pleural effusion": 1, "pleural effusions": 1}
    assert found.mentions["absent"] == 2


def test_other_languages_get_sentences_but_no_status():
    found = core.concordance(core.analyze(["No hay derrame."], language="spanish"), "derrame")
    assert [(line.match, line.status, line.negated) for line in found.lines()] == [
        ("derrame", "", False)
    ]
    with pytest.raises(core.UserError, match="only in English"):
        assert found.reports

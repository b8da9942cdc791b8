import csv
import io

import pytest

import core
from core.cli.main import main

TEXTS = [
    "No pneumothorax. Small left pleural effusion.",
    "No right pneumothorax.  Tiny left\npneumothorax. The heart is not enlarged.",
    "Possible pneumothorax. A nodular opacity.",
    "INDICATION: Evaluate for pneumothorax.\nFINDINGS: Chest drain.",
    "",
]


def test_a_report_has_the_highest_status_of_its_mentions():
    counts = core.count_findings(TEXTS, ["Pneumothorax", "cardiomegaly", "lung_nodule", "drain"])
    assert counts.statuses == {
        "Pneumothorax": ["absent", "present", "uncertain", "", ""],
        "cardiomegaly": ["", "absent", "", "", ""],
        "lung_nodule": ["", "", "uncertain", "", ""],
        "drain": ["", "", "", "present", ""],
    }
    assert counts.prevalence("Pneumothorax").describe().startswith("1 of 4 reports (25.0%")


def test_each_mention_has_its_place_sentence_and_cue():
    mentions = core.count_findings(TEXTS, "pneumothorax").mentions
    assert [(each.document, each.status) for each in mentions] == [
        ("Doc1", "absent"),
        ("Doc2", "absent"),
        ("Doc2", "present"),
        ("Doc3", "uncertain"),
        ("Doc4", "not counted"),
    ]
    assert [each.cue for each in mentions[:4]] == ["No", "No", "", "Possible"]
    assert mentions[2].sentence == "Tiny left pneumothorax."
    assert {TEXTS[each.row][slice(*each.place)] for each in mentions} == {"pneumothorax"}


def test_only_chosen_sections_count_and_reports_without_them_are_left_out():
    texts = ["FINDINGS: Mass.\nIMPRESSION: Pneumonia.", "FINDINGS: Pneumonia.", "Pneumonia."]
    counts = core.count_findings(texts, ["pneumonia", "mass"], sections=["impression"])
    assert counts.statuses == {"pneumonia": ["present", "", ""], "mass": ["", "", ""]}
    assert counts.prevalence("pneumonia").total == 1
    assert "Left out 2 with no such section: Doc2 and Doc3" in counts.notices[0]


def test_an_indication_counts_when_it_is_the_chosen_section():
    text = "INDICATION: Known emphysema.\nFINDINGS: Clear."
    assert core.count_findings([text], "emphysema").statuses == {"emphysema": [""]}
    chosen = core.count_findings([text], "emphysema", sections=["indication"])
    assert chosen.statuses == {"emphysema": ["present"]}


@pytest.mark.parametrize("line_end", ["\n", " "])
def test_skipping_headings_changes_no_status(line_end):
    texts = [text.replace("\n", line_end) for text in core.load_sample("reports").texts]
    counts = core.count_findings(texts)
    for tally in counts.tallies.values():
        slowly = counts.finder.try_out(tally.finding)
        assert (tally.mentions.verdicts.statuses == slowly.mentions.verdicts.statuses).all()


@pytest.mark.parametrize("texts", [[], [""], [".", " "]])
def test_no_words_are_no_fault(texts):
    counts = core.count_findings(texts)
    assert not counts.mentions
    assert counts.frame().shape[0] == len(texts)


@pytest.mark.parametrize(
    "findings", [[3], [" "], [core.Finding("a", ["cyst"]), core.Finding("a", ["mass"])]]
)
def test_bad_findings_are_refused(findings):
    with pytest.raises(core.UserError):
        core.count_findings(TEXTS, findings)


def test_the_command_prints_a_column_for_each_name_as_given(tmp_path, capfd):
    file = tmp_path / "reports.csv"
    file.write_text("id,report\n=1,Pulmonary edema. No drain.\nB,The lungs are clear today.\n")
    assert main(["findings", str(file), "--finding", "Pulmonary oedema", "--finding", "drain"]) == 0
    printed = capfd.readouterr()
    assert list(csv.reader(io.StringIO(printed.out))) == [
        ["document", "Pulmonary oedema", "drain"],
        ["'=1", "present", "absent"],
        ["B", "", ""],
    ]
    assert "drain (not built in)" in printed.err

import pytest

import core
from core.corpus.paste import divide_pasted
from core.limits import current_limits
from core.text.sections import Section


@pytest.mark.parametrize(
    ("report", "section", "kept"),
    [
        (
            "IMPRESSION:\n1. Mass. Recommendation: biopsy.\n2. Cyst.",
            "impression",
            "1. Mass. Recommendation: biopsy.\n2. Cyst.",
        ),
        (
            "FINDINGS:\nMass. Comparison: larger.\nCyst.\nIMPRESSION: x",
            "findings",
            "Mass. Comparison: larger.\nCyst.",
        ),
        ("Findings: Mass. Impression: Cancer.\nStage it.", "findings", "Mass."),
        ("CLINICAL DIAGNOSIS: pain.\nREPORT: Effusion.\nIMPRESSION: x", "findings", "Effusion."),
        ("Final report\nReport date: today\nFindings: Mass.", "findings", "Mass."),
    ],
)
def test_a_section_is_kept_whole(report, section, kept):
    assert core.Corpus([report], ["a"]).text.only([Section(section)]).passages([0]) == [kept]


def test_a_section_that_every_report_lacks_is_named():
    with pytest.raises(core.UserError, match="2 have no findings section"):
        core.analyze(["No effusion.", "Large mass."], sections=["findings"])


def test_cells_copied_from_a_spreadsheet_are_one_document_each():
    pasted = '"FINDINGS: clear.\nIMPRESSION: normal."\nOne line.\n"A 2"" mass.\n\nCancer."\n'
    texts = divide_pasted(pasted, None, current_limits()).texts
    assert texts == ["FINDINGS: clear.\nIMPRESSION: normal.", "One line.", 'A 2" mass.\n\nCancer.']


def test_an_addendum_stays_with_its_report():
    report = "FINDINGS: Clear.\nIMPRESSION: Normal.\nADDENDUM:\nIMPRESSION: Small pneumothorax."
    assert divide_pasted(report, None, current_limits()).texts == [report]

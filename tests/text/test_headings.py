from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.text.sections.headings import find_headings


def under(section, report):
    headings = list(find_headings(report))
    ends = [heading.start for heading in headings[1:]] + [len(report)]
    spans = zip(headings, ends, strict=True)
    return " ".join(
        report[h.end : end].strip() for h, end in spans if section in h.sections
    ).strip()


@pytest.mark.parametrize(
    ("report", "section", "text"),
    [
        ("Technique\nAxial.\n\nResults\nCyst.\n\nConclusion\nBenign.", "findings", "Cyst."),
        ("INTERPRETATION: Cyst.\nIMPRESSION: Benign.", "findings", "Cyst."),
        ("INTERPRETATION: Cyst.\nIMPRESSION: Benign.", "impression", "Benign."),
        ("FINDINGS: Cyst.\nINTERPRETATION: Benign.", "impression", "Benign."),
        ("HISTORY: Pain.\nINTERPRETATION: Cyst.", "findings", "Cyst."),
        ("REASON FOR TEST: Pain.\nFINDINGS: Cyst.", "indication", "Pain."),
        ("INDICATION FOR PROCEDURE: Pain.\nPROCEDURE: Biopsy.", "indication", "Pain."),
        ("INDICATION FOR PROCEDURE: Pain.\nPROCEDURE: Biopsy.", "technique", "Biopsy."),
        ("IMPRESSION: Cyst.\nPLAN: Review.", "impression", "Cyst."),
        ("IMPRESSION: Cyst. PLAN: Review.", "impression", "Cyst."),
        ("ASSESSMENT AND PLAN: Cyst.", "impression", "Cyst."),
        ("IMPRESSION: Cyst.\nResults were phoned.", "impression", "Cyst.\nResults were phoned."),
        ("FINDINGS:,No bleed.,IMPRESSION:,Atrophy.", "findings", ",No bleed.,"),
    ],
)
def test_names(report, section, text):
    assert under(section, report) == text


@pytest.mark.parametrize("ending", ["", "\nIMPRESSION: Stable."])
@pytest.mark.parametrize(
    ("heading", "own", "gap", "findings"),
    [
        ("COMPARISON", "None.", "\n\n", "PA AND LATERAL VIEWS: Small effusion."),
        ("COMPARISON", "None.", " ", "TWO VIEWS: Small effusion."),
        ("COMPARISON", "", "\n", "TWO VIEWS: Small effusion."),
        ("COMPARISON", "CT of 2019. MRI of 2020.", " ", "The lungs are clear."),
        ("COMPARISON", "None.", "\n\n", "The effusion is smaller than on the CT of 2020."),
        ("TECHNIQUE", "Axial.", "\n", "CT ABDOMEN: Cyst.\nCT PELVIS: Fibroid."),
        ("TECHNIQUE", "Axial.\nContrast: 80 ml.\nDLP: 400.", "\n", "Liver: Cyst."),
        ("TECHNIQUE", "Axial.\n\nImages were reformatted.", "\n\n", "No bleed."),
        ("INDICATION", "Cough. Fever.\nAge: 70", "\n", "CHEST, ONE VIEW: Effusion."),
        ("INDICATION", "Cough.\nFever.", "\n\n", "Small effusion."),
    ],
)
def test_findings_without_their_heading(heading, own, gap, findings, ending):
    report = f"{heading}: {own}{gap}{findings}{ending}"
    assert (under(heading.lower(), report), under("findings", report)) == (own, findings)


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
@pytest.mark.parametrize("before", ["", "Cyst."])
def test_findings_go_on_after_a_comparison_inside_them(before, gap):
    report = gap.join(["FINDINGS:", before, "COMPARISON: May 2020.", "Mass.", "IMPRESSION: Two."])
    assert under("findings", report) == f"{before} Mass.".strip()
    assert under("comparison", report) == "May 2020."


def test_a_technique_keeps_its_own_labels_where_the_findings_have_a_heading():
    technique = "CT HEAD: Axial.\n\nCT NECK: Helical."
    assert under("technique", f"TECHNIQUE:\n{technique}\nFINDINGS: Cyst.") == technique


PIECES = ["\n", "\n\n", " ", ":", ". ", "**", "FINDINGS", "Comparison", "TECHNIQUE", "LIVER", "a"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_headings_are_in_order_and_never_overlap(report):
    edges = [edge for heading in find_headings(report) for edge in heading[:2]]
    assert all(first <= second for first, second in pairwise([0, *edges, len(report)]))


def test_a_long_text_has_the_headings_of_its_parts():
    report = "History: pain. TECHNIQUE: axial.\nFindings\n----\nCyst.\nImpression: benign.\n"
    names = [heading.name for heading in find_headings(report * 2000)]
    assert names == ["history", "technique", "findings", "impression"] * 2000

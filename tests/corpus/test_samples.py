import re

import pytest

import core
from core.corpus import samples
from core.text.annotated import split_sentences
from core.text.sections import Section


@pytest.fixture(scope="module")
def reports():
    return core.load_sample("reports")


def test_the_reports_are_many_and_varied(reports):
    words = re.findall(r"[a-z]+", " ".join(reports.texts).lower())
    sentences = split_sentences("\n\n".join(reports.texts).lower())
    assert len(reports) >= 1200
    assert len(words) >= 120_000
    assert len(set(words)) >= 6000
    assert len(set(sentences)) >= 0.75 * len(sentences)


def test_each_report_has_its_sections_and_labels(reports):
    for section in (Section.INDICATION, Section.FINDINGS, Section.IMPRESSION):
        assert reports.text.only([section]).notice is None
    sizes = {name: len(set(values)) for name, values in reports.columns.items()}
    assert sizes == {"modality": 7, "region": 11, "status": 2}


def test_the_reports_hold_no_name_date_or_identifier(reports):
    identifying = (
        r"\b(?:Dr|Mrs?|Ms|Prof)\b\.? [A-Z]|\b(?:DOB|MRN)\b|\d+/\d+/\d+|\b(?:19|20)\d\d\b|\d{6}"
    )
    assert re.findall(identifying, " ".join(reports.texts)) == []


def test_the_opening_statements_hold_what_the_first_lessons_need():
    statements = core.load_sample("statements")
    assert "no_pneumothorax" in core.analyze(statements, negation=True).terms
    counts = core.analyze(statements, "plain").frame("count")
    assert counts.loc["Doc1", "nodule"] == 2
    assert counts["right"].all()
    assert core.analyze(statements, "primer").frame("count")["nodul"].sum() == 3


def test_our_samples_say_what_they_are():
    assert all(
        "synthetic, model-written" in samples.sample_titles()[key] for key in samples._SYNTHETIC
    )


def test_one_file_in_the_folder_is_a_new_sample(tmp_path, monkeypatch):
    (tmp_path / "knee_cases.csv").write_text("label,text\ntear,Torn meniscus.\nfine,Normal knee.\n")
    monkeypatch.setattr(samples, "FOLDER", tmp_path)
    assert samples.sample_titles() == {"knee_cases": "Knee cases"}
    assert core.load_sample("knee_cases").labels == ["tear", "fine"]

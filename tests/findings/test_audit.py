import io
from dataclasses import replace

import numpy as np
import pytest
from python_calamine import CalamineWorkbook

import core
from core import Corpus, Finding
from core.corpus.accounts import account_for_methods
from core.corpus.contents import Source
from core.corpus.documents import as_corpus
from core.corpus.uploads import Uploads
from core.export.findings import audit_workbook
from core.findings.accuracy import codes_in, likely_yes
from core.findings.audit import Audit, Reference
from core.findings.counting import as_cells
from core.findings.finder import Finder
from core.findings.groups import group, prevalence_by, usual_column
from core.findings.judging import Register
from core.findings.labelling import label_caution, labelled_by
from core.findings.methods import methods
from core.findings.proportions import Share, percent
from core.findings.suggestions import from_spelling, from_vectors
from core.findings.survey import Survey
from core.limits import current_limits

NAME = "pneumothorax"
CHOSEN = Audit(chosen=(NAME,))
CORPUS = Corpus(
    ["Pneumothorax.", "No pneumothorax.", "Air in the apex.", "Air in the apex.", "Large PTX."],
    list("ABCDE"),
    {"truth": ["1", "0", "Yes", "", "0"], "age": ["70", "007", "=1+1", "5", "5"]},
)


def survey(corpus, audit=CHOSEN):
    return Survey(Finder(corpus), Register(corpus), audit)


def judged(corpus, row, status, audit=CHOSEN):
    return Register(corpus).judge(audit, NAME, row, status)


def statuses(corpus, audit):
    return as_cells(survey(corpus, audit).tallies[NAME].statuses)


def test_the_answer_is_a_sentence_with_wilsons_interval():
    assert Share(278, 3826).describe() == "278 of 3,826 reports (7.3%, 95% interval 6.5 to 8.1)"
    # Newcombe's worked example (Statistics in Medicine, 1998).
    estimate = Share(81, 263).estimate
    assert (estimate.low, estimate.high) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert [percent(share) for share in (0, 1e-5, 0.99999, 1)] == [
        "0.0",
        "0.001",
        "99.999",
        "100.0",
    ]


def test_the_commonest_findings_are_chosen_until_the_user_chooses():
    corpus = as_corpus(["Atelectasis. No pneumonia.", "Atelectasis and ascites.", "Scoliosis."])
    names = survey(corpus, Audit()).names
    assert (names[0], names[-1]) == ("atelectasis", "pneumonia")


def test_a_correction_stays_with_its_report_as_rows_come_and_go():
    audit = judged(CORPUS, 3, "present")
    assert statuses(CORPUS, audit) == ["present", "absent", "", "present", "present"]
    assert statuses(CORPUS.select([3, 2, 1]), audit) == ["present", "", "absent"]
    without = CORPUS.select([1, 2])
    assert statuses(without, audit) == ["absent", ""]
    assert "1 earlier reading went unused" in methods(survey(without, audit))


def test_a_correction_follows_its_text_when_row_numbers_shift():
    audit = judged(as_corpus(["Clear.", "Air in the apex."]), 1, "uncertain")
    shifted = as_corpus(["New.", "Clear.", "Air in the apex."])
    assert statuses(shifted, audit) == ["", "", "uncertain"]
    assert judged(shifted, 2, None, audit).judgements == ()


def test_a_correction_survives_a_change_of_definition():
    audit = judged(CORPUS, 0, "absent").defining(Finding(NAME, ["pneumothorax", "air ... apex"]))
    assert statuses(CORPUS, audit) == ["absent", "absent", "present", "present", ""]
    assert statuses(CORPUS, audit.without(NAME)) == ["absent", "absent", "", "", "present"]


def test_a_typed_name_is_a_known_finding_or_a_new_one():
    audit = CHOSEN.choosing(["Pulmonary Oedema", " chest  drain", "Chest drain", ""])
    assert audit.chosen == ("pulmonary edema", "chest drain")
    assert audit.definitions == (Finding("chest drain", ["chest drain"]),)


def test_the_rules_are_compared_with_a_column_before_correction():
    yes = likely_yes(codes_in(CORPUS.columns["truth"]), NAME)
    audit = judged(CORPUS, 2, "present").referring(NAME, Reference(NAME, "truth", yes))
    found = survey(CORPUS, audit).agreement(NAME)
    rows = found.found.tolist(), found.missed.tolist(), found.false_alarms.tolist()
    assert (rows, found.blank) == (([0], [2], [4]), 1)
    assert found.sensitivity == found.predictive_value == Share(1, 2)


def test_a_cell_may_list_codes():
    assert likely_yes(codes_in(["Mass;Pneumothorax/left", "normal"]), NAME) == (
        "pneumothorax/left",
    )


def reviewed(corpus, truth, count):
    found = survey(corpus)
    for _ in range(count):
        row = found.review(NAME).next_row
        status = "present" if truth[row] else "absent"
        found = replace(found, audit=found.register.judge(found.audit, NAME, row, status))
    return found.review(NAME)


def test_a_review_of_everything_gives_the_exact_figures():
    review = reviewed(CORPUS, [1, 0, 1, 1, 0], 5)
    assert review.next_row is None
    assert review.predictive_value == Share(1, 2)
    assert review.sensitivity.value == pytest.approx(1 / 3)


def test_a_sample_is_random_whatever_the_order_of_the_file():
    kinds = ["Pneumothorax"] * 300 + ["Clear"] * 1700
    truth = np.repeat([1, 0, 1, 0], [240, 60, 240, 1460])
    review = reviewed(as_corpus([f"{kind} {n}." for n, kind in enumerate(kinds)]), truth, 160)
    assert review.called.read.total == review.others.read.total == 80
    precision, sensitivity = review.predictive_value.estimate, review.sensitivity
    assert precision.low < 0.8 < precision.high
    assert 0.25 < sensitivity.low < 0.5 < sensitivity.high < 0.75


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["CT", "ct", "MR", ""], ["CT", "MR", "(blank)"]),
        (["10", "9", "9"], ["9", "10"]),
        ([*map(str, range(18, 50)), "?"], ["15 to <20", "20 to <25"]),
        (["2024-02-01", "2024-01-31 10:00", "2024-01-02"], ["2024-01", "2024-02"]),
        (["03/04/2024", "1 Jan 2023"], ["2023", "2024"]),
        ([""], ["(blank)"]),
    ],
)
def test_any_column_makes_groups_that_hold_every_report(values, expected):
    tally = survey(as_corpus(["Pneumothorax."] * len(values))).tallies[NAME]
    rows = prevalence_by(tally, group(values))
    assert [row.group for row in rows][: len(expected)] == expected
    assert sum(row.present.count for row in rows) == len(values)


def test_a_report_counts_under_each_label_in_its_cell():
    problems = ["Mass;Air", "Air", "Air;air.", "Mass", "", "Air;Mass"]
    corpus = as_corpus(["Pneumothorax."] * 3 + ["Clear."] * 3)
    rows = prevalence_by(survey(corpus).tallies[NAME], group(problems))
    assert [(row.group, row.present.count, row.present.total) for row in rows] == [
        ("Air", 3, 4),
        ("Mass", 1, 3),
        ("(blank)", 0, 1),
    ]
    assert group(problems).overlap
    columns = {"comparison": list("abcdab"), "problems": problems}
    assert usual_column(replace(corpus, columns=columns)) == "problems"


def test_many_values_are_gathered():
    groups = group([f"P{n}" for n in range(100)])
    assert (groups.codes == groups.names.index("(all others)")).sum() == 85


def test_a_finding_becomes_a_label_with_a_caution():
    tally = survey(CORPUS, judged(CORPUS, 2, "uncertain")).tallies[NAME]
    corpus = labelled_by(CORPUS, tally)
    assert corpus.labels == ["present", "not present", "", "not present", "present"]
    assert label_caution(corpus.label_column)
    assert not label_caution("truth")


def test_a_suggestion_adds_as_many_reports_as_it_says():
    texts = ["Pneumothorax.", "Pnuemothorax.", "Left pnuemothorax.", "No pneumotorax."]
    found = survey(as_corpus(texts))
    tally = found.tallies[NAME]
    [suggestion] = from_spelling(found.finder, tally)
    assert (suggestion.wording, suggestion.added) == ("pnuemothorax", 2)
    assert found.finder.try_out(suggestion.taken(tally.finding)).share().count == 3


def test_word_vectors_suggest_a_synonym():
    analysis = core.analyze(core.load_sample("reports"), "primer")
    vectors = core.train_vectors(analysis, training=core.Training(epochs=3))
    finder = Finder(analysis.corpus)
    tally = finder.tally(Finding("mass", ["mass"]))
    suggestions = from_vectors(finder, tally, vectors, analysis.tokens)
    assert "lesion" in [each.wording for each in suggestions]
    for each in suggestions:
        more = finder.try_out(each.taken(tally.finding)).share().count - tally.share().count
        assert more == each.added


def sheets(export):
    book = CalamineWorkbook.from_filelike(io.BytesIO(export.data()))
    return {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python()
        for name in book.sheet_names
    }


def test_the_workbook_has_every_report_and_says_what_was_done():
    audit = judged(CORPUS, 0, "present", judged(CORPUS, 2, "present"))
    book = sheets(audit_workbook(survey(CORPUS, audit), ["Skipped 1 row with no text: 7."]))
    parts = [f"{NAME}: {part}" for part in ("status", "sentence", "review")]
    assert book["Reports"][:4] == [
        ["document", "truth", "age", "text", *parts],
        ["A", 1, 70, "Pneumothorax.", "present", "Pneumothorax.", "confirmed"],
        ["B", 0, "007", "No pneumothorax.", "absent", "No pneumothorax.", ""],
        ["C", "Yes", "=1+1", "Air in the apex.", "present", "", "corrected from not mentioned"],
    ]
    assert book["Summary"][1][:7] == [NAME, 5, 3, 0, 1, 1, 60]
    assert "PTX" in book["Definitions"][1][2]
    told = book["Methods"][1][0]
    assert "Skipped 1 row with no text: 7." in told
    assert "read 2 reports and corrected 1" in told


def test_the_methods_name_the_file_and_every_skipped_row():
    table = "id,report\n1,The lungs are clear.\n" + "".join(f"{n},\n" for n in range(2, 10))
    uploads = Uploads.of(core.load_sample("statements"))
    uploads = uploads.add([Source("audit.csv", table.encode())], current_limits())
    told = methods(survey(uploads.corpus), account_for_methods(uploads.files))
    assert told.startswith("Read 1 document from “audit.csv”.")
    assert "3, 4, 5, 6, 7, 8, 9 and 10" in told
    assert told.count("3, 4, 5") == 1


def test_the_workbook_keeps_text_columns_apart(tmp_path):
    file = tmp_path / "reports.csv"
    file.write_text("uid,findings,impression\n007,Tiny pneumothorax.,See above.\n8,,Normal.\n")
    corpus = core.read_documents(file, text_columns=("findings", "impression"), id_column="uid")
    book = sheets(audit_workbook(survey(corpus)))
    assert [row[:3] for row in book["Reports"]] == [
        r.split(",") for r in file.read_text().splitlines()
    ]
    assert "Nothing was corrected or checked" in book["Methods"][1][0]

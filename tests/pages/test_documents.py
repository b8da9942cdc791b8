import io

import pytest
import xlsxwriter

TABLE = b"""accession,history,report,label
001,Cough,FINDINGS: Clear lungs. IMPRESSION: Normal.,a
002,Fever,FINDINGS: Effusion.,b
003,Pain,FINDINGS: Effusion.,b
004,Fall,,a
"""


def upload(app, name, data):
    app.file_uploader(key="uploaded-files").set_value([(name, data, "text/plain")]).run()
    assert not app.exception


def corpus(app):
    assert not app.exception
    return app.session_state["visitor"].desk.corpus


@pytest.fixture
def app(open_page):
    app = open_page("documents")
    upload(app, "export.csv", TABLE)
    return app


def test_an_upload_is_used_and_accounted_for(app):
    assert (corpus(app).ids, corpus(app).labels) == (["001", "002", "003"], ["a", "b", "b"])
    assert "Skipped 1 row with no text (row 5)" in app.success[0].value
    assert "Kept 1 duplicate" in app.success[0].value
    assert list(app.dataframe[-1].value["id"]) == ["001", "002", "003"]


def test_columns_can_be_changed_even_after_a_visit_elsewhere(app):
    app.switch_page("pages/matrices.py").run().switch_page("pages/documents.py").run()
    app.multiselect(key="reading-text_columns").set_value([]).run()
    assert app.multiselect(key="reading-text_columns").value == []
    assert len(corpus(app)) == 3
    app.multiselect(key="reading-text_columns").set_value(["history", "report"]).run()
    app.selectbox(key="reading-id_column").set_value("").run()
    assert corpus(app).texts[1:] == [
        "Fever\n\nFINDINGS: Effusion.",
        "Pain\n\nFINDINGS: Effusion.",
        "Fall",
    ]
    assert corpus(app).ids[0] == "Doc1"


def test_duplicates_go_and_come_back(app):
    app.toggle(key="reading-duplicates").set_value(True).run()
    assert corpus(app).ids == ["001", "002"]
    app.toggle(key="reading-duplicates").set_value(False).run()
    assert len(corpus(app)) == 3


def test_pasted_duplicates_can_be_removed(open_page):
    app = open_page("documents", "Mass.\nCyst.\nMass.")
    app.button(key="remove-duplicates").click().run()
    assert corpus(app).texts == ["Mass.", "Cyst."]


def test_sections_reach_the_matrix(app):
    app.pills(key="own-sections").set_value(["impression"]).run()
    assert "2 have no impression section" in app.warning[0].value
    assert list(app.session_state["visitor"].desk.analysis().terms) == ["normal"]


def test_a_file_that_fails_leaves_the_corpus(app):
    before = corpus(app)
    upload(app, "picture.csv", b"\x89PNG\r\n\x1a\n")
    assert "a picture" in app.error[0].value
    assert corpus(app) is before


def test_another_sheet(app):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.add_worksheet("May").write_column(0, 0, ["report", "Small left effusion."])
        book.add_worksheet("June").write_column(0, 0, ["note", "Mass."])
    upload(app, "export.xlsx", file.getvalue())
    app.multiselect(key="reading-text_columns").set_value(["report"]).run()
    app.selectbox(key="reading-sheet").set_value("June").run()
    assert corpus(app).texts == ["Mass."]


def test_a_text_file_can_be_split_another_way(app):
    upload(app, "notes.txt", b"Mass.\nCyst.")
    assert len(corpus(app)) == 2
    app.selectbox(key="reading-split").set_value("none").run()
    assert corpus(app).texts == ["Mass.\nCyst."]


def test_a_sample_replaces_the_upload_and_says_what_it_is(app):
    button = app.button(key="sample-statements")
    assert "synthetic" in button.label
    button.click().run()
    assert corpus(app).sample == "statements"
    assert not app.success

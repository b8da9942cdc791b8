import pytest

from benchmarks.files import workbook, zipped

TABLE = b"""accession,history,report,label
001,Cough,FINDINGS: Clear lungs. IMPRESSION: Normal.,a;b
002,Fever,FINDINGS: Effusion.,b
003,Pain,FINDINGS: Effusion.,b
004,Fall,,a
"""
PICTURE = b"\x89PNG\r\n\x1a\n"


def upload(app, **files):
    named = [(name.replace("_", "."), data, "text/plain") for name, data in files.items()]
    app.file_uploader[0].set_value(named).run()
    assert not app.exception


def desk(app):
    assert not app.exception
    return app.session_state["visitor"].desk


def key(app, control, name="export.csv"):
    return f"own-{control}-{next(f.key for f in desk(app).uploads.files if f.name == name)}"


def shown(app):
    return " ".join(each.value for each in (*app.caption, *app.error))


@pytest.fixture
def app(open_page):
    app = open_page("documents")
    upload(app, export_csv=TABLE)
    return app


def test_an_upload_is_used_and_accounted_for(app):
    assert desk(app).corpus.ids == list(app.dataframe[-1].value["id"]) == ["001", "002", "003"]
    assert "Skipped 1 row with no text (row 5)" in shown(app)


def test_choices_outlast_a_visit_elsewhere_and_other_files(app):
    app.multiselect(key=key(app, "text_columns")).set_value([]).run()
    assert app.multiselect(key=key(app, "text_columns")).value == []
    app.multiselect(key=key(app, "text_columns")).set_value(["history"]).run()
    app.selectbox(key=key(app, "id_column")).set_value("").run()
    app.switch_page("pages/matrices.py").run().switch_page("pages/documents.py").run()
    upload(app, more_txt=b"Mass.", bad_csv=PICTURE)
    app.button(key=key(app, "remove", "bad.csv")).click().run()
    assert desk(app).corpus.texts == ["Cough", "Fever", "Pain", "Fall", "Mass."]
    assert desk(app).corpus.ids[0] == "Doc1"
    assert not app.error


def test_good_files_are_read_and_each_bad_one_stays_named(open_page):
    app = open_page("documents")
    upload(app, a_csv=PICTURE, export_csv=TABLE, b_pdf=b"Denied")
    app.button(key="remove-duplicates").click().run()
    assert desk(app).corpus.ids == ["001", "002"]
    assert ["picture" in app.error[0].value, "not a PDF" in app.error[1].value] == [True, True]
    app.button(key=key(app, "restore")).click().run()
    assert len(desk(app).corpus) == 3


def test_removing_the_last_file_brings_back_the_sample_and_can_be_undone(app):
    before = desk(app).corpus
    app.button(key=key(app, "remove")).click().run()
    assert desk(app).corpus.sample == "statements"
    desk(app).undo()
    assert desk(app).corpus is before


def test_pasted_duplicates_can_be_removed(open_page):
    app = open_page("documents", "Mass.\nCyst.\nMass.")
    app.button(key="remove-duplicates").click().run()
    assert desk(app).corpus.texts == ["Mass.", "Cyst."]


def test_a_pasted_table_has_the_choices_of_a_file(open_page):
    app = open_page("documents", TABLE.decode())
    app.selectbox(key=key(app, "label_column", "Pasted table")).set_value("history").run()
    assert desk(app).corpus.labels == ["Cough", "Fever", "Pain"]
    app.selectbox(key="own-split-documents").set_value("lines").run()
    assert len(desk(app).corpus) == 5


def test_sections_reach_the_matrix(app):
    app.pills(key="own-sections").set_value(["impression"]).run()
    assert "2 have no impression section" in app.warning[0].value
    assert list(desk(app).analysis().terms) == ["normal"]


def test_labels_can_be_split(app):
    app.multiselect(key="own-split-labels").set_value(["label"]).run()
    assert desk(app).corpus.columns["label: a"] == ["yes", "no", "no"]


def test_another_sheet_and_header_row(app):
    may, june = [["report"], ["Small left effusion."]], [["note"], ["Mass."]]
    upload(app, a_xlsx=workbook(May=may, June=june))
    app.multiselect(key=key(app, "text_columns", "a.xlsx")).set_value(["report"]).run()
    app.selectbox(key=key(app, "sheet", "a.xlsx")).set_value("June").run()
    assert desk(app).corpus.texts[3:] == ["Mass."]
    app.selectbox(key=key(app, "header", "a.xlsx")).set_value(0).run()
    assert desk(app).corpus.texts[3:] == ["note", "Mass."]


def test_a_text_file_can_be_split_another_way_and_keep_its_markup(app):
    upload(app, a_txt=b"Mass.\n<p>Cyst.</p>")
    assert desk(app).corpus.texts[3:] == ["Mass.", "Cyst."]
    app.selectbox(key=key(app, "split", "a.txt")).set_value("none").run()
    app.toggle(key=key(app, "markup", "a.txt")).set_value(False).run()
    assert desk(app).corpus.texts[3:] == ["Mass.\n<p>Cyst.</p>"]


def test_a_zip_file_is_one_entry(app):
    upload(app, all_zip=zipped({"a.txt": b"Mass.", "b.txt": b"Cyst.", "c.png": PICTURE}))
    assert len(desk(app).corpus) == 5
    assert "c.png" in app.error[0].value
    app.button(key=key(app, "remove", "a.txt")).click().run()
    assert len(desk(app).corpus) == 3


def test_a_sample_replaces_the_upload_and_says_what_it_is(app):
    button = app.button(key="sample-statements")
    assert "synthetic" in button.label
    button.click().run()
    assert desk(app).corpus.sample == "statements"
    assert "Skipped" not in shown(app)

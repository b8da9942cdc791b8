import json

import pytest
from sklearn.feature_extraction import FeatureHasher


def shown(app):
    return " ".join(element.proto.body for element in app.get("html"))


def test_it_opens_on_four_heatmaps_of_three_statements(open_page):
    app = open_page()
    assert len(app.get("plotly_chart")) == 4
    assert len(app.text_area[0].value.splitlines()) == 3


def test_a_cell_chosen_by_keyboard_shows_its_working_and_its_word(open_page, shared_data):
    app = open_page(text=(shared_data / "primer" / "statements.txt").read_text())
    app.button_group(key="own-recipe").set_value("primer").run()
    app.selectbox(key="own-cell-document").set_value("Doc2").run()
    app.selectbox(key="own-cell-term").set_value("tube").run()
    for part in ("2 / 8 = <b>0.25<", "(3 / 1) = <b>0.4771<", "<b>0.1193<", "<mark>tube</mark>"):
        assert part in shown(app)


def test_a_zero_says_why(open_page):
    app = open_page(text="lung nodule\nlung mass")
    app.selectbox(key="own-cell-term").set_value("lung").run()
    assert "in every document" in shown(app)


def test_one_document_is_explained_and_can_be_split(open_page):
    app = open_page(text="Small effusion. Large heart.")
    assert "all TF-IDF is 0" in app.info[0].value
    next(
        button for button in app.button if "sentences" in button.label and "Split" in button.label
    ).click().run()
    assert app.session_state["visitor"].desk.corpus.texts == ["Small effusion.", "Large heart."]


def test_a_lost_negation_is_pointed_out_and_mended_in_one_click(open_page):
    app = open_page(text="No pneumothorax.\nPneumothorax.")
    app.button_group(key="own-recipe").set_value("primer").run()
    assert "removes “no”" in app.warning[0].value
    assert "Doc1 and Doc2 differ, but get identical rows" in app.warning[0].value
    next(button for button in app.button if "clinical" in button.label).click().run()
    assert not app.warning


@pytest.mark.parametrize(
    ("text", "cause"), [("", "at least one document"), ("the\nof", "stop-word")]
)
def test_odd_input_gets_a_sentence(open_page, text, cause):
    assert cause in open_page(text=text).warning[0].value


def test_a_paste_past_the_limit_is_refused_and_the_corpus_stays(open_page, monkeypatch):
    monkeypatch.setenv("TEXTLIGHTBOX_MAX_DOCUMENTS", "5")
    app = open_page(text="Nodule.\n" * 6)
    assert "limit of 5 documents" in app.error[0].value
    assert len(app.session_state["visitor"].desk.corpus) == 3


def test_a_shared_server_says_where_text_goes(open_page):
    assert any("goes to a server" in caption.value for caption in open_page().caption)


def test_a_large_corpus_is_a_labelled_slice_that_can_be_paged_and_searched(open_page):
    app = open_page(text="\n".join(f"Nodule number{n} size{n % 7}." for n in range(100)))
    app.selectbox(key="own-grouping").set_value("Each document").run()
    app.number_input(key="own-page").set_value(13).run()
    assert any("documents 97 to 100 of 100" in caption.value for caption in app.caption)
    app.text_input(key="own-search").set_value("number42").run()
    assert app.selectbox(key="own-cell-document").options == ["Doc43"]


def test_no_step_runs_again_unless_its_inputs_changed(open_page):
    app = open_page()
    desk = app.session_state["visitor"].desk
    first = desk.analysis()
    app.button_group(key="own-formula").set_value("sklearn").run()
    assert desk.analysis() is not first
    assert desk.analysis().counts is first.counts
    app.toggle(key="own-recipe-negation").set_value(True).run()
    assert "no_pneumothorax" in desk.analysis().terms
    assert desk.tokens().scan is first.tokens.scan


def test_a_pin_shows_what_an_edit_changed(open_page):
    app = open_page(text="Lung nodule.\nLiver cyst.")
    next(button for button in app.button if button.label == "Pin").click().run()
    app.text_area[0].set_value("Lung mass.\nLiver cyst.").run()
    assert [text.value for text in app.text] == ["Doc1", "mass", "nodule"]
    assert len(app.get("plotly_chart")) == 5


def test_splitting_one_report_keeps_its_other_sections(open_page):
    app = open_page(text="FINDINGS: Small effusion. Large mass.\nIMPRESSION: Cancer.")
    desk = app.session_state["visitor"].desk
    desk.change("sections", ("findings",))
    next(button for button in app.run().button if "Split" in button.label).click().run()
    assert "cancer" in desk.analysis().terms


@pytest.mark.parametrize("page", ["compare", "terms", "word_vectors", "language_models", "share"])
def test_documents_whose_weights_are_all_zero_open_on_every_page(open_page, page):
    assert open_page(page, "Small left effusion.\nsmall left effusion").title


def press(app, label):
    return next(button for button in app.button if button.label == label).click().run()


def drawn(app, at=0):
    figure = json.loads(app.get("plotly_chart")[at].proto.spec)
    axes = [figure["layout"][axis]["ticktext"] for axis in ("yaxis", "xaxis")]
    return *axes, figure["data"][0]["z"]


def test_after_a_pin_only_the_deleted_statement_has_changed(open_page):
    app = press(open_page(text="Lung nodule.\nLiver cyst.\nRib fracture."), "Pin")
    app.text_area[0].set_value("Liver cyst.\nRib fracture.").run()
    assert drawn(app) == (["lung", "nodule"], ["Doc1", "Doc2", "was Doc1"], [[0, 0, -1]] * 2)
    assert "**1 document removed**" in [part.value for part in app.markdown]


def test_a_search_for_a_stop_word_says_so_and_brings_it_back(open_page):
    app = open_page(text="Nodule with a cyst.\nLiver.")
    app.text_input(key="own-search").set_value("with").run()
    assert "stop list" in app.info[0].value
    assert len(app.get("plotly_chart")) == 4
    assert drawn(press(app, "Keep it"))[0] == ["with"]
    assert not app.info


def test_a_search_that_is_hidden_for_presenting_does_not_filter(open_page):
    app = open_page(text="Lung nodule.\nLiver cyst.")
    app.text_input(key="own-search").set_value("cyst").run()
    next(toggle for toggle in app.toggle if "Presentation" in toggle.label).set_value(True).run()
    assert len(drawn(app)[0]) == 4


def test_the_sklearn_formula_shows_the_working_of_its_divisor(open_page):
    app = open_page(text="lung nodule\nlung mass")
    app.button_group(key="own-formula").set_value("sklearn").run()
    assert "√(1.4055² + 1²) = <b>1.7249<" in shown(app)
    assert "1 × 1.4055 / 1.7249 = <b>0.8148<" in shown(app)


def test_a_large_corpus_opens_on_its_groups_and_each_can_be_opened_by_keyboard(open_page):
    app = open_page(text="\n".join(["liver cyst"] * 30 + ["lung nodule"] * 20))
    assert drawn(app)[1:] == (["cyst, liver", "lung, nodule"], [[1, 0], [1, 0], [0, 1], [0, 1]])
    app.selectbox(key="own-cell-group").set_value("lung, nodule").run()
    app.selectbox(key="own-cell-term").set_value("nodule").run()
    assert "20 / 20 = <b>1<" in shown(app)
    assert drawn(press(app, "Its documents"))[1] == [f"Doc{n}" for n in range(31, 39)]
    assert "<mark>nodule</mark>" in shown(app)
    app.text_input(key="own-search").set_value("cyst").run()  # which this group lacks
    assert drawn(app)[::2] == (["cyst"], [[0] * 8])
    assert drawn(press(app, "All groups"))[2] == [[1, 0]]


def hashing(open_page, text, buckets):
    app = open_page(text=text)
    app.button_group(key="own-view").set_value("Hashing").run()
    return app.selectbox(key="own-buckets").set_value(buckets).run()


def test_a_typed_word_goes_through_the_recipe_to_its_bucket(open_page):
    app = hashing(open_page, "lung nodule", 1024)
    app.text_input(key="own-hash-term").set_value("Effusions").run()
    [bucket] = FeatureHasher(1024, input_type="string").transform([["effusion"]]).indices
    assert f"mod 1,024 = <b>{bucket:,}</b>" in shown(app)
    assert any("still has a bucket" in caption.value for caption in app.caption)


@pytest.mark.parametrize(("documents", "buckets"), [(1, 2), (39, 64)])
def test_hashing_says_when_it_is_a_slice(open_page, documents, buckets):
    app = hashing(open_page, "\n".join(f"<b>x</b> nodule{n}" for n in range(documents)), buckets)
    assert "<b>x</b>" not in shown(app)
    assert any("A slice" in caption.value for caption in app.caption) == (documents > 1)

import pytest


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
    assert [text.value for text in app.text] == ["mass", "nodule"]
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

import json

import pytest

import core
from core.figures.vectors import map_figure
from core.vectors.maps import map_words
from core.vectors.options import Source
from ui.state.view import Choice

VIEWS = ["Map", "Directions", "The numbers", "How it learns"]


def said(app):
    return " ".join(each.value for each in [*app.warning, *app.info, *app.caption, *app.markdown])


def test_three_statements_open_on_a_map_with_neighbours_and_a_verdict(open_page):
    app = open_page("word_vectors")
    assert len(app.get("plotly_chart")) == 1
    assert len(app.dataframe[0].value) == 10
    assert not app.warning
    for phrase in ("survive another seed", "synthetic, model-written", "centred"):
        assert phrase in said(app)


def test_the_box_finds_a_word_or_says_why_not(open_page):
    app = open_page("word_vectors")
    app.text_input(key="own-vectors-word").set_value("Livers").run()
    assert "spleen" in app.dataframe[0].value["neighbour"].tolist()
    assert "spleen" in app.get("plotly_chart")[0].proto.spec
    app.text_input(key="own-vectors-word").set_value("efusion").run()
    assert "effusion" in app.warning[0].value
    assert not app.dataframe


def test_a_list_is_mapped_and_pca_does_not_train_again(open_page):
    app = open_page("word_vectors")
    shelf = app.session_state["visitor"].desk.cache._results["vectors"]
    app.text_input(key="own-vectors-mapped").set_value("femur, tibia, liver, qqq").run()
    app.button_group(key="own-training-projection").set_value("pca").run()
    assert "qqq" in said(app)
    assert "of the variance" in said(app)
    assert "tibia" in app.get("plotly_chart")[0].proto.spec
    assert app.session_state["visitor"].desk.cache._results["vectors"] is shelf


@pytest.mark.parametrize(
    ("text", "alone"),
    [
        (None, False),
        ("lung", True),
        ("small effusion\nlarge effusion", True),
        ("a1 b2 c3 d4", True),
    ],
)
def test_every_view_shows_a_result_or_a_sentence(open_page, text, alone):
    app = open_page("word_vectors", text)
    if alone:
        app.button_group(key="own-vector-source").set_value(Source.DOCUMENTS).run()
    for view in VIEWS:
        app.session_state["visitor"].desk.view[Choice("vectors-view", "")] = view
        app.run()
        assert not app.exception, view
        assert app.get("plotly_chart") or app.info
        assert ("Too little text" in said(app)) == alone


def test_the_searched_word_and_its_map_outlast_the_cache(open_page):
    app = open_page("word_vectors")
    for word in "femur", "effusion":
        app.text_input(key="own-vectors-word").set_value(word).run()
    drawn = app.get("plotly_chart")[0].proto.spec
    app.session_state["visitor"].drop_results()
    assert "femur" in drawn
    assert app.run().get("plotly_chart")[0].proto.spec == drawn


def test_the_page_draws_the_map_that_python_and_the_report_get(open_page):
    app = open_page("word_vectors")
    words = core.train_vectors(core.analyze(core.load_sample("statements")))
    expected = json.loads(map_figure(words, map_words(words), 14).to_json())["data"]
    drawn = json.loads(app.get("plotly_chart")[0].proto.spec)["data"]
    dots = [
        next(trace for trace in traces if "customdata" in trace) for traces in (drawn, expected)
    ]
    for part in "x", "y", "hovertext":
        assert dots[0][part] == dots[1][part]
    assert dots[0]["marker"]["color"] == dots[1]["marker"]["color"]


def test_other_text_is_noise_and_the_reports_are_one_click_away(open_page):
    app = open_page("word_vectors", "The fire closed the road.\nCrews saved the town.")
    assert "this map is noise" in said(app)
    app.button_group(key="own-vector-source").set_value(Source.REPORTS).run()
    assert "about radiology" in said(app)
    assert "steady" not in said(app)


def test_other_text_is_offered_the_models_vectors(open_page, language_model):
    app = open_page("word_vectors", "The fire closed the road.\nCrews saved the town.")
    app.button(key="own-use-model").click().run()
    for view in VIEWS:
        app.session_state["visitor"].desk.view[Choice("vectors-view", "")] = view
        assert not app.run().exception
        assert not app.warning
        assert "came from the language model" in said(app)


def test_text_without_words_gets_a_sentence(open_page):
    assert "stop words" in open_page("word_vectors", "the\nof").warning[0].value

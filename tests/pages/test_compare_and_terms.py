import pytest

import core
from ui.state.view import Choice

QUESTIONS = {
    "compare": ["Similarity", "Search", "Near-duplicates", "Map"],
    "terms": ["Frequencies", "Concordance", "Distinctive terms"],
}
MARKUP = "<b>x</b> ![a](a.png) $x$ 1*2*3 =1+1"


@pytest.fixture
def ask(open_page):
    def run(page, question, corpus, **choices):
        app = open_page()
        desk = app.session_state["visitor"].desk
        desk.open(
            "test", corpus if isinstance(corpus, core.Corpus) else core.analyze(corpus).corpus
        )
        desk.view[Choice(f"{page}-view", "")] = question
        for name, value in ({"compare-vectors": False} | choices).items():
            desk.view[Choice(name, None)] = value
        app.switch_page(f"pages/{page}.py").run()
        assert not app.exception
        return app

    return run


def shown(app):
    return " ".join(element.proto.body for element in app.main.get("html"))


@pytest.mark.parametrize("page", QUESTIONS)
@pytest.mark.parametrize(
    "texts",
    [["effusion"], ["lung", "lung"], ["the", "lung mass", ""], [MARKUP, f"{MARKUP} y", "z"]],
)
def test_every_view_copes_with_awkward_documents(ask, page, texts):
    labels = {MARKUP: [MARKUP, "b", "b"][: len(texts)]}
    app = ask(page, None, core.Corpus(texts, [MARKUP] * len(texts), labels, MARKUP))
    for question in QUESTIONS[page]:
        app.session_state["visitor"].desk.view[Choice(f"{page}-view", "")] = question
        assert not app.run().exception
        assert "<b>x</b> !" not in shown(app)


def test_the_closest_pair_opens_and_another_can_be_chosen(ask):
    app = ask("compare", "Similarity", ["renal stone", "lung mass", "lung nodule"])
    assert "<mark>lung</mark> nodule" in shown(app)
    app.selectbox(key="own-pair-0").select("Doc1").run()
    assert any("share no term" in caption.value for caption in app.caption)


def test_vector_measures_explain_themselves(ask):
    switches = {"compare-vectors": True, "compare-doc2vec": True}
    app = ask("compare", "Similarity", ["kidney stone", "renal calculus", "the"], **switches)
    assert len(app.get("plotly_chart")) == 7
    app.selectbox(key="own-pair-measure").set_value("vectors").run()
    assert "<th>renal</th>" in shown(app)
    app.selectbox(key="own-pair-measure").set_value("doc2vec").run()
    assert any("too few to trust" in caption.value for caption in app.caption)


def test_a_return_to_the_page_recomputes_nothing(ask):
    app = ask("compare", "Map", core.load_sample("impressions"))
    results = dict(app.session_state["visitor"].desk.cache._results)
    app.switch_page("pages/terms.py").run().switch_page("pages/compare.py").run()
    assert all(
        app.session_state["visitor"].desk.cache._results[step] is results[step] for step in results
    )


def test_search_names_unknown_words(ask):
    app = ask("compare", "Search", ["renal stone", "lung mass"])
    app.text_input(key="own-search-statement").set_value("Zebras and stones").run()
    assert "Zebras" in app.info[0].value
    assert "renal <mark>stone</mark>" in shown(app)


def test_search_follows_assertions_until_that_is_switched_off(ask):
    app = ask("compare", "Search", ["No stone.", "Large heart, small renal stone.", "Cyst."])
    app.text_input(key="own-search-statement").set_value("stone").run()
    assert shown(app).index("Doc2") < shown(app).index("Doc1")
    app.toggle(key="own-search-assertions").set_value(False).run()
    assert shown(app).index("Doc1") < shown(app).index("Doc2")


def test_near_duplicates_mark_the_difference(ask):
    text = "acute left lower lobe pneumonia today"
    assert "<mark>No</mark> acute" in shown(ask("compare", "Near-duplicates", [text, f"No {text}"]))


def test_a_term_leads_to_its_sentences(ask):
    app = ask("terms", "Frequencies", ["No effusion.", "Small effusions."])
    app.button(key="see-frequency-term").click().run()
    assert "<b>present in 1 of 2 documents</b>, uncertain in 0 and absent in 1." in shown(app)
    app.text_input(key="own-concordance").set_value("efusion").run()
    assert "Close spellings" in app.warning[0].value

import re

import pytest

import core
from core.corpus.documents import numbered_ids
from core.limits import Limits, current_limits
from ui.classify.reasons import STATEMENT
from ui.state.view import Choice

QUESTIONS = ["Scores", "Mistakes", "Strongest terms", "Negation and pairs", "Try a statement"]
MARKUP = "<b>x</b> ![a](a.png) $x$"


def shown(app):
    parts = [*app.markdown, *app.caption, *app.info, *app.warning]
    return " ".join([part.value for part in parts] + [part.proto.body for part in app.get("html")])


def press(app, label):
    next(button for button in app.button if button.label.startswith(label)).click().run()
    assert not app.exception


def ask(app, question):
    app.session_state["visitor"].desk.view[Choice("classify-view", "")] = question
    assert not app.run().exception
    return shown(app)


@pytest.fixture
def classify(open_page):
    def run(labels, label_column="label"):
        texts = [f"{'clear' if at % 2 else 'mass'} lung case{at}" for at in range(len(labels))]
        app = open_page("classify")
        corpus = core.Corpus(texts, numbered_ids(len(texts)), {"label": labels}, label_column)
        app.session_state["visitor"].desk.open("test", corpus)
        assert not app.run().exception
        return app

    return run


def test_the_built_in_reports_leave_the_visitors_documents_alone(open_page):
    app = open_page("classify", "my first note\nmy second note")
    assert "scores on synthetic text flatter" in shown(app)
    press(app, "Try it on the built-in reports")
    assert "of unseen documents correctly" in shown(app)
    assert "scores on synthetic text flatter" in shown(app)
    usual = shown(app)
    app.toggle(key="own-recipe-negation").set_value(True).run()
    assert re.search(r"labels <b>.*?</b>", shown(app))[0] not in usual
    press(app, "Back to my documents")
    assert app.session_state["visitor"].desk.corpus.texts == ["my first note", "my second note"]
    assert "Yours have none" in shown(app)


@pytest.mark.parametrize(
    ("labels", "message"), [("aab", "too few documents"), ("aaa", "two different labels")]
)
def test_three_statements_get_a_message_and_the_offer(classify, labels, message):
    app = classify(list(labels))
    assert message in app.warning[0].value
    assert any("built-in reports" in button.label for button in app.button)


def test_every_view_works_on_four_documents_and_keeps_labels_literal(classify):
    app = classify([MARKUP, "ok"] * 2)
    assert "only 4 documents" in shown(app)
    press(app, "Add averaged word vectors")
    assert len(app.dataframe[0].value) == 12
    app.session_state["visitor"].desk.view[STATEMENT] = "A mass, and a zebra"
    for question in QUESTIONS:
        text = ask(app, question)
        assert "<b>x</b> !" not in text
    assert "The model says <b>&lt;b&gt;x" in text
    assert "“zebra”" in text


@pytest.mark.parametrize(("statement", "message"), [("the", "no term"), ("zebra", "knows none")])
def test_a_statement_without_known_terms_gets_no_prediction(classify, statement, message):
    app = classify(["a", "b"] * 3)
    app.session_state["visitor"].desk.view[STATEMENT] = statement
    assert message in ask(app, "Try a statement")
    assert "The model says" not in shown(app)


def test_every_document_of_a_cell_can_be_read(classify):
    app = classify(["a", "b"] * 10)
    read = set(re.findall(r"case\d+", ask(app, "Mistakes")))
    for page in 2, 3:
        app.number_input(key="own-mistakes-page").set_value(page).run()
        read |= set(re.findall(r"case\d+", shown(app)))
    assert read == {f"case{at}" for at in range(0, 20, 2)}


def test_a_label_column_can_be_chosen_here(classify):
    app = classify(["a", "b"] * 3, None)
    assert "Choose the column" in shown(app)
    app.selectbox(key="own-classify-label").set_value("label").run()
    assert "<b>100.0%</b>" in shown(app)


def test_a_return_to_the_page_trains_nothing(classify, monkeypatch):
    app = classify(["a", "b"] * 3)
    for question in QUESTIONS:
        ask(app, question)
    monkeypatch.setattr("core.classify.estimators.one_thread", None)
    app.switch_page("pages/matrices.py").run().switch_page("pages/classify.py").run()
    for question in QUESTIONS:
        ask(app, question)


def test_a_large_corpus_starts_with_a_sample(classify, monkeypatch):
    monkeypatch.setattr(Limits, "classified_documents", 20)
    monkeypatch.setattr("ui.state.host.limits", current_limits)
    app = classify(["a", "b"] * 30)
    assert "20 of the 60 labelled documents" in shown(app)
    press(app, "Use all 60")
    assert "A sample" not in shown(app)
    assert "only 60 documents" in shown(app)

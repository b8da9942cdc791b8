import json
import re

import numpy as np
import pytest

import core
from core.vectors.options import Training
from ui.state.view import Choice

STEPS = ["Subwords", "Merges", "Padded ids", "One-hot", "Embedding"]
QUESTIONS = ["Context", "Attention", "Next word", "Which method notices?"]
MARKUP = "<i>x</i> left [a](http://a.b) $x$ <img src=x>"


def show(app, name, **choices):
    question, step = ("Pieces", name) if name in STEPS else (name, "Subwords")
    for key, value in ({"model_view": question, "step": step} | choices).items():
        app.session_state["visitor"].desk.view[Choice(key.replace("_", "-"), None)] = value
    return text_of(app.run())


def text_of(app):
    assert not app.exception
    parts = [part.proto.body for part in app.main.get("html")]
    return " ".join(parts + [part.value for part in [*app.main.caption, *app.main.markdown]])


@pytest.mark.parametrize(
    "text", ["the\neffusion", "\n".join([MARKUP] * 30), "肺 结 节\n9 😀 x\u200b"]
)
def test_every_view_takes_any_text_and_keeps_it_as_text(open_page, language_model, text):
    app, line = open_page("language_models", text), text.splitlines()[-1]
    typed = dict.fromkeys(["prompt", "context_sentence", "pair_first", "pair_second"], line)
    for name in STEPS + QUESTIONS:
        shown = show(app, name, counted_in="My documents", **typed)
        assert "<i>" not in shown
        assert "<img" not in shown
        assert not app.warning


def test_without_the_model_each_view_has_more_than_a_button(open_page, monkeypatch, tmp_path):
    monkeypatch.setenv("TEXTLIGHTBOX_MODEL", str(tmp_path))
    app = open_page("language_models")
    offered = "Download the model (24 MB from huggingface.co)"
    for name, words in {
        "Subwords": "Merge 1",
        "Context": "one vector",
        "Attention": "That is attention",
        "Which method notices?": "Averaged Word2Vec",
    }.items():
        assert words in show(app, name)
        assert offered in [button.label for button in app.button]
    assert "Transformer" not in text_of(app)
    assert "no patient" in show(app, "Next word")
    assert not list(tmp_path.iterdir())


def test_a_sentence_is_shown_as_pieces_with_their_ids(open_page, language_model):
    shown = show(open_page("language_models"), "Subwords", model_sentence="The effusion")
    assert "keeps <b>1 term</b>. The model reads <b>4 pieces</b>" in shown
    assert "##ff<small>4246</small>" in shown


def test_text_that_is_too_long_is_refused_and_stays(open_page, language_model):
    app = open_page("language_models")
    app.text_input(key="own-model-sentence").set_value("lung " * 300).run()
    assert "up to 1,000 characters" in app.error[0].value
    assert app.text_input(key="own-model-sentence").value == "lung " * 300
    assert "only the first 30 words" in show(app, "Attention", model_sentence="lung " * 40)


def test_a_word_is_looked_for_in_the_documents_and_the_reports(open_page, language_model):
    app = open_page("language_models", "The quagga ran.\nA quagga slept.\nOne nodule.")
    assert "A <mark>quagga</mark> slept." in show(app, "Context", context_word="quagga")
    assert "mean cosine" in show(app, "Context", context_word="nodule")
    show(app, "Context", context_word="okapi")
    assert "Add one" in app.info[0].value


def test_pairs_can_be_added_and_cleared(open_page):
    app = open_page("language_models")
    shown = show(app, "Which method notices?", pair_first="Quagga cyst", pair_second="Lung cyst")
    assert "no vector for “quagga”" in shown
    app.button(key="own-keep-pair").click().run()
    assert app.text_input(key="own-pair-first").value == ""
    assert "Quagga cyst" in text_of(app)
    assert "Quagga cyst" not in text_of(app.button(key="own-clear-pairs").click().run())


@pytest.mark.parametrize("name", STEPS[2:])
def test_padded_documents_say_when_they_are_a_slice(open_page, name):
    assert "A slice" in show(open_page("language_models"), name, sequence_length=70)


def test_the_lookup_can_use_the_desks_word_vectors(open_page):
    app = open_page("language_models", "small effusion\nlarge effusion")
    desk = app.session_state["visitor"].desk
    desk.change("training", Training(dimensions=12, reference=False))
    show(app, "Embedding", embedding="Trained word vectors")
    [chart] = app.get("plotly_chart")
    vectors = core.train_vectors(desk.analysis(), training=desk.settings.training).vectors
    expected = np.vstack([np.zeros((2, 12)), vectors[["small", "effusion"]]])
    assert np.allclose(json.loads(chart.proto.spec)["data"][0]["z"], expected[:, :8])


def test_padding_and_cutting_are_shown_with_their_words(open_page):
    app = open_page("language_models", "mass\nsmall left mass")
    shown = show(app, "Padded ids", sequence_length=2, sequence_ids=3)
    cells = re.findall(r"<b>(\d)</b><small>(.*?)</small>", shown)
    assert cells == [("0", "&nbsp;"), ("2", "mass"), ("1", "left"), ("2", "mass")]
    assert "<s>small</s>" in shown
    assert "25% of them padding. Cutting takes 1 term from 1 document" in shown

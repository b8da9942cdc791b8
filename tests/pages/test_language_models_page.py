import json
import re

import numpy as np
import pytest
from sklearn.feature_extraction import FeatureHasher

import core
from core.vectors.options import Training


def view(open_page, question, text, **choices):
    app = open_page("language_models", text)
    named = {name.replace("_", "-"): value for name, value in choices.items()}
    app.session_state["visitor"].desk.choices.update({"encodings-question": question} | named)
    assert not app.run().exception
    assert not app.warning
    return " ".join(
        [part.proto.body for part in app.get("html")] + [part.value for part in app.caption]
    )


@pytest.mark.parametrize("question", ["Hashing", "Padded ids", "One-hot", "Embedding"])
@pytest.mark.parametrize(
    "text", ["the\neffusion", "\n".join(f"<b>x</b> nodule{n} " * n for n in range(1, 40))]
)
def test_each_view_works_on_one_term_and_says_when_it_is_a_slice(open_page, question, text):
    shown = view(open_page, question, text, buckets=2 if len(text) < 20 else 64, sequence_length=70)
    assert "<b>x</b>" not in shown
    assert ("A slice" in shown) == (len(text) > 20 or question != "Hashing")


def test_a_typed_word_goes_through_the_recipe_to_its_bucket(open_page):
    shown = view(open_page, "Hashing", "lung nodule", buckets=1024, hash_term="Effusions")
    [bucket] = FeatureHasher(1024, input_type="string").transform([["effusion"]]).indices
    assert f"mod 1,024 = <b>{bucket:,}</b>" in shown
    assert "still has a bucket" in shown


def test_the_lookup_can_use_the_desks_word_vectors(open_page):
    app = open_page("language_models", "small effusion\nlarge effusion")
    desk = app.session_state["visitor"].desk
    desk.change("training", Training(dimensions=12, reference=False))
    desk.choices.update({"encodings-question": "Embedding", "embedding": "Trained word vectors"})
    [chart] = app.run().get("plotly_chart")
    vectors = core.train_vectors(desk.analysis(), training=desk.settings.training).vectors
    expected = np.vstack([np.zeros((2, 12)), vectors[["small", "effusion"]]])
    assert np.allclose(json.loads(chart.proto.spec)["data"][0]["z"], expected[:, :8])


def test_padding_and_cutting_are_shown_with_their_words(open_page):
    shown = view(
        open_page, "Padded ids", "mass\nsmall left mass", sequence_length=2, sequence_ids=3
    )
    cells = re.findall(r"<b>(\d)</b><small>(.*?)</small>", shown)
    assert cells == [("0", "&nbsp;"), ("2", "mass"), ("1", "left"), ("2", "mass")]
    assert "<s>small</s>" in shown
    assert "takes 1 term from 1 document" in shown

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import softmax

import core
from core.language_models import pieces
from core.language_models.attention import Link, attention_in
from core.language_models.files import NETWORK
from core.language_models.network import runtime
from core.language_models.subwords import shattering
from core.language_models.word_uses import example_uses, find_uses, gather_uses, read_uses, senses
from core.limits import current_limits
from core.text.annotated import Text

pytestmark = pytest.mark.usefixtures("language_model")

SENTENCE = "Small pneumothorax after biopsy of right lung nodules."


def test_it_agrees_with_the_full_precision_model():
    """The vectors are those of benchmarks.language_model.full_precision."""
    reference = np.load(Path(__file__).parent / "fixtures" / "full_precision.npz")
    cosines = (core.encode(reference["texts"].tolist()) * reference["vectors"]).sum(axis=1)
    assert cosines.mean() > 0.985


def test_a_vector_does_not_depend_on_its_company():
    texts = [
        "No effusion.",
        "",
        "lung " * 700,
        *core.load_sample("reports").texts[:5],
        "",
        "é\ud800",
    ]
    together = core.encode(texts)
    assert np.array_equal(together, np.vstack([core.encode([text]) for text in texts]))
    assert np.linalg.norm(together, axis=1) == pytest.approx(1)
    assert core.encode([]).shape == (0, 384)


def test_the_end_of_a_long_document_counts():
    opening = "The lungs are clear. " * 120
    plain, longer, ending = core.encode(
        [opening, opening + "Torn meniscus. " * 60, "Torn meniscus."]
    )
    assert longer @ ending > plain @ ending + 0.1


@given(
    st.lists(st.sampled_from(["pneumothorax ", "3.5", "No. ", "\n", "肺", "[SEP]"])),
    st.integers(1, 900),
)
def test_windows_hold_every_piece_once_and_cut_no_word(parts, times):
    text = "".join(parts) * times
    found = list(pieces.windows(text))
    assert max(map(len, found)) <= pieces.WINDOW
    inner = [id for window in found for id in window[1:-1]]
    assert pieces.END not in inner
    if max(map(len, text.split()), default=0) < 100:
        assert inner == pieces.piece_ids(text)
        assert not any(pieces.piece_names(window)[1].startswith("##") for window in found)


def test_what_is_read_from_inside_is_what_the_published_file_gives():
    read = core.read_in_context(SENTENCE)
    ids = np.array([read.ids])
    inputs = {"input_ids": ids, "attention_mask": 1 + 0 * ids, "token_type_ids": 0 * ids}
    [states] = runtime().InferenceSession(NETWORK.path).run(None, inputs)
    assert read.vectors[-1] == pytest.approx(states[0], abs=1e-4)
    assert read.pieces[:4] == ["[CLS]", "small", "p", "##ne"]
    assert read.vectors.shape == (7, 18, 384)
    queries, keys = (each.reshape(6, 18, 12, 32) for each in (read.queries, read.keys))
    scores = np.einsum("lqhd,lkhd->lhqk", queries, keys) / np.sqrt(32)
    assert read.attention == pytest.approx(softmax(scores, axis=3), abs=1e-4)


def test_what_cannot_be_read_is_refused():
    with pytest.raises(core.UserError, match="602 pieces"):
        core.read_in_context("lung " * 600)
    with pytest.raises(core.UserError, match="not a list"):
        core.read_in_context(["lung"])
    with pytest.raises(core.UserError, match="shared server"):
        core.encode(["lung " * 400_000], limits=replace(current_limits(), shared=True))


def test_attention_between_words_adds_up_and_is_worked_out():
    found = attention_in(SENTENCE)
    assert found.words[:4] == ["[start]", "small", "pneumothorax", "after"]
    assert found.weights.sum(axis=3) == pytest.approx(1, abs=1e-5)
    by_piece = found.read.attention[2, 5]
    assert found.weights[2, 5, 2, 1] == pytest.approx(by_piece[2:8, 1].mean())
    assert found.weights[2, 5, 1, 2] == pytest.approx(by_piece[1, 2:8].sum())
    assert found.working(Link(2, 5, 1, 2)).weight == pytest.approx(by_piece[1, 2:8].max(), 1e-3)


@given(st.text(max_size=150))
def test_any_text_has_a_link_to_show(text):
    found = attention_in(text)
    assert 0 <= found.working(found.striking()).weight <= 1


@pytest.mark.parametrize("word", senses())
def test_senses_start_together_and_drift_apart(word):
    uses = read_uses(example_uses(word))
    assert len(uses.uses) == sum(map(len, senses()[word].values()))
    first, last = (uses.within_and_between(layer, list(senses()[word])) for layer in (0, 6))
    assert first[0] == pytest.approx(first[1], abs=0.02)
    assert last[0] > last[1] + 0.05
    assert uses.places[6].std() > 1.5 * uses.places[0].std()


def test_a_use_has_the_mean_vector_of_its_pieces():
    [use] = find_uses("pneumothorax", Text([f"Clear. {SENTENCE} Stable."]), "", 5)
    expected = core.read_in_context(SENTENCE).vectors[:, 2:8].mean(axis=1)
    expected /= np.linalg.norm(expected, axis=1, keepdims=True)
    assert read_uses([use]).vectors[:, 0] == pytest.approx(expected, abs=1e-6)


def test_uses_come_from_examples_documents_and_the_typed_sentence():
    uses = gather_uses("left", core.Corpus(["LEFT hip.", "Cleft palate."], ["1", "2"]), "He left.")
    assert [(use.word, use.group) for use in uses[-3:]] == [
        ("left", "remaining"),
        ("LEFT", "documents"),
        ("left", "your sentence"),
    ]


def test_the_word_with_most_pieces_comes_first():
    found = shattering({"lung": 9, "effusion": 5, "pneumothorax": 1}, 5)
    assert [(each.written, len(each.ids)) for each in found.worst] == [
        ("pneumothorax", 6),
        ("effusion", 3),
    ]
    assert (found.words, found.whole) == (3, 1)


def test_the_transformer_reads_only_the_chosen_sections():
    texts = [
        "FINDINGS: Cyst.\nIMPRESSION: Normal.",
        "FINDINGS: Mass.\nIMPRESSION: Normal.",
        "FINDINGS: Cyst.",
    ]
    cosines = core.cosines(core.analyze(texts, sections=["impression"]), "transformer")
    assert cosines[0, 1:] == pytest.approx([1, 0])


def test_it_loads_late_reports_to_nobody_and_forgets_the_words_that_it_cut(tmp_path):
    script = """
import os, sys, time
import core.representations.table, core.cli.arguments
assert not {"onnxruntime", "tokenizers", "huggingface_hub"} & set(sys.modules)
from core.language_models import pieces
pieces._KEPT_SECONDS = 0
core.encode(["Effusion."])
assert os.environ["ORT_DISABLE_TELEMETRY"] == "1" and "huggingface_hub" not in sys.modules
while pieces._load.cache_info().currsize:
    time.sleep(0.01)
"""
    home = {"HOME": str(tmp_path), "TEXTLIGHTBOX_MODEL": str(NETWORK.path.parents[1])}
    subprocess.run([sys.executable, "-c", script], env=os.environ | home, check=True, timeout=60)
    assert not list(tmp_path.iterdir())

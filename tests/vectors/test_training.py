import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import core
from benchmarks import word2vec as bench
from core.job_queue import quietly
from core.limits import current_limits
from core.recipes.tokens import Stream
from core.vectors import reference
from core.vectors.algebra import unit
from core.vectors.learnt_reports import stored_weights
from core.vectors.network import trained
from core.vectors.options import Training
from core.vectors.plan import plan_for
from core.vectors.training import train_stream
from core.vectors.training_text import read_stream
from core.vectors.trust import caution
from core.vectors.warm_start import co_occurrences, positive_pmi

TWELVE_THOUSAND = """
import hashlib, random, core
from core.vectors.maps import map_words
choose = random.Random(1).choices
texts = [" ".join(choose([f"w{n}" for n in range(300)], k=4)) for _ in range(12_000)]
words = core.train_vectors(core.analyze(texts, "plain"))
print(hashlib.sha256(words.array.tobytes() + map_words(words).places.tobytes()).hexdigest())
"""
sentence_lists = st.lists(st.lists(st.integers(0, 5), max_size=5), min_size=1, max_size=8)


def text_of(sentences, min_count=1):
    offsets = np.cumsum([0, *map(len, sentences)])
    ids = np.array([word for sentence in sentences for word in sentence], np.int32)
    return read_stream(Stream(ids, offsets, offsets), list("abcdef"), min_count, 100)


def spelled(text):
    return ["".join(text.words[at] for at in text.ids[a:b]) for a, b in pairwise(text.offsets)]


def test_captions_give_twice_the_purity_of_gensims_defaults_and_steady_neighbours(captions):
    tokens = core.analyze(captions).tokens
    ours, theirs = core.train_vectors(tokens), bench.with_gensim(tokens, 1)
    assert not ours.reference
    assert caution(ours) is None
    groups = bench.word_groups()[0]
    assert bench.purity(ours.vectors, groups) >= max(0.72, 2 * bench.purity(theirs, groups))
    assert bench.relatedness(ours.vectors) >= 0.21
    assert bench.stability(ours.vectors, bench.ours(tokens, 2)) >= 0.75


def test_three_statements_borrow_meaning_from_the_reports(words):
    assert words.reference
    assert words.vectors.most_similar("right", topn=1)[0][0] == "left"
    assert words.vectors.similarity("nodule", "mass") > words.vectors.similarity("nodule", "left")
    assert words.own_counts[words.rows(["nodule", "mass"])].tolist() == [1, 0]
    assert {words.words[row] for row in np.flatnonzero(words.rare & (words.own_counts > 0))} == {
        "zorbing"
    }


def test_clinical_text_borrows_until_it_is_enough_by_itself():
    tokens = core.analyze(core.load_sample("reports").texts[:600]).tokens
    assert len(tokens.kept.ids) > 40_000
    assert core.train_vectors(tokens, reference=False, epochs=1).thin_text
    assert core.train_vectors(tokens).reference


def test_the_stored_network_is_what_the_reports_teach():
    text = reference.reference_text(core.Recipe())
    stored = stored_weights(text)
    assert stored, "The vocabulary has changed. Run `make vectors`."
    fresh = trained(text, plan_for(Training(), len(text.ids), current_limits()), quietly).weights
    # Another processor rounds differently, and may turn the whole space: so compare cosines.
    ours, theirs = (unit(each.words[:500]) @ unit(each.words[:500]).T for each in (stored, fresh))
    assert np.abs(ours - theirs).mean() < 0.01, "The training has changed. Run `make vectors`."
    assert stored_weights(text_of([[0, 1, 2]])) is None


def test_a_visitors_words_reach_no_other_model():
    other = core.analyze(["Small effusion."])
    before = core.train_vectors(other)
    core.train_vectors(core.analyze(["Secretname has a small effusion."] * 50))
    kept = list(reference._kept)
    core.train_vectors(core.analyze(["A cyst."], core.Recipe(keep_words=("secretname",))), epochs=1)
    after = core.train_vectors(other)
    assert "secretname" not in after.vectors
    assert np.array_equal(before.array, after.array)
    assert list(reference._kept) == kept


def test_fasttext_leaves_what_everyone_uses_in_the_cache(statements, words):
    kept = set(reference._kept)
    core.train_vectors(statements, fasttext=True, epochs=1)
    assert kept and kept <= set(reference._kept)


def test_a_room_that_arrives_together_learns_the_reports_once(statements, monkeypatch):
    runs, learn = [], reference.trained
    monkeypatch.setattr(reference, "trained", lambda *given: runs.append(1) or learn(*given))
    with ThreadPoolExecutor(6) as pool:
        found = list(pool.map(lambda _: core.train_vectors(statements, 77, epochs=1), range(6)))
    assert len(runs) == 1
    assert all(np.array_equal(each.array, found[0].array) for each in found)


def test_two_processes_with_different_threads_give_identical_vectors_and_places():
    runs = [
        subprocess.Popen(
            [sys.executable, "-c", TWELVE_THOUSAND],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": number, "OPENBLAS_NUM_THREADS": number},
            stdout=subprocess.PIPE,
        )
        for number in "12"
    ]
    first, second = (run.communicate()[0] for run in runs)
    assert first == second != b""


def test_the_last_words_of_a_30000_word_sentence_are_trained():
    text = " ".join(f"w{n % 50}" for n in range(29_000)) + " alpha one two beta one two" * 170
    analysis = core.analyze([text], "plain")
    vectors = core.train_vectors(analysis, reference=False, classic=True, epochs=3).vectors
    assert vectors.similarity("alpha", "beta") > 0.9


@pytest.mark.parametrize("reads_reports", [True, False])
def test_an_exception_from_progress_ends_the_work_and_leaves_no_thread(statements, reads_reports):
    threads, callers = set(threading.enumerate()), []

    def impatient(share, step):
        callers.append(threading.current_thread())
        if share > 0:
            raise KeyboardInterrupt

    for _ in range(5):  # more often than there are turns, so that one not given back would show
        with pytest.raises(KeyboardInterrupt):
            core.train_vectors(statements, 99, reads_reports, progress=impatient)
    assert set(callers) == {threading.current_thread()}
    assert set(threading.enumerate()) - threads == set()


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize("fasttext", [False, True])
@pytest.mark.parametrize("algorithm", ["cbow", "skip-gram"])
def test_every_form_puts_words_with_the_same_company_together(algorithm, fasttext, classic):
    texts = [f"{organ} is enlarged today" for organ in ("liver", "spleen")] * 150
    texts += [f"broken {bone} shaft healing" for bone in ("femur", "tibia")] * 150
    training = Training(algorithm, fasttext, 16, epochs=10, classic=classic, reference=False)
    vectors = core.train_vectors(core.analyze(texts, "plain"), training=training).vectors
    assert vectors.vector_size == 16
    assert vectors.most_similar_to_given("liver", ["femur", "spleen", "tibia"]) == "spleen"


def test_a_fold_has_no_vector_for_a_held_out_word():
    offsets = np.array([0, 3])
    found = train_stream(
        Stream(np.array([0, 2, 3]), offsets, offsets),
        list("abcd"),
        Training(),
        quietly,
        current_limits(),
    )
    assert found.words == ["a", "c", "d"]


def test_the_seed_changes_the_vectors(statements):
    first, second = (core.train_vectors(statements, seed, False).array for seed in (1, 2))
    assert not np.allclose(unit(first), unit(second))


@pytest.mark.parametrize(
    ("texts", "settings", "message"),
    [
        (["x" * 5000], {}, "no words"),
        (["lung mass"], {"min_count": 9, "reference": False}, "minimum count"),
        (["zorbing"], {"min_count": 9, "epochs": 1, "reference": True}, "minimum count"),
        (["lung"], {"dimensions": 10**6}, "dimensions"),
        (["lung"], {"window": 2.5}, "window"),
        (["lung"], {"algorithm": "bert"}, "skip-gram"),
    ],
)
def test_faults_name_their_cause(texts, settings, message):
    with pytest.raises(core.UserError, match=message):
        core.train_vectors(core.analyze(texts), **settings)


def test_a_shared_host_bounds_the_costliest_settings_and_leaves_the_defaults():
    costly = Training("skip-gram", True, 300, 20, 200, 1)
    plan = plan_for(costly, 2_000_000, current_limits(shared=True))
    assert plan.reduced
    assert (plan.most_words + plan.buckets) * plan.dimensions * 4 < 12 * 2**20
    assert plan.epochs * plan.words_per_epoch < 300_000
    assert plan_for(costly, 2_000_000, current_limits()).epochs == 200
    own, shared = (
        plan_for(Training(), 100_000, current_limits(shared=host)) for host in (False, True)
    )
    assert replace(shared, most_words=own.most_words, buckets=own.buckets) == own


@given(sentence_lists, st.integers(1, 3))
def test_rare_words_and_repeats_are_left_out_and_nothing_else(sentences, min_count):
    whole = ["".join("abcdef"[word] for word in sentence) for sentence in sentences]
    common = [[c for c in each if "".join(whole).count(c) >= min_count] for each in whole]
    expected = ["".join(each) for each in common if each]
    text = text_of(sentences, min_count)
    assert spelled(text) == expected
    if expected:
        assert spelled(text.without_repeats()) == list(dict.fromkeys(expected))


@given(sentence_lists.filter(any))
def test_the_warm_starts_matrix_agrees_with_plain_loops(sentences):
    text = text_of(sentences)
    pairs = np.zeros((len(text.words),) * 2)
    for sentence in spelled(text):
        for i, j in np.ndindex(len(sentence), len(sentence)):
            places = text.words.index(sentence[i]), text.words.index(sentence[j])
            pairs[places] += {1: 1, 2: 0.5}.get(abs(i - j), 0)
    totals = pairs.sum(axis=1)
    with np.errstate(all="ignore"):
        pmi = np.log(pairs / np.outer(totals, totals**0.75 / (totals**0.75).sum()))
    found = positive_pmi(co_occurrences(text, 2)).toarray()
    assert np.allclose(found, np.where(pmi > 0, pmi, 0), atol=1e-5)

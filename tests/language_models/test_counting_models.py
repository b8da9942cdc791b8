"""What needs no download: merges, the next word, and the pairs' first three methods."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfTransformer

import core
from core.language_models.merges import learn_merges, pieces_after
from core.language_models.next_word import END, NextWords, continued, from_built_in_reports
from core.language_models.pairs import PAIRS, Pair, Scorer, built_in_scores, score
from core.language_models.sampling import sample_of
from core.limits import current_limits
from core.text.annotated import Text
from core.text.sections import Section

WORDS = st.lists(st.sampled_from(["no", "left", "mass", "cyst"]), max_size=8)


def test_merges_of_a_worked_example():
    merges = learn_merges({"lung": 2, "lunge": 1, "sung": 1}, 10)
    assert [(merge.piece, merge.count) for merge in merges] == [("un", 4), ("ung", 4), ("lung", 3)]
    assert pieces_after("plunged", merges) == ["p", "lung", "e", "d"]


@given(st.dictionaries(st.text("abc", min_size=1, max_size=7), st.integers(1, 5)))
def test_each_merge_is_the_commonest_pair_when_all_are_counted_afresh(word_counts):
    merges = learn_merges(word_counts, 100)
    for done in range(len(merges) + 1):
        pairs = Counter(
            pair
            for word in Counter(word_counts).elements()
            for pair in pairwise(pieces_after(word, merges[:done]))
        )
        if done == len(merges):
            assert max(pairs.values(), default=0) < 2
        else:
            assert merges[done].count == pairs[merges[done].pair] == max(pairs.values())


def test_chances_are_counts_at_a_temperature():
    model = NextWords(Text(["There is no effusion."] * 6 + ["there is NO mass"] * 2))
    guesses = model.guess("Here there is no", 2)
    assert (guesses.context, guesses.words) == (["is", "no"], ["effusion", "mass"])
    assert guesses.chances == pytest.approx([0.75, 0.25])
    assert model.guess("no", 1, temperature=0.5).chances == pytest.approx([0.9, 0.1])
    assert model.guess("", 3).words == ["there"]
    assert model.guess("quagga").context == []
    assert continued(continued("No", "mass"), ".") == "No mass."


@given(st.lists(WORDS, min_size=1).filter(any), WORDS, st.integers(1, 3))
def test_guesses_equal_a_plain_count_after_the_longest_known_context(documents, prompt, size):
    stream = [END, *(word for words in documents if words for word in [*words, END])]
    context = [END, *prompt][-size:]

    def following():
        places = range(max(1, len(context)), len(stream))
        return Counter(stream[at] for at in places if stream[at - len(context) : at] == context)

    while not following():
        context.pop(0)
    guesses = NextWords(Text([" ".join(words) for words in documents])).guess(
        " ".join(prompt), size
    )
    assert guesses.context == context
    assert dict(zip(guesses.words, guesses.counts, strict=True)) == following()


def test_what_one_document_says_is_never_written():
    names = [f"Name{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    model = NextWords(Text([f"Patient {name} has a cyst.\nSeen by {name}." for name in names]))
    written = [model.write(3, 2.0, seed).text for seed in range(30)]
    assert "cyst" in "".join(written)
    assert "Name" not in "".join(written)


def test_a_written_report_keeps_case_and_layout_and_owns_up_to_copying():
    text = "FINDINGS: No mass (stable).\nIMPRESSION: Normal"
    written = NextWords(Text([text, text])).write(3)
    assert (written.text, written.longest_copy) == (text, 11)
    reports = from_built_in_reports()
    assert reports.write(seed=1) == reports.write(seed=1) != reports.write(seed=2)


def noticed(scorer):
    scored = zip(PAIRS, built_in_scores(scorer), strict=True)
    return {pair.kind for pair, cosine in scored if pair.is_noticed(cosine)} - {"Unrelated"}


def test_each_counting_method_mends_one_case():
    assert noticed(Scorer.TFIDF) == set()
    assert noticed(Scorer.NEGATION) == {"A negation"}
    assert noticed(Scorer.WORD2VEC) == {"Synonyms"}


def test_the_transformer_knows_everyday_words_and_misses_the_rest(language_model):
    assert noticed(Scorer.TRANSFORMER) == {"Synonyms", "Everyday words"}


def test_a_pairs_tfidf_is_that_of_the_built_in_reports():
    reports = core.analyze(core.load_sample("reports"))
    weigher = TfidfTransformer(smooth_idf=False).fit(reports.counts.matrix)
    weigher.idf_ -= 1
    words = [["liver", "cyst", "cyst"], ["liver", "mass"]]
    rows = weigher.transform([[each.count(term) for term in reports.terms] for each in words])
    pair = Pair(*map(" ".join, words))
    assert score(pair, Scorer.TFIDF) == pytest.approx((rows @ rows.T)[0, 1])
    assert score(Pair("the", "mass"), Scorer.TFIDF) is None


@pytest.mark.parametrize("documents", [1, 3, 4000])
def test_a_sample_is_bounded_and_says_so(documents):
    texts = ["lung mass " * (200_000 // documents)] * documents
    limits = replace(current_limits(), shared=True)
    sample = sample_of(core.Corpus(texts, [""] * documents), (), limits)
    assert not sample.is_whole
    assert 0.5 < sum(map(len, sample.text.texts)) / limits.sampled_characters <= 1.5


def test_a_sample_holds_only_the_chosen_sections():
    corpus = core.Corpus(["FINDINGS: Cyst.\nIMPRESSION: Normal normal study."], ["1"])
    sample = sample_of(corpus, (Section.IMPRESSION,), current_limits())
    assert sample.word_counts == {"normal": 2, "study": 1}

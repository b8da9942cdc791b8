from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.decomposition import PCA

import core
from core.export.pictures import picture_exports
from core.figures.labels import place_labels
from core.figures.scatter import Dots, labelled_scatter
from core.figures.vectors import film_figure, map_figure
from core.limits import current_limits
from core.vectors import queries
from core.vectors.algebra import unit
from core.vectors.examples import examples
from core.vectors.learning import film, sentences_of, training_pairs
from core.vectors.maps import map_words
from core.vectors.options import Algorithm, Projection
from core.vectors.trust import caution, second_opinion, verdict


@pytest.fixture
def find(words, statements):
    return lambda query: queries.look_up(words, statements.tokens, query)


def test_a_query_goes_through_the_recipe(find, words, statements):
    assert find("Effusions").term == "effusion"
    listed = queries.look_up_list(words, statements.tokens, "Lungs, liver spleen; qqq, lung")
    assert listed == (["lung", "liver", "spleen"], ["qqq"])


@pytest.mark.parametrize(
    ("query", "message"),
    [("efusion", "Close spellings: “effusion”"), ("the", "drops"), ("lung mass", "2 words")],
)
def test_a_word_without_a_vector_is_refused(find, query, message):
    with pytest.raises(core.UserError, match=message):
        find(query)


@pytest.mark.parametrize(
    ("typed", "found", "missing"),
    [
        ("no effusion, effusion", ["no_effusion", "effusion"], []),
        ("no_effusion Effusions", ["no_effusion", "effusion"], []),
        ("nodule AS effusion, the", ["nodule", "effusion"], ["as", "the"]),
        ("Pleural effusions, nodule", ["pleural_effusion", "nodule"], []),
    ],
)
def test_each_entry_of_a_list_is_used_or_named(typed, found, missing):
    recipe = core.Recipe(negation=True, phrases=("pleural effusion",))
    analysis = core.analyze(["No effusion.", "Effusion, nodule.", "Pleural effusion."], recipe)
    words = core.train_vectors(analysis, reference=False)
    assert queries.look_up_list(words, analysis.tokens, typed) == (found, missing)


def test_fasttext_guesses_a_misspelt_word(statements):
    words = core.train_vectors(
        statements, fasttext=True, epochs=2, limits=current_limits(shared=True)
    )
    word = queries.look_up(words, statements.tokens, "atelectesis")
    assert word.row is None
    assert queries.neighbours(words, word)[0].term == "atelectasis"


def test_neighbours_analogies_and_axes_agree_with_gensim(find, words):
    vectors = words.vectors
    theirs = vectors.most_similar("nodule", restrict_vocab=len(words.candidates))
    ours = queries.neighbours(words, find("nodule"))
    assert {each.term: pytest.approx(each.cosine, abs=1e-5) for each in ours} == dict(theirs)
    assert all(each.count == vectors.get_vecattr(each.term, "count") >= 5 for each in ours)

    theirs = vectors.most_similar(
        ["hepatic", "kidney"], ["liver"], 8, restrict_vocab=len(words.candidates)
    )
    ours = queries.analogy(words, find("liver"), find("hepatic"), find("kidney"))
    assert [each.term for each in ours] == [term for term, _ in theirs]

    leaning = vectors.similarity("vein", "bone") - vectors.similarity("vein", "artery")
    ours = queries.along_axis(words, find("artery"), find("bone"), ["vein"])
    assert ours[0] == pytest.approx(leaning, abs=1e-5)


def test_pca_agrees_with_scikit_learn(words):
    shown = map_words(words, projection=Projection.PCA)
    pca = PCA(2, svd_solver="full")
    places = pca.fit_transform(unit(words.vectors[shown.terms]))
    assert np.allclose(np.abs(shown.places), np.abs(places), atol=1e-4)
    assert shown.variance == pytest.approx(pca.explained_variance_ratio_, abs=1e-5)


@pytest.mark.parametrize("projection", Projection)
@pytest.mark.parametrize(
    "texts", [["lung"], ["lung", "mass"], ["small effusion", "large effusion"], list("123456789")]
)
def test_a_few_words_give_a_map_that_is_marked_as_noise(texts, projection):
    analysis = core.analyze(texts)
    words = core.train_vectors(analysis, reference=False)
    shown = map_words(words, projection=projection)
    assert sorted(shown.terms) == analysis.terms
    assert np.isfinite(shown.places).all()
    assert "Too little text" in caution(words)
    assert "too few examples" in map_figure(words, shown).to_json()


def test_copies_of_one_sentence_are_still_too_little_text():
    words = core.train_vectors(core.analyze(["Small left pleural effusion."] * 15_000))
    assert "from 4 words, repeats aside" in caution(words)


def test_planes_and_organs_sit_together_on_the_map_of_the_captions(captions):
    shown = map_words(core.train_vectors(core.analyze(captions)))
    places = dict(zip(shown.terms, shown.places, strict=True))

    def spread(terms):
        return np.mean([np.linalg.norm(places[a] - places[b]) for a, b in combinations(terms, 2)])

    assert spread(["axial", "coronal", "sagittal"]) < spread(shown.terms) / 4
    assert spread(["liver", "kidney", "lung"]) < spread(shown.terms) / 3


def test_the_verdict_follows_the_second_run(words):
    shown = map_words(words)
    assert "steady: on average 10 in 10" in verdict(second_opinion(words, words), shown)
    noise = np.random.default_rng(0).normal(size=words.array.shape)
    opinion = replace(second_opinion(words, words), second=noise)
    assert "mostly luck: on average 0 in 10" in verdict(opinion, shown)


def test_examples_are_the_sentences_with_the_word_marked():
    tokens = core.analyze(["Clear lungs. Two Effusions here.", "No effusion."]).tokens
    found = [(it.text, it.text[it.start : it.end]) for it in examples(tokens, "effusion")]
    assert found == [("Two Effusions here.", "Effusions"), ("No effusion.", "effusion")]


def test_the_window_yields_pairs_within_a_sentence():
    tokens = core.analyze(["x y", "", "A b c d. E. F g."], "plain").tokens
    assert sentences_of(tokens, 1) == []
    assert sentences_of(core.analyze(["Red lung. Old. Big mass."]).tokens, 0) == [
        ["red", "lung"],
        ["big", "mass"],
    ]
    assert training_pairs(list("abcd"), 1, 1, Algorithm.CBOW) == [(["a", "c"], "b")]
    assert training_pairs(list("abcd"), 0, 2, Algorithm.SKIP_GRAM) == [(["a"], "b"), (["a"], "c")]


def test_the_film_moves_from_a_random_start_into_groups(statements, words):
    made = film(statements.tokens, words, [["mm", "cm"], ["left", "right"], ["week", "month"]])

    def gap_within_pairs(places):
        return np.linalg.norm(places[::2] - places[1::2], axis=1).mean() / places.std()

    assert gap_within_pairs(made.places[-1]) < gap_within_pairs(made.places[0]) / 3
    assert len(film_figure(made, 0).frames) == len(made.places)


def test_a_picture_of_a_map_has_each_label_once():
    _, svg = picture_exports("map", labelled_scatter(Dots(np.eye(2), ["liver", "spleen"])))
    assert svg.data().count(b"liver") == 1


def test_labels_stay_text():
    figure = labelled_scatter(Dots(np.eye(2), ["<a href=x>", ""]))
    assert {text for trace in figure.data for text in trace.text or ()} == {"&lt;a href=x&gt;"}


@given(st.lists(st.tuples(st.integers(0, 200), st.integers(0, 100)), min_size=1, max_size=30))
def test_placed_labels_never_overlap_or_leave_the_frame(places):
    dots, size = np.array(places, float), np.array([40.0, 12.0])
    labels = place_labels(
        dots, np.full(len(dots), 4), np.tile(size, (len(dots), 1)), (200, 100), []
    )
    centres = []
    for label in labels:
        up, across = label.position.split()
        way = np.array(
            [{"right": 1, "left": -1}.get(across, 0), {"top": 1, "bottom": -1}.get(up, 0)]
        )
        centres.append(np.array(label.lead or dots[label.dot] + 6 * way) + way * size / 2)
    assert labels or len(dots) > 1
    assert all((np.abs(a - b) >= size - 1e-9).any() for a, b in combinations(centres, 2))
    assert all((np.abs(centre - (100, 50)) + size / 2 <= (100, 50)).all() for centre in centres)

"""What each step of each lesson says, and what trying its suggestion shows, on the live result."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest

import core
from core.language_models.next_word import from_built_in_reports
from core.language_models.pairs import PAIRS, Scorer, score
from core.language_models.subwords import cut_up
from core.language_models.word_uses import example_uses, read_uses, senses
from core.lessons.answers import Question
from core.lessons.course import load_course
from core.vectors.queries import look_up, neighbours

COURSE = load_course()
CHECKED = set()


class Live:
    """A step's results, after any changes that a learner makes to it."""

    def __init__(self, step):
        self.step = step

    def analysis(self, documents=None, *, ngrams=None, formula=None, **recipe):
        chosen = self.step.settings()
        return core.analyze(
            documents or self.step.corpus(),
            replace(chosen.recipe, **recipe),
            formula or chosen.formula,
            ngrams=ngrams or self.step.ngrams,
        )

    def terms(self, **changes):
        return set(self.analysis(**changes).terms)

    def have_same_counts(self, **changes):
        first, second = self.analysis(**changes).matrix("count").toarray()
        return np.array_equal(first, second)

    def nearest(self, word, count):
        analysis = self.analysis()
        words = core.train_vectors(analysis)
        found = neighbours(words, look_up(words, analysis.tokens, word), count)
        return [each.term for each in found]

    @property
    def answer(self):
        analysis = self.analysis()
        question = Question(self.step.exercise, analysis, partial(core.train_vectors, analysis))
        value = question.answer().value
        assert question.options() is None or value in question.options()
        return value


def about(title):
    """Gives a test the step with this title."""
    (step,) = (step for step in map(COURSE.step, COURSE.places) if step.title == title)
    CHECKED.add(title)
    return pytest.mark.parametrize("live", [Live(step)], ids=[""])


def test_no_step_goes_unchecked():
    assert {COURSE.step(place).title for place in COURSE.places} == CHECKED


@about("Machines read your reports")
def test_counts_cannot_tell_who_has_it(live):
    counts = live.analysis().frame("count")
    assert counts.loc["Doc1"].tolist() == counts.loc["Doc2"].tolist()


@about("Your turn: a plain search")
def test_a_search_mostly_finds_denials(live):
    assert live.answer == "absent"
    corpus = live.step.corpus()
    statuses = core.count_findings(corpus, ["pneumothorax"]).statuses["pneumothorax"]
    denials = [text for text, says in zip(corpus.texts, statuses, strict=True) if says == "absent"]
    assert np.mean(["pneumothorax" in text.lower() for text in denials]) > 0.9


@about("Is it there, and how often?")
def test_only_counts_notice_a_repeat(live):
    first, second, third = live.step.documents
    before, after = live.analysis(), live.analysis([first, f"{second} Mass.", third])
    assert before.frame("binary").equals(after.frame("binary"))
    assert not before.frame("count").equals(after.frame("count"))


@about("Your turn: term frequency")
def test_a_documents_terms_share_a_divisor(live):
    assert live.answer == 2 / 5
    analysis = live.analysis()
    assert np.allclose(analysis.frame("tf").iloc[0] * 5, analysis.frame("count").iloc[0])


@about("Rare terms say more")
def test_a_term_loses_weight_as_it_spreads(live):
    spread = live.analysis([*live.step.documents, "Another nodule."])
    weights = [each.frame("tfidf").loc["Doc1", "nodule"] for each in (live.analysis(), spread)]
    assert weights == pytest.approx([0.4 * np.log10(3), 0.4 * np.log10(2)])


@about("Your turn: a word that everyone uses")
def test_a_term_in_every_document_weighs_nothing(live):
    analysis = live.analysis()
    assert live.answer == 0 < analysis.idf[analysis.terms.index("mass")]


@about("Where counts fail")
def test_counts_miss_synonyms_and_match_opposites(live):
    for weighting in ("binary", "tfidf"):
        _, synonym, opposite = core.cosines(live.analysis(), weighting)[0]
        assert synonym == 0 < opposite
        assert not core.cosines(live.analysis(negation=True), weighting)[0, 1:].any()


@about("Known by the company they keep")
def test_stone_finds_calculus(live):
    assert live.nearest("stone", 1) == ["calculus"]
    assert {"normal", "nodule", live.step.subject} <= live.terms()


@about("Your turn: close in what sense?")
def test_opposites_are_neighbours(live):
    assert live.answer == "right"
    assert "decrease" in live.nearest("increase", 5)


@about("It reads pieces")
def test_pneumothorax_is_six_pieces(live, language_model):
    assert [len(cut_up(word).names) for word in ("Fracture", "Pneumothorax")] == [1, 6]
    assert {"fracture", "pneumothorax"} <= set(live.step.documents[0].strip(".").split())


@about("One word, many meanings")
def test_senses_part_through_the_layers(live, language_model):
    uses, groups = read_uses(example_uses("left")), list(senses()["left"])
    first, last = (np.subtract(*uses.within_and_between(layer, groups)) for layer in (0, 6))
    assert last > 0.2 > first


@about("Words draw on each other")
def test_there_are_72_patterns_of_weights_that_add_up(live, language_model):
    attention = core.read_in_context(live.step.documents[0]).attention
    assert attention.shape[0] * attention.shape[1] == 72
    assert np.allclose(attention.sum(axis=-1), 1, atol=1e-3)


@about("Your turn: the next word")
def test_the_written_report_is_nobodys(live):
    assert live.answer == "normal"
    written = from_built_in_reports().write(3).text
    assert not any(written in text for text in core.load_sample("reports").texts)


@about("Your turn: who has one?")
def test_the_rules_miss_the_sixth(live):
    assert live.answer == 2
    statuses = core.count_findings(live.step.corpus(), ["pneumothorax"]).statuses["pneumothorax"]
    assert statuses == ["present", "absent", "uncertain", "absent", "present", ""]


@about("A count you can defend")
def test_uncertain_reports_are_counted_apart(live):
    name = live.step.subject
    counts = core.count_findings(live.step.corpus(), [name])
    assert "uncertain" in counts.statuses[name]
    assert counts.prevalence(name).count == counts.statuses[name].count("present") > 0


@about("Which method notices?")
def test_what_each_method_notices(live, language_model):
    noticed = {
        scorer: {pair.kind for pair in PAIRS if pair.is_noticed(score(pair, scorer))}
        for scorer in Scorer
    }
    assert noticed == {
        Scorer.TFIDF: {"Unrelated"},
        Scorer.NEGATION: {"Unrelated", "A negation"},
        Scorer.WORD2VEC: {"Unrelated", "Synonyms"},
        Scorer.TRANSFORMER: {"Unrelated", "Synonyms", "Everyday words"},
    }
    assert {"Swapped sides", "Another size"} <= {pair.kind for pair in PAIRS}


@about("First, cut the text into pieces")
def test_the_clinical_tokenizer_keeps_a_size_and_a_level(live):
    assert {"2", "5", "l4", "l5"} <= live.terms()
    assert {"2.5", "l4-l5"} <= live.terms(tokenizer="clinical")


@about("Your turn: count the tokens")
def test_pieces_join_up(live):
    assert live.answer == 9
    assert {"1.5", "s/p"} <= live.terms(tokenizer="clinical")


@about("Some words are thrown away")
def test_the_clinical_list_gives_back_absence_and_place(live):
    assert live.terms(stop_list="clinical") - live.terms() == {"abov", "no"}


@about("Your turn: opposite reports")
def test_opposite_reports_get_the_same_numbers(live):
    assert live.answer == "Yes"
    assert not Live(replace(live.step, recipe="clinical")).have_same_counts()


@about("Keeping “no” is not enough")
def test_negation_tells_what_was_denied(live):
    assert live.have_same_counts()
    assert live.terms(negation=True) == {"edema", "effusion", "no_edema", "no_effusion"}


@about("Many spellings, one idea")
def test_lemmas_join_what_stems_do_not(live):
    assert {"opac", "metastas", "metastasi"} <= live.terms()
    lemmas = live.analysis(normaliser="lemma").frame("count").iloc[0]
    assert lemmas[["opacity", "metastasis"]].tolist() == [2, 2]


@about("Your turn: an organ and a disease")
def test_porter_merges_an_organ_with_its_disease(live):
    assert live.answer == "Yes"
    assert {"pancreatic", "pancreatitis"} <= live.terms(normaliser="lemma")


@about("One name, several formulas")
def test_only_scikit_learn_changes_the_first_term(live):
    primer, textbook, sklearn = (
        live.analysis(formula=name).frame("tfidf").loc["Doc1"] for name in core.FORMULAS
    )
    assert np.allclose(textbook, primer * np.log(10))
    assert (primer.idxmax(), sklearn.idxmax()) == ("scar", "lung")
    assert np.linalg.norm(sklearn) == pytest.approx(1)


@about("Your turn: scikit-learn's IDF")
def test_only_scikit_learn_leaves_a_common_term_some_weight(live):
    assert live.answer == 1
    assert [live.analysis(formula=name).idf[0] for name in ("primer", "textbook")] == [0, 0]


@about("A bag has no order")
def test_pairs_bring_back_the_sides(live):
    assert live.have_same_counts()
    assert not live.have_same_counts(ngrams=2)


@about("Your turn: count the terms")
def test_no_pair_crosses_a_sentence(live):
    assert live.answer == 8
    assert live.terms(ngrams=3) - live.terms() == {"small left effusion"}


@about("Documents as directions")
def test_a_cosine_is_the_sum_of_its_shared_terms(live):
    analysis = live.analysis()
    pair = core.similarity(analysis, 0, 1, "tfidf")
    assert set(pair.shares) == {"lower", "lobe", "pneumonia"}
    assert sum(pair.shares.values()) == pytest.approx(pair.cosine)
    assert core.cosines(analysis)[1, [1, 3]] == pytest.approx([1, 0])
    assert pair.cosine < core.similarity(analysis, 0, 1, "count").cosine - 0.1


@about("Your turn: the nearest report")
def test_the_nearest_report_is_the_opposite(live):
    assert live.answer == "Doc3"
    assert core.cosines(live.analysis(negation=True))[0, 2] == 0


@about("From numbers to a decision")
def test_the_classifier_beats_the_baseline(live):
    task = core.classification_task(live.analysis())
    assert task.classes == ["abnormal", "normal"]
    assert core.cross_validate(task).accuracy > task.baseline_accuracy


@about("Your turn: a new report")
def test_twelve_impressions_are_fooled(live):
    assert (len(live.step.corpus()), live.answer) == (12, "head")

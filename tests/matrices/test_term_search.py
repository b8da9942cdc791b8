import pytest

import core
from core.matrices.term_search import search_terms
from core.settings import Settings, changed

TEXTS = [
    "HISTORY: Cough.\nFINDINGS: Lung with 3 nodules, within the lobe. No pleural effusion.",
    "FINDINGS: Lung mass in the lobe.",
    "FINDINGS: Lung clear.",
]


def analysed(settings):
    words = settings.vocabulary
    return core.analyze(TEXTS, settings.recipe, sections=settings.sections, **vars(words))


@pytest.mark.parametrize(
    ("query", "changes", "reason", "term"),
    [
        ("With", {}, "stop list", "with"),
        ("mass", {"recipe.extra_stop_words": ("mass",)}, "your own", "mass"),
        ("3", {"recipe.numbers": "drop"}, "drops numbers", "3"),
        ("no", {"recipe.negation": True}, "negates", "no"),
        ("effusion", {"recipe.phrases": ("pleural effusion",)}, "phrase", "effusion"),
        ("cough", {"sections": ("findings",)}, "sections", "cough"),
        ("nodules", {"vocabulary.min_df": 2}, "in 1 document, fewer than the minimum", "nodule"),
        ("masses", {"vocabulary.min_df": 2}, "minimum", "mass"),
        ("lung", {"vocabulary.max_df": 0.9}, "in 3 documents of 3, over the maximum", "lung"),
        ("mass", {"vocabulary.max_terms": 2}, "only the 2 commonest", "mass"),
        ("lobe", {"vocabulary.ngrams": (2, 2)}, "runs of 2", "lobe"),
        ("lung lobe", {"vocabulary.ngrams": (1, 2)}, None, None),
        ("lung mass", {"vocabulary.ngrams": (2, 2), "vocabulary.min_df": 2}, "min", "lung mass"),
        ("effu", {}, None, None),
    ],
)
def test_a_missing_word_names_its_step_and_the_way_back_works(query, changes, reason, term):
    settings = Settings()
    for path, value in changes.items():
        settings = changed(settings, path, value)
    absences = search_terms(analysed(settings), query).absences
    assert len(absences) == bool(reason)
    for absence in absences:
        assert reason in absence.reason
        restored = analysed(changed(settings, absence.way_back.setting, absence.way_back.value))
        assert term in restored.terms
        assert not search_terms(restored, query).absences


def test_a_word_that_is_nowhere_hides_nothing():
    found = search_terms(core.analyze(TEXTS), "zebra")
    assert (found.rows.tolist(), found.columns) == ([0, 1, 2], None)
    assert "No term contains" in found.absences[0].reason

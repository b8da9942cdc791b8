import os
import subprocess
import sys
from pathlib import Path

import pytest
from gensim.test.utils import datapath

import core
from core.vectors.description import describe_map, describe_training
from core.vectors.maps import map_words
from core.vectors.subject import is_clinical
from core.vectors.trust import caution, second_opinion, verdict

NEWS = Path(datapath("lee_background.cor")).read_text().splitlines()
CLINICAL = [
    ["No pneumothorax."],
    ["She denies chest pain. Continue metoprolol, and see her again in two weeks."],
    ["Sections show a moderately differentiated adenocarcinoma. The margins are clear."],
    ["The ACL is torn, and there is a tear of the medial meniscus."],
    *(core.load_sample(name).texts for name in ("statements", "opposites", "impressions")),
]
OTHER = [
    NEWS[:1],
    NEWS,
    core.load_sample("restaurants").texts,
    ["The cat sat on the mat.", "The dog left the house."],
    ["Le conseil municipal a voté hier le budget des écoles de la ville."],
    ["Nodule pulmonaire de 9 mm dans le lobe droit. Pas de pneumothorax ni de fracture."],
]


@pytest.mark.parametrize("texts", CLINICAL + OTHER)
def test_only_clinical_text_is_of_the_reports_kind(texts):
    assert is_clinical(core.analyze(texts).tokens) == (texts in CLINICAL)


@pytest.mark.parametrize(("stories", "reference"), [(1, None), (80, None), (1, True)])
def test_news_is_never_called_steady(stories, reference):
    words = core.train_vectors(core.analyze(NEWS[:stories]), reference=reference)
    assert ("jaundice" in words.vectors) == bool(reference)
    assert ("about radiology" if reference else "noise") in caution(words)
    shown = map_words(words)
    assert "steady" not in verdict(second_opinion(words, words), shown)
    assert caution(words) in describe_map(words, shown)


def test_the_method_says_what_was_done(words):
    assert "built-in reports (synthetic" in describe_training(words)
    assert "vectors and their places on the map" in describe_map(words, map_words(words))


@pytest.mark.parametrize("recipe", ["clinical", "primer"])
def test_the_model_knows_the_words_of_a_short_text(language_model, recipe):
    text = "Firefighters fought the fire on Monday. The blaze reached the village by Tuesday."
    words = core.train_vectors(core.analyze([text], recipe), language_model=True)
    assert words.vectors.most_similar("monday")[0][0] == "tuesday"
    assert "blaze" in dict(words.vectors.most_similar("fire", topn=2))
    assert caution(words) is None
    assert "language model" in describe_training(words)


def test_asking_for_a_model_that_is_not_here_says_how_to_get_it(tmp_path):
    (path := tmp_path / "news.txt").write_text(NEWS[0])
    command = ["vectors", str(path), "--language-model", "--out", str(tmp_path / "v.txt")]
    run = subprocess.run(
        [sys.executable, "-m", "core", *command],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"TEXTLIGHTBOX_MODEL": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 2
    assert "textlightbox download" in run.stderr

from dataclasses import replace

import pytest

from core.errors import UserError
from core.recipes import normalisers, tagging
from core.recipes.optional_models import SPACY_MODEL, WORDNET
from core.recipes.recipe import Normaliser, Recipe, with_steps_of
from core.text.sentences import find_sentences
from core.text.words.scan import scan
from core.text.words.tokenizers import Tokenizer

needs_spacy_model = pytest.mark.skipif(not SPACY_MODEL.is_installed(), reason=SPACY_MODEL.command)


@pytest.mark.parametrize(
    ("changes", "command"),
    [
        ({"normaliser": Normaliser.CONTEXT}, "spacy download en_core_web_sm"),
        ({"parts_of_speech": ("NOUN",)}, "spacy download en_core_web_sm"),
        ({"normaliser": Normaliser.WORDNET}, "nltk.downloader wordnet"),
    ],
)
def test_a_missing_model_names_its_command(terms, monkeypatch, changes, command):
    monkeypatch.setattr(tagging, "SPACY_MODEL", replace(SPACY_MODEL, is_installed=lambda: False))
    monkeypatch.setattr(normalisers, "WORDNET", replace(WORDNET, is_installed=lambda: False))
    with pytest.raises(UserError, match=command):
        terms("Small effusions.", **changes)


def test_an_unknown_part_of_speech_is_refused(terms):
    with pytest.raises(UserError, match="NOUN"):
        terms("Small effusions.", parts_of_speech=("THING",))


@needs_spacy_model
def test_parts_of_speech_of_one_document():
    scanned = scan(["No.", "The scan shows a large mass. It grew."], Tokenizer.CLINICAL)
    names = tagging.parts_of_speech(scanned, find_sentences(scanned).offsets, [*range(2, 9)])
    assert " ".join(names) == "determiner noun verb determiner adjective noun punctuation"


@needs_spacy_model
def test_the_filter_keeps_the_chosen_parts_and_their_negation(terms):
    text = "The scan shows a large mass. THERE IS NO FLUID."
    assert terms(text, parts_of_speech=("NOUN",), negation=True) == "scan mass no_fluid"


@needs_spacy_model
def test_lemmas_in_context_tell_a_verb_from_a_noun(terms):
    text = "We are meeting them at the meeting."
    assert terms(text, normaliser=Normaliser.CONTEXT) == "meet meeting"


@needs_spacy_model
def test_too_much_text_to_tag_is_refused(terms, monkeypatch):
    monkeypatch.setattr(tagging, "MOST_TAGGED_TOKENS", 2)
    with pytest.raises(UserError, match="fewer documents"):
        terms("A small left effusion.", normaliser=Normaliser.CONTEXT)


@pytest.mark.skipif(not WORDNET.is_installed(), reason=WORDNET.command)
def test_wordnet_lemmas(terms):
    assert (
        terms("Vertebrae showed opacities", normaliser=Normaliser.WORDNET)
        == "vertebra show opacity"
    )


def test_switching_to_a_named_recipe_lifts_the_filter():
    assert with_steps_of("clinical", Recipe(parts_of_speech=("NOUN",))) == Recipe()

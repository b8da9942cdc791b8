from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.negation import f1, ours, read_kit
from core.arrays import row_of
from core.corpus.documents import as_corpus
from core.recipes.recipe import RECIPES, Recipe
from core.recipes.steps import document_tokens
from core.recipes.tokens import tokenize
from core.text.words.tokenizers import Tokenizer

ON = Recipe(negation=True)


@pytest.mark.parametrize(
    "text",
    [
        "No evidence of pneumothorax",
        "No evidence of\npneumothorax.",
        "No evi-\ndence of pneumothorax.",
        "There is no definite radiographic evidence of a pneumothorax.",
        "No pneumothorax is seen.",
        "NO PNEUMOTHORAX IDENTIFIED",
        "Pneumothorax is not seen.",
        "Pneumothorax isn’t visible.",
        "The pneumothorax is no longer seen.",
        "The pneumothorax has completely resolved.",
        "Pneumothorax was ruled out.",
        "Pneumothorax: none",
        "Pneumothorax: No.",
        "Pneumothorax is absent.",
        "Negative for pneumothorax.",
    ],
)
def test_ways_of_denying_a_finding_give_one_term(terms, text):
    assert terms(text, negation=True) == "no_pneumothorax"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No effusion, but a small pneumothorax.", "no_effusion small pneumothorax"),
        ("No effusion, small pneumothorax.", "no_effusion small pneumothorax"),
        ("No effusion. The heart is normal", "no_effusion heart normal"),
        ("No effusion, heart is enlarged", "no_effusion heart enlarged"),
        (
            "Lungs are clear without consolidation, and the heart is enlarged",
            "lung clear no_consolidation heart enlarged",
        ),
        ("No mass, small cyst or stone is seen.", "no_mass no_small no_cyst no_stone"),
        ("No free fluid or gas", "no_free no_fluid no_gas"),
        ("Effusion, edema and mass are absent", "no_effusion no_edema no_mass"),
        ("Mild edema, pneumothorax not seen", "mild edema no_pneumothorax"),
        ("Mass (no calcification) in the liver", "mass no_calcification liver"),
        ("No change in the nodule.", "no_change nodule"),
        ("No worsening of edema", "no_worsen edema"),
        ("No hemorrhage in the mass", "no_hemorrhage mass"),
        ("No pneumothorax after biopsy", "no_pneumothorax after biopsy"),
        ("CT without contrast of a cyst", "ct no_contrast cyst"),
        ("The heart is not enlarged", "heart no_enlarged"),
        ("No cause for the pain", "no_cause pain"),
        ("A cause for the pain is not seen", "no_cause pain"),
        ("No difficulty swallowing", "no_difficulty no_swallow"),
        ("She has not noted any fever", "no_fever"),
        ("She is pain-free", "no_pain"),
        ("Denies: fever, chills", "no_fever no_chill"),
        ("I do not think that it is pneumonia", "no_pneumonia"),
        ("Murphy sign is negative", "no_murphy no_sign"),
    ],
)
def test_scopes(terms, text, expected):
    assert terms(text, negation=True) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Pneumonia cannot be excluded.",
        "Can't entirely rule out pneumonia.",
        "Pneumonia has not been ruled out.",
        "Evaluate for pneumonia, r/o mass, rule out abscess.",
        "Atelectasis versus pneumonia",
        "The effusion has nearly resolved.",
        "The effusion has not resolved.",
        "Follow up to document resolution of the pneumonia.",
        "Nodule not seen on the prior study.",
        "There is a nodule not visible on this view.",
        "Necrosis would not explain it. Time-resolved MRA.",
        "Not only effusion but also edema",
        "CT with and without contrast",
        "Gram-negative rods. The chest is negative. Free fluid.",
        "Nodule on image no. 5 of the series",
    ],
)
def test_look_alikes_negate_nothing(terms, text):
    assert terms(text, negation=True) == terms(text)


@pytest.mark.parametrize("tokenizer", Tokenizer)
@pytest.mark.parametrize("name", RECIPES)
def test_scopes_do_not_depend_on_the_recipe(tokenizer, name):
    text = "No sign of mass, but gas. Cyst isn't seen. Stone can’t be excluded. Doesn’t have pain."
    recipe = replace(RECIPES[name], tokenizer=tokenizer, negation=True)
    tokens = document_tokens(tokenize(as_corpus([text]), recipe), 0)
    assert [token.word for token in tokens if token.negated] == ["mass", "Cyst", "pain"]


WORDS = "no not without is seen absent none free pain - , . : ( ) and or but mass the change in a"
TEXTS = st.lists(st.sampled_from(WORDS.split()), min_size=1).map(" ".join)
DOCUMENTS = st.lists(TEXTS, min_size=1, max_size=3)


@given(DOCUMENTS)
def test_scopes_stay_in_their_document_and_clear_of_their_cue(texts):
    tokens = tokenize(as_corpus(texts), ON)
    found, documents = tokens.negations, tokens.document_offsets
    assert np.all(found.starts < found.ends)
    assert np.all(found.cue_starts[:-1] <= found.cue_starts[1:])
    assert np.all((found.cue_ends <= found.starts) | (found.ends <= found.cue_starts))
    for edge in (found.starts, found.ends - 1):
        assert np.array_equal(row_of(documents, edge), row_of(documents, found.cue_starts))


@given(DOCUMENTS)
def test_a_document_is_negated_alike_alone_and_in_company(texts):
    alone = [tokenize(as_corpus([text]), ON).negated for text in texts]
    assert np.array_equal(tokenize(as_corpus(texts), ON).negated, np.concatenate(alone))


def test_f1_on_the_held_out_part_of_the_negex_kit(shared_data):
    examples = [row for row in read_kit(shared_data / "negation/negex-half.csv") if row.held_out]
    assert f1(examples, ours(examples, all)) >= 0.97
    assert f1(examples, ours(examples, any)) >= 0.96

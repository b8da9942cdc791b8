import pytest

import core
from core.recipes.own_words import read_abbreviations, read_phrases, read_words, unmatched
from core.recipes.steps import document_tokens


@pytest.mark.parametrize(
    ("typed", "text", "expected"),
    [
        (
            "A fib = atrial fibrillation",
            "A mass. A fib, a-fib",
            "mass" + " atrial fibrillation" * 2,
        ),
        ("Rt. = right", "Rt. lung, rt kidney", "right lung right kidney"),
        ("PTX = pneumothorax", "PTXs, ptx, PTX's, PTXS", "pneumothorax " * 3 + "pneumothorax"),
        ("PE = embolism", "PEs and pes planus", "embolism pes planus"),
        ("AS = aortic stenosis", "AS as before", "aortic stenosis before"),
        ("No. = number", "No mass. Image no. 5", "no mass image number 5"),
        ("s/p: after", "s/p CABG", "after cabg"),
        ("w/o -> without", "w/o mass", "without mass"),
        ("fx = fracture, PTX = pneumothorax", "fxs, PTX", "fracture pneumothorax"),
        ("CABG bypass graft", "CABG", "bypass graft"),
        ("LLL\tleft lower lobe", "LLL", "left lower lobe"),
    ],
)
def test_abbreviations_as_people_type_them(terms, typed, text, expected):
    assert terms(text, abbreviations=read_abbreviations(typed)) == expected


def test_an_abbreviations_full_stop_ends_a_sentence_only_before_a_capital(terms):
    pairs = read_abbreviations("bilat. = bilateral\nfx. = fracture")
    found = terms("No bilat. effusions or fx. Mass.", abbreviations=pairs, negation=True)
    assert found == "no_bilateral no_effusion no_fracture mass"


def test_an_expansion_points_at_what_is_written():
    recipe = core.Recipe(abbreviations=[("A fib", "atrial fibrillation")])
    tokens = core.analyze(["Old", "Has A  fib now"], recipe).tokens
    found = [(token.word, token.start, token.end) for token in document_tokens(tokens, 1)]
    assert found[1:] == [("atrial", 4, 10), ("fibrillation", 4, 10), ("now", 11, 14)]


@pytest.mark.parametrize("line", ["CABG =", "CABG", "= bypass", "CABG: -"])
def test_a_line_without_both_halves_is_named(line):
    with pytest.raises(core.UserError, match=line):
        read_abbreviations(f"PTX = pneumothorax\nfx = fracture\nRt. = right\n{line}")


def test_commas_divide_phrases_and_words():
    assert read_phrases("pleural effusion, lung base;\n1,200 mg,") == (
        "pleural effusion",
        "lung base",
        "1,200 mg",
    )
    assert read_words("a, b c;a") == ("a", "b", "c")


@pytest.mark.parametrize("recipe", ["clinical", "primer"])
@pytest.mark.parametrize("entry", ["effusion", "Effusions"])
def test_a_removed_word_goes_in_any_inflection(terms, recipe, entry):
    assert terms("Effusions, effusion, mass", recipe, extra_stop_words=[entry]) == "mass"


def test_entries_that_match_nothing_are_named():
    recipe = core.Recipe(
        abbreviations=[("PTX", "pneumothorax"), ("CABG", "bypass")],
        phrases=["pleural effusion", "lung base"],
        extra_stop_words=["mass", "cyst"],
        keep_words=["the", "with"],
        negation=True,
    )
    tokens = core.analyze(["No pleural effusions. The PTXs and masses."], recipe).tokens
    assert unmatched(tokens) == {
        "abbreviations": ["CABG"],
        "phrases": ["lung base"],
        "extra_stop_words": ["cyst"],
        "keep_words": ["with"],
    }


@pytest.mark.parametrize(
    "mask",
    ["XXXX", "xxxx", "___", "[**Name**]", "[**2101-3-4**]", "[**Last Name (un) 12**]", "x-XXXX",
     "**DATE[Jan 1 2007]", "[REDACTED]", "XX/XX/XXXX"],
)  # fmt: skip
def test_what_de_identification_leaves_is_dropped_with_its_reason(mask):
    analysis = core.analyze([f"Seen by {mask} today."])
    assert analysis.terms == ["see", "today"]
    reasons = {token.drop.reason for token in document_tokens(analysis.tokens, 0) if token.drop}
    assert reasons == {"stop word", "punctuation", "removed name or date"}


def test_look_alikes_of_masks_stay(terms):
    assert terms("47,XXX [image 3] T2*") == "47 xxx image 3 t2*"
    assert terms("XXXX", "primer") == "xxxx"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Chest\n-3 mm nodule\n-rib fracture", "chest 3 mm nodule rib fracture"),
        ("-2.5x3cm cyst", "2.5 x 3 cm cyst"),
        ("Adrenal\n-20 HU", "adrenal -20 hu"),
        ("T-score:\n-2.5\nLow", "t-score -2.5 low"),
        ("a score of\n-2.5 indicates", "score -2.5 indicate"),
    ],
)
def test_a_dash_that_opens_a_line_is_a_bullet_unless_it_is_a_sign(terms, text, expected):
    assert terms(text) == expected

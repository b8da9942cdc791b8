import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

import core


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No pneumothorax.", "no pneumothorax"),
        ("Hepatitis B, 5 mm", "hepatitis b 5 mm"),
        ("Hepatitis C, 9 mm", "hepatitis c 9 mm"),
        ("Thick wall, third ventricle", "thick wall third ventricle"),
        ("Thin wall, ventricle", "thin wall ventricle"),
        ("Tube above the carina", "tube above carina"),
        ("Tube below the carina", "tube below carina"),
        (
            "Left lower lobe ground-glass opacities at the lung bases",
            "left lower lobe ground glass opacity lung base",
        ),
        (
            "1.No effusion. 2.5 cm nodule at L4-L5, r/o mass",
            "no effusion 2.5 cm nodule l4-l5 r/o mass",
        ),
        ("2.5x3.1x4cm, <5 mm, >=50%, -20 HU", "2.5 x 3.1 x 4 cm < 5 mm ≥ 50 % -20 hu"),
        ("T2* and T1/T2, pT2N0M0, stage IIIA", "t2* t1 t2 pt2n0m0 stage iiia"),
        ("ER+/PR- s/p Tc-99m, In-111 +/- x-rays", "er+ pr- s/p tc-99m in-111 ± x-ray"),
        ("Impression: (1) Cyst (2) Stone", "impression cyst stone"),
        ("Grade 1. Image no. 5.", "grade 1 image no 5"),
        ("ПНЕВМОНИЯ 肺炎 निमोनिया Straße", "пневмония 肺炎 निमोनिया straße"),
        ("CT with and without contrast", "ct with without contrast"),
    ],
)
def test_meaning_comes_through(terms, text, expected):
    assert terms(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("US of the liver", "us liver"),
        ("history of ALL", "history all"),
        ("hepatitis A", "hepatitis a"),
        ("We all saw a cyst", "see cyst"),
        ("Severe AS, as before", "severe as before"),
        ("Taken to the OR", "take or"),
        ("Patent TIPS", "patent tips"),
        ("The catheter tips", "catheter tip"),
        ("Known AIDS. Hearing aids.", "known aids hearing aid"),
        ("IT band", "it band"),
        ("Type A dissection", "type a dissection"),
        ("Grade I injury, I think", "grade i injury think"),
        ("Findings: A cyst in the liver", "finding cyst liver"),
        ("T1 in-phase at 8 AM", "t1 in phase 8 am"),
        ("Thank you for allowing us to help", "thank allow help"),
        ("All lines are on CT or MRI", "line ct mri"),
    ],
)
def test_abbreviations_are_told_from_function_words_also_in_capitals(terms, text, expected):
    assert terms(text) == expected
    assert terms(text.upper()) == expected


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("FINDINGS: THE LUNGS ARE CLEAR.", "Findings: The lungs are clear."),
        ("REASON FOR EXAM OR STUDY: pain", "Reason for exam or study: pain"),
        ("5mm", "5 mm"),
        ("can’t exclude", "can't exclude"),
        ("cannot exclude", "can't exclude"),
        (unicodedata.normalize("NFD", "Ménière"), "Ménière"),
        ("ﬁbrosis", "fibrosis"),
        ("pneumo\u00adthorax", "pneumothorax"),
        ("no\u00a0effusion", "no effusion"),
        ("L4-5, L4/5, L4–L5, C3-4-5", "L4-L5 L4-L5 L4-L5 C3-C4-C5"),
        (".5 cm, 1,200 mL", "0.5 cm, 1200 ml"),
        ("non-displaced, BI-RADS, HER-2, 3-D", "nondisplaced, BIRADS, HER2, 3D"),
        ("Crohn’s disease", "Crohn disease"),
        ("two CTs and PEs", "two CT and PE"),
        ("small pneumo-\r\n  thorax", "small pneumothorax"),
        ("atelec\u00ad\ntasis", "atelectasis"),
        ("non-\ndisplaced", "non-displaced"),
        ("ground-\nglass, follow-\nup", "ground-glass, follow-up"),
    ],
)
def test_ways_of_writing_one_thing_agree(terms, one, other):
    assert terms(one) == terms(other) != ""


def test_pronouns_go(terms):
    assert terms("All of us saw it, as he and I did") == "see"


def test_only_the_primer_recipe_loses_a_negation(terms):
    assert terms("No pneumothorax.") != terms("Pneumothorax.")
    assert terms("No pneumothorax.", "primer") == terms("Pneumothorax.", "primer")


def test_the_primer_recipe_has_no_context_rules(terms):
    assert terms("This was stable: history of ALL, hepatitis A", "primer") == "stabl histori hepat"


def test_a_word_is_not_rejoined_across_documents():
    assert core.analyze(["pneumo-", "thorax"]).terms == ["pneumo", "thorax"]


def test_phrases_match_in_any_inflection_within_a_sentence(terms):
    phrases = ("pleural effusion", "ground glass")
    text = "Pleural effusions and ground-glass. It is pleural. Effusion."
    assert terms(text, phrases=phrases) == "pleural_effusion ground_glass pleural effusion"
    assert terms("No pleural effusion", phrases=phrases, negation=True) == "no_pleural_effusion"


def test_abbreviations_expand_before_the_other_steps(terms):
    pairs = (("PTX", "pneumothorax"), ("AS", "aortic stenosis"), ("neg", "negative"))
    assert terms("Small ptx as well as AS", abbreviations=pairs) == (
        "small pneumothorax well aortic stenosis"
    )
    assert terms("No PTX", abbreviations=pairs, negation=True) == "no_pneumothorax"


def test_the_users_stop_words_overrule_the_context_rules(terms):
    assert terms("US of the liver", extra_stop_words=("us",), keep_words=("of",)) == "of liver"


def test_the_clinical_recipe_imports_no_slow_library():
    code = (
        "import sys, core; core.analyze(['No effusions.'], negation=True).matrix('tfidf');"
        "print(*sorted({'spacy', 'nltk', 'pandas'} & set(sys.modules)))"
    )
    root = Path(core.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split() == []

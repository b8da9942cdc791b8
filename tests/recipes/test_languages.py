import pytest

import core
from core.cli.main import main
from core.recipes.languages import Language, likely_language
from core.text.annotated import split_sentences

REPORTS = {
    "french": "Pas d'épanchement à gauche. Il existe une opacité de l'apex droit, sans calcium.",
    "german": "Kein Erguss links. Es zeigt sich ein Rundherd in der rechten Lunge ohne Verkalkung.",
    "spanish": "No hay derrame en el lado izquierdo. Se observa un nódulo derecho sin calcio.",
    "italian": "Non versamento a sinistra. Si osserva un nodulo dell'apice destro senza calcio.",
    "portuguese": "Não há derrame no lado esquerdo. Observa-se um nódulo direito sem cálcio.",
    "dutch": "Geen pleuravocht links. Er is een nodus in de rechter long zonder kalk.",
}
KEPT_AND_DROPPED = {
    "french": ("pas sans gauche droit", "d l de une il à"),
    "german": ("kein ohne links rechts", "es ein in der sich link"),
    "spanish": ("no sin izquierdo derecho", "en el se un"),
    "italian": ("non senza sinistro destro", "a si un dell"),
    "portuguese": ("não sem esquerdo direito", "no um se há"),
    "dutch": ("geen zonder links rechts", "er is een de"),
}


@pytest.mark.parametrize("language", REPORTS)
def test_negation_and_side_stay_and_function_words_go(language):
    kept, dropped = (set(words.split()) for words in KEPT_AND_DROPPED[language])
    found = set(core.analyze([REPORTS[language]], language=language).terms)
    assert kept <= found
    assert not dropped & found


@pytest.mark.parametrize(
    ("language", "spellings"),
    [
        ("french", "l'épanchement d’épanchements EPANCHEMENT e\u0301panchement"),
        ("french", "opacité opacités OPACITE L'opacité"),
        ("italian", "dell'aorta all’aorta aorta"),
        ("german", "Erguss Ergüsse Erguß ERGUESSE"),
        ("spanish", "lesión lesiones LESION"),
        ("portuguese", "lesão lesões LESAO LESOES"),
        ("portuguese", "não NAO"),
    ],
)
def test_elisions_accents_and_plurals_give_one_term(language, spellings):
    analysis = core.analyze(spellings.split(), language=language)
    assert analysis.matrix("count").toarray().tolist() == [[1]] * len(spellings.split())


def test_a_query_without_accents_finds_its_word():
    analysis = core.analyze(["Un nodule.", "Un épanchement."], language="french")
    assert analysis.tokens.terms_of("epanchements") == ["épanch"]


def test_a_letter_that_names_stays(terms):
    assert terms("L'hépatite C n'est pas là", language="french") == "hépatit c ne pas là"


def test_a_stem_never_poses_as_a_negation(terms):
    assert terms("sin sino", language="spanish") == "sin sino"


@pytest.mark.parametrize("language", REPORTS)
@pytest.mark.parametrize("case", [str, str.upper])
def test_the_language_is_proposed(language, case):
    assert likely_language([case(REPORTS[language])]) == language


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Pas d'épanchement.", "french"),
        ("Kein Erguss links.", "german"),
        ("", "english"),
        ("lung nodule", "english"),
        ("No mass. No edema. A cyst.", "english"),
        ("LE edema, MI, DES, SI joint pain", "english"),
        ("De novo lesion en face, per os.", "english"),
        ("Vitamin d, hepatitis c, 3 m", "english"),
    ],
)
def test_short_texts(text, language):
    assert likely_language([text]) == language


def test_no_english_sentence_is_taken_for_another_language():
    sentences = split_sentences("\n\n".join(core.load_sample("reports").texts[::8]))
    assert [text for text in sentences if likely_language([text]) != Language.ENGLISH] == []


def test_negation_stays_off_and_says_so():
    with pytest.warns(UserWarning, match="only in English"):
        analysis = core.analyze(["No hay derrame."], language="spanish", negation=True)
    assert analysis.terms == ["derram", "no"]


def test_the_command_line_proposes_and_obeys(tmp_path, capfd):
    (file := tmp_path / "a.txt").write_text(REPORTS["french"], "utf-8")
    main(["matrix", str(file)])
    out, err = capfd.readouterr()
    assert ",de," in out
    assert "--language french" in err
    main(["matrix", str(file), "--language", "french", "--negation"])
    out, err = capfd.readouterr()
    assert ",de," not in out
    assert "only in English" in err

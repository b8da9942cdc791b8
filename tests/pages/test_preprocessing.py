import pytest

from core.recipes.optional_models import SPACY_MODEL
from core.recipes.recipe import Normaliser, StopList
from core.text.words.tokenizers import Tokenizer


def shown(app):
    return " ".join(element.proto.body for element in app.get("html"))


def test_each_step_is_shown_with_its_counts(open_page):
    page = shown(open_page("preprocessing", "The nodules are <b>small</b>. One nodule."))
    assert "<s>The</s><small>stop word</small>" in page
    assert "<span>nodule</span><small>nodules</small>" in page
    assert "2 sentences" in page
    assert "<b>small" not in page


@pytest.mark.parametrize(
    ("key", "value", "terms"),
    [
        ("tokenizer", Tokenizer.WORDS, ["2", "5", "cm", "no", "opacity"]),
        ("stop_list", StopList.SPACY, ["2.5", "cm", "opacity"]),
        ("normaliser", Normaliser.SNOWBALL, ["2.5", "cm", "no", "opac"]),
        ("numbers", "mask", ["#", "cm", "no", "opacity"]),
    ],
)
def test_each_step_can_be_changed(open_page, key, value, terms):
    app = open_page("preprocessing", "No 2.5 cm opacities.")
    app.selectbox(key=f"own-recipe-{key}").set_value(value).run()
    assert not app.exception
    assert app.session_state["visitor"].desk.analysis().terms == terms


def test_the_users_own_words_change_the_recipe(open_page):
    app = open_page("preprocessing", "The PTX and pleural effusions persist.")
    app.text_area(key="own-recipe-abbreviations").set_value("ptx = pneumothorax").run()
    app.text_area(key="own-recipe-phrases").set_value("pleural effusion").run()
    app.text_input(key="own-recipe-extra_stop_words").set_value("Persist").run()
    app.text_input(key="own-recipe-keep_words").set_value("and").run()
    assert app.session_state["visitor"].desk.analysis().terms == [
        "and",
        "pleural_effusion",
        "pneumothorax",
    ]


def test_a_table_shows_what_each_stem_merged(open_page):
    app = open_page("preprocessing", "Pancreatic mass.\nPancreatitis.")
    app.button_group(key="own-recipe").set_value("primer").run()
    assert app.dataframe[0].value.to_numpy().tolist() == [["pancreat", "pancreatic, pancreatitis"]]


def test_each_cue_is_shown_with_what_it_decides(open_page):
    page = shown(open_page("preprocessing", "No effusion, but a possible nodule."))
    assert '<span class="trigger">No</span> <span class="absent">effusion' in page
    assert '<span class="trigger">possible</span> <span class="uncertain">nodule' in page


def test_a_refused_abbreviation_stays_in_its_box_beside_its_error(open_page):
    typed = "PTX = pneumothorax\nA fib = atrial fibrillation\nRt. = right\nCABG ="
    app = open_page("preprocessing", "Rt. PTX")
    app.text_area(key="own-recipe-abbreviations").set_value(typed).run()
    assert app.text_area(key="own-recipe-abbreviations").value == typed
    (box,) = (folded for folded in app.expander if folded.label.startswith("Abbreviations"))
    assert "CABG" in box.error[0].value


def test_an_entry_that_matches_nothing_says_so(open_page):
    app = open_page("preprocessing", "Pleural effusions.\nA mass.")
    app.text_area(key="own-recipe-phrases").set_value("pleural effusion, lung base").run()
    assert app.session_state["visitor"].desk.analysis().terms == ["mass", "pleural_effusion"]
    (warning,) = app.warning
    assert "lung base" in warning.value
    assert "pleural" not in warning.value


def test_pasted_french_gets_the_french_recipe_and_a_choice_holds(open_page):
    french = "Pas d'épanchement à gauche.\nUne opacité de la base droite."
    app = open_page("matrices", french)
    desk = app.session_state["visitor"].desk
    assert desk.analysis().terms == ["bas", "droit", "gauche", "opac", "pas", "épanch"]
    assert any("Read as **French**" in caption.value for caption in app.caption)
    assert app.toggle(key="own-recipe-negation").disabled

    app.button(key="own-other-language").click().run()
    app.text_area(key="own-paste-home").set_value(french + " Et un nodule.").run()
    assert desk.settings.recipe.english
    assert "looks French" in app.warning[0].value


def test_english_after_french_is_english_again(open_page):
    app = open_page("matrices", "Pas d'épanchement à gauche.")
    app.text_area(key="own-paste-home").set_value("No effusion on the left.").run()
    assert app.session_state["visitor"].desk.settings.recipe.english


def test_nothing_on_the_page_is_an_install_command(open_page):
    assert not any("python -m" in caption.value for caption in open_page("preprocessing").caption)


@pytest.mark.skipif(not SPACY_MODEL.is_installed(), reason=SPACY_MODEL.command)
def test_a_shared_host_tags_parts_of_speech_only_on_request(open_page):
    app = open_page("preprocessing", "The nodule is small.")
    assert "<small>noun</small>" not in shown(app)
    app.toggle(key="own-parts-of-speech").set_value(True).run()
    assert "<span>nodule</span><small>noun</small>" in shown(app)

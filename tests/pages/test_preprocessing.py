import pytest

from core.recipes.recipe import Normaliser, StopList
from core.text.tokenizers import Tokenizer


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


def test_a_trigger_and_its_scope_are_shown(open_page):
    app = open_page("preprocessing", "No effusion, but a nodule.")
    app.toggle(key="own-recipe-negation").set_value(True).run()
    assert '<span class="trigger">No</span> <span class="scope">effusion' in shown(app)

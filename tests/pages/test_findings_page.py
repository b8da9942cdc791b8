from dataclasses import replace

import pytest

from core.workspace.links import encode_link, link_to
from ui.classify.results import LABEL, label_column
from ui.widgets.concordance_link import TERMS_QUESTION

TEXT = "Small pneumothorax.\nNo pneumothorax.\nTiny pnuemothorax.\nPossible pneumothorax. A drain."
VIEWS = ["How many", "Which reports", "By group", "Wording", "Accuracy", "Workbook"]


def desk_of(app):
    return app.session_state["visitor"].desk


def shown(app):
    assert not app.exception
    return " ".join(each.proto.body for each in app.get("html")[1:])


def view(app, name):
    return app.button_group(key="own-findings-view").set_value(name).run()


def press(app, label):
    return next(each for each in app.button if each.label == label).click().run()


def box(app, label):
    return next(each for each in app.text_area if each.label.startswith(label))


def test_it_opens_on_the_answer_and_every_view_draws(open_page):
    app = open_page("findings", TEXT)
    assert "<b>1 of 4 reports</b> (25.0%, 95% interval 4.6 to 69.9)" in shown(app)
    assert "1 uncertain" in shown(app)
    for name in VIEWS:
        assert shown(view(app, name))
        assert not app.warning


def test_a_suggestion_is_added_a_bad_wording_is_kept_and_undo_goes_back(open_page):
    app = view(open_page("findings", TEXT), "Wording")
    assert "<b>pnuemothorax</b> adds 1 report" in shown(app)
    assert "2 of 4 reports" in shown(press(app, "Add"))
    box(app, "But not in").set_value("tiny\n*").run()
    assert "would find too much" in app.error[0].value
    assert box(app, "But not in").value == "tiny\n*"
    assert "1 of 4 reports" in shown(box(app, "But not in").set_value("tiny").run())
    desk_of(app).undo()
    assert "2 of 4 reports" in shown(app.run())


def test_own_words_are_counted_as_text_and_stay_out_of_links(open_page):
    app = view(open_page("findings", TEXT), "Wording")
    desk = desk_of(app)
    link = encode_link(link_to(desk.corpus, desk.settings))
    app.text_input(key="own-new-finding").set_value("<i>drain").run()
    assert "1 of 4 reports" in shown(box(app, "Ways to say").set_value("drain").run())
    assert "&lt;i&gt;drain" in shown(view(app, "Which reports"))
    assert encode_link(link_to(desk.corpus, desk.settings)) == link


def test_a_finding_becomes_the_label_until_undone(open_page):
    app = press(view(open_page("findings", TEXT), "By group"), "Use the finding as the label")
    assert desk_of(app).corpus.labels == ["present", "not present", "not present", ""]
    assert desk_of(app).view[TERMS_QUESTION] == "Distinctive terms"
    desk_of(app).undo()
    assert desk_of(app).corpus.labels is None


def test_the_new_label_is_the_one_to_classify_but_not_the_one_to_group_by(open_page):
    app = open_page("findings", TEXT)
    desk = desk_of(app)
    desk.edit("column", corpus=replace(desk.corpus, columns={"site": list("aabb")}))
    desk.view[LABEL] = "site"
    press(view(app, "By group"), "Use the finding as the label")
    assert label_column(desk) == "pneumothorax (found in the text)"
    assert app.selectbox(key="own-findings-column").value == "site"


@pytest.mark.parametrize("name", VIEWS)
def test_a_section_that_no_report_has_is_no_fault(open_page, name):
    app = open_page("findings", TEXT)
    app.multiselect(key="own-findings").set_value(["pneumothorax", "ascites"]).run()
    desk_of(app).change("sections", ("impression",))
    view(app, name)
    assert not app.exception
    assert "1 of 4" not in shown(app)


def test_another_language_is_told_and_not_counted(open_page):
    app = open_page("findings", TEXT)
    desk_of(app).change("recipe.language", "french")
    assert "only in English" in app.run().warning[0].value
    assert "of 4 reports" not in shown(app)

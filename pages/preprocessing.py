import streamlit as st

from core.export.tokens import tokens_export
from ui.preprocessing.cards import step_cards
from ui.preprocessing.steps import Steps
from ui.preprocessing.tables import merges_table, stems_beside_lemmas
from ui.shell import frame
from ui.widgets.cautions import cautions
from ui.widgets.downloads import offer
from ui.widgets.pickers import pick_document

desk = frame.enter()

st.title("From text to terms", anchor=False)
row = pick_document(desk, "Follow this document")
notices = st.container()

# The controls come first, so that they stay in reach when a setting is refused.
cards = step_cards(desk)
steps = Steps(desk, row)
for place, draw in cards:
    with place:
        draw(steps)

merges, comparison = st.columns(2, gap="medium")
with merges:
    st.subheader("Words that became one term", anchor=False)
    st.caption("In the whole corpus, under the current recipe.")
    merges_table(desk)
if desk.settings.recipe.english:
    with comparison:
        st.subheader("Stems beside lemmas", anchor=False)
        st.caption("Stems are cut; lemmas are looked up.")
        stems_beside_lemmas(desk, steps.words())

offer(lambda: [tokens_export(desk.tokens())])
cautions(desk, desk.analysis(), notices)

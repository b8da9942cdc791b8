import streamlit as st

from core.export.vectors import vector_exports
from core.vectors.description import describe_training
from ui.shell import frame
from ui.vectors import learning, relations
from ui.vectors.pretrained import pretrained
from ui.vectors.settings import source_choice, training_menu
from ui.vectors.trained import vectors_with_cautions
from ui.vectors.word_map import map_view
from ui.widgets.downloads import offer

VIEWS = {
    "Map": map_view,
    "Analogies": relations.analogies,
    "Axis": relations.axis,
    "Similarity": relations.similarity,
    "The numbers": relations.strips,
    "How it learns": learning.how_it_learns,
    "Pretrained": pretrained,
}

desk = frame.enter()

with st.columns([3, 1])[0], st.container(horizontal=True, vertical_alignment="center"):
    st.title("Words as vectors", anchor=False, width="content")
    source_choice(desk)
    training_menu(desk)

words = vectors_with_cautions(desk)
offer(lambda: vector_exports(words))

tabs = st.tabs(list(VIEWS), key="vectors-view", on_change="rerun")
st.caption(describe_training(words))
for tab, view in zip(tabs, VIEWS.values(), strict=True):
    if tab.open:
        with tab:
            view(desk)

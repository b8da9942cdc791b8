import streamlit as st

from ui.documents.boundaries import boundaries_menu
from ui.matrices.hashing import hashing_view
from ui.matrices.views import HASHING, VIEW, VIEWS, weightings_view
from ui.shell import frame
from ui.widgets.cautions import cautions
from ui.widgets.paste import paste_box, privacy_notice, split_choice
from ui.widgets.questions import open_question
from ui.widgets.upload import upload_account, upload_box

desk = frame.enter()

st.title("How text becomes numbers", anchor=False)
documents, cell = st.columns([5, 6], gap="medium")
with documents, st.container(key="matrix-documents", gap="xsmall"):
    paste_box(desk, "home", 68 if desk.uploads else 110)
    with st.container(horizontal=True, vertical_alignment="center"):
        upload_box(desk, "home", small=True)
        split_choice(desk, "home")
        boundaries_menu(desk, "home")
        upload_account(desk)
    privacy_notice(desk)

analysis = desk.analysis()
with st.container(gap="xsmall"):
    notices = st.container(key="matrix-notices")
    tools = st.container(horizontal=True, vertical_alignment="center")
    with tools:
        kinds = open_question(desk, VIEW, VIEWS)
    if kinds is HASHING:
        hashing_view(desk, tools, cell)
    else:
        weightings_view(desk, kinds, tools, cell)
cautions(desk, analysis, notices)

import streamlit as st

from ui.documents.boundaries import boundaries_menu
from ui.matrices.cell import cell_panel
from ui.matrices.heatmaps import heatmaps, tables
from ui.matrices.pinning import changes_since_pin
from ui.matrices.slicing import choose_view
from ui.shell import frame
from ui.widgets.cautions import cautions
from ui.widgets.paste import paste_box, privacy_notice, split_choice
from ui.widgets.upload import upload_account, upload_box

desk = frame.enter()

st.title("How text becomes numbers", anchor=False)
documents, cell = st.columns([5, 6], gap="medium")
with documents, st.container(gap="xsmall"):
    paste_box(desk, "home")
    with st.container(horizontal=True, vertical_alignment="center"):
        upload_box(desk, "home", small=True)
        split_choice(desk, "home")
        boundaries_menu(desk, "home")
    upload_account(desk)
    privacy_notice(desk)

analysis = desk.analysis()
with st.container(gap="xsmall"):
    notices = st.container()
    view = choose_view(desk, analysis)
with cell:
    cell_panel(desk, analysis, view.shown)

changes_since_pin(desk, analysis, view.kinds[-1])
if view.as_table:
    tables(view.shown, view.kinds)
else:
    heatmaps(desk, analysis, view.shown, view.kinds)
cautions(desk, analysis, notices)

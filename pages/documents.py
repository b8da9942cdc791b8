import streamlit as st

from ui.documents.files import file_list
from ui.documents.in_use import documents_in_use
from ui.documents.samples import sample_list
from ui.shell import frame
from ui.widgets.paste import paste_box, privacy_notice, split_choice
from ui.widgets.upload import upload_box

desk = frame.enter()

st.title("Choose your documents", anchor=False)
sources, in_use = st.columns([2, 3], gap="large")
with sources:
    upload, paste, samples = st.tabs(["Upload files", "Paste", "Samples"])
    with upload:
        upload_box(desk, "documents")
    with paste:
        paste_box(desk, "documents", height=280)
        with st.container(horizontal=True, vertical_alignment="center"):
            split_choice(desk, "documents")
    with samples:
        sample_list(desk)
    with st.container():
        privacy_notice(desk)
        file_list(desk)
    st.caption(f"The limit here is {desk.limits}, counted unpacked.")
    st.page_link("pages/matrices.py", label="See the matrices", icon=":material/arrow_forward:")
with in_use:
    documents_in_use(desk)

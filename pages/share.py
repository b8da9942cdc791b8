import streamlit as st

from ui.shell import frame
from ui.shell.sharing import bundle_of, code_card, files_card, workspace_card

desk = frame.enter()

st.title("Save it, or take it away", anchor=False)
left, right = st.columns(2, gap="medium")
with left.container(border=True):
    workspace_card(desk)

bundle = bundle_of(desk)
with left.container(border=True):
    st.subheader("Methods paragraph", anchor=False)
    st.code(bundle.matrices_method, None, wrap_lines=True)
with right.container(border=True):
    st.subheader("Files", anchor=False)
    files_card(bundle)
with st.container(border=True):
    code_card(bundle)

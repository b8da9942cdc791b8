import streamlit as st

from ui.shell import frame
from ui.shell.share_menu import share_tabs
from ui.widgets.upload import upload_box

desk = frame.enter()
st.title("Save it, or take it away", anchor=False)
with st.container(width=720):
    share_tabs(desk, [])
    upload_box(desk, "share")

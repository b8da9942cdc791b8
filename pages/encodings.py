import streamlit as st

from ui.shell import frame

frame.enter()
# A released address. Its page opened on hashing, which now stands with the matrices.
st.switch_page("pages/matrices.py", query_params={"view": "Hashing"})

"""The least that a Streamlit app with a text area and four heatmaps can do."""

import plotly.graph_objects as go
import streamlit as st

st.set_page_config(layout="wide")
text = st.text_area("Paste your documents", "a")
st.button("Run again")
changed = st.toggle("Change")
for index, column in enumerate(st.columns(4)):
    column.plotly_chart(go.Figure(go.Heatmap(z=[[index, len(text)], [int(changed), 0]])))

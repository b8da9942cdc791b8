"""The same job as the home page, written the obvious way."""

import re

import gensim  # noqa: F401
import numpy as np
import plotly.express as px
import spacy  # noqa: F401
import streamlit as st
from nltk.stem import PorterStemmer
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer

st.set_page_config(layout="wide")
text = st.text_area("Paste your documents", "Lung nodule.\nLung mass.\nNo effusion.")
stem = PorterStemmer().stem
vectorizer = CountVectorizer(
    analyzer=lambda line: [
        stem(word) for word in re.findall(r"\w+", line.lower()) if word not in ENGLISH_STOP_WORDS
    ]
)
counts = vectorizer.fit_transform(text.splitlines()).toarray()
tf = counts / counts.sum(axis=1, keepdims=True).clip(1)
tfidf = tf * np.log10(len(counts) / (counts > 0).sum(axis=0))
for column, matrix in zip(st.columns(4), (np.sign(counts), counts, tf, tfidf), strict=True):
    column.plotly_chart(px.imshow(matrix, x=vectorizer.get_feature_names_out(), aspect="auto"))

"""Texts to tokens. scan.py is the way in; the rest say what a word is, and where it stands."""

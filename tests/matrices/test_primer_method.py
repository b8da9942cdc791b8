"""The primer's method, written plainly with NLTK, as a reference for any text."""

from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from nltk import PorterStemmer, RegexpTokenizer

import core
from core.cli.main import main

ROOT = Path(__file__).resolve().parents[2]
STOP_WORDS = set((ROOT / "core" / "recipes" / "nltk_stop_words.txt").read_text().split())


def plain_tables(texts):
    stem, words = PorterStemmer().stem, RegexpTokenizer(r"\w+").tokenize
    bags = [Counter(stem(w) for w in words(text.lower()) if w not in STOP_WORDS) for text in texts]
    count = pd.DataFrame(bags, index=[f"Doc{n}" for n in range(1, len(texts) + 1)])
    count = count.fillna(0).sort_index(axis=1).rename_axis("document")
    binary, tf = count.clip(upper=1), count.div(count.sum(axis=1), axis=0)
    tfidf = tf * np.log10(len(texts) / binary.sum())
    return {"binary": binary, "count": count, "tf": tf, "tfidf": tfidf}


def assert_same(table, expected):
    pd.testing.assert_frame_equal(table, expected, check_dtype=False, atol=1e-9)


def test_the_plain_method_gives_the_published_tables(shared_data):
    statements = (shared_data / "primer" / "statements.txt").read_text().splitlines()
    for name, table in plain_tables(statements).items():
        assert_same(table, pd.read_csv(shared_data / "primer" / f"{name}.csv", index_col=0))


@pytest.mark.parametrize("sample", ["statements", "impressions", "restaurants", "reports"])
def test_the_primer_recipe_is_that_method(sample):
    texts = core.load_sample(sample).texts[:100]
    analysis = core.analyze(texts, "primer")
    for name, table in plain_tables(texts).items():
        assert_same(analysis.frame(name), table)


def test_the_command_prints_the_same(capfd, tmp_path):
    statements = ROOT / "samples" / "statements.txt"
    for name, table in plain_tables(statements.read_text().splitlines()).items():
        assert main(["matrix", str(statements), "--recipe", "primer", "--weighting", name]) == 0
        (tmp_path / "printed.csv").write_text(capfd.readouterr().out)
        assert_same(pd.read_csv(tmp_path / "printed.csv", index_col=0), table)

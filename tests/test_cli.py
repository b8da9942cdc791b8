import csv
import io
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from gensim.models import KeyedVectors

import core
from core.cli.main import main

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture
def run(capfd, tmp_path):
    def command(name, text, *options, suffix=".txt"):
        file = tmp_path / f"input{suffix}"
        file.write_text(text, "utf-8")
        status = main([name, str(file), *map(str, options)])
        return status, *capfd.readouterr()

    return command


@pytest.mark.parametrize("weighting", ["binary", "count", "tf", "tfidf"])
def test_matrix_prints_the_published_tables(run, shared_data, weighting):
    statements = (shared_data / "primer" / "statements.txt").read_text()
    _, out, _ = run("matrix", statements, "--recipe", "primer", "--weighting", weighting)
    expected = pd.read_csv(shared_data / "primer" / f"{weighting}.csv")
    pd.testing.assert_frame_equal(
        pd.read_csv(io.StringIO(out)), expected, check_dtype=False, atol=1e-9
    )


def test_matrix_takes_named_columns_and_keeps_formulas_from_running(run):
    table = 'key,a,b\n=1+1,No effusion.,Fine\n"0,1",-2.5,Fine\n'
    columns = ["--text-column", "a", "--text-column", "B", "--id-column", "key"]
    _, out, err = run(
        "matrix", table, *columns, "--negation", "--weighting", "count", suffix=".csv"
    )
    assert out == "document,'-2.5,fine,no_effusion\n'=1+1,0,1,1\n\"0,1\",1,1,0\n"
    assert "2 documents" in err


def test_tokens_gives_places_terms_and_reasons(run):
    _, out, _ = run("tokens", "The Ménière cysts.\nNo effusion", "--negation")
    assert list(csv.reader(io.StringIO(out))) == [
        ["document", "start", "end", "text", "term", "dropped_by", "negated"],
        ["Doc1", "0", "3", "The", "", "stop word", "false"],
        ["Doc1", "4", "11", "Ménière", "ménière", "", "false"],
        ["Doc1", "12", "17", "cysts", "cyst", "", "false"],
        ["Doc2", "0", "2", "No", "", "negation trigger", "false"],
        ["Doc2", "3", "11", "effusion", "no_effusion", "", "true"],
    ]


def test_vectors_writes_what_the_api_trains(run, tmp_path):
    texts, path = ["small effusion", "large effusion"], tmp_path / "out.txt"
    _, _, err = run(
        "vectors", "\n".join(texts), "--split=lines", "--out", path, "--no-reference", "--seed", 3
    )
    expected = core.train_vectors(core.analyze(texts), seed=3, reference=False).vectors
    written = KeyedVectors.load_word2vec_format(str(path))
    assert written.index_to_key == expected.index_to_key
    assert np.array_equal(written.vectors, expected.vectors)
    assert "too little text" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["matrix", "the\nof"], "stop-word"),
        (["matrix", ""], "no text"),
        (["matrix", "lung", "--ngrams", "9"], "n-gram"),
        (["matrix", "lung", "--recipe", "x"], "invalid choice"),
        (
            ["vectors", "lung", "--no-reference", "--out", "/no/such/folder/v.txt"],
            "cannot be written",
        ),
        (["vectors", "lung"], "--out"),
    ],
)
def test_a_fault_is_one_line_and_status_2(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_output_never_replaces_the_input(run, tmp_path):
    assert run("vectors", "lung", "--out", tmp_path / "input.txt")[0] == 2
    assert (tmp_path / "input.txt").read_text() == "lung"


def test_the_library_and_its_commands_load_no_streamlit_and_nothing_slow():
    code = "import sys, core.cli.main; core.analyze(['No lungs']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"streamlit", "nltk", "spacy", "gensim", "sklearn", "matplotlib"} & set(loaded)

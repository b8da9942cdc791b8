import csv
import json
import os
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import openpyxl
import pandas as pd
import pytest
from PIL import Image
from scipy.io import mmread

import core
from core.cli.main import main
from core.export.bundle import Bundle
from core.export.workbook import workbook_notice, write_workbook
from core.matrices.counts import Vocabulary
from core.matrices.weights import Weighting
from core.settings import Settings
from core.workspace.file_format import Workspace

ROOT = Path(__file__).resolve().parents[2]
IDS = ["=1+1", "@x", "</script><b>$x$</b>", "http://example.org"]
TEXTS = [
    "Lung nodule, -2.5 + nodule.",
    "No lung mass. Ménière",
    "<script>alert(1)</script>",
    "The.",
]


@pytest.fixture(scope="module")
def analysis():
    return core.analyze(core.Corpus(TEXTS, IDS))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    pd.DataFrame({"id": IDS, "text": TEXTS}).to_csv(folder / "in.csv", index=False)
    options = ["--id-column", "id", "--no-reference", "--out", str(folder / "out")]
    assert main(["export", str(folder / "in.csv"), *options]) == 0
    return folder / "out"


@pytest.mark.parametrize("kind", Weighting)
def test_every_format_holds_the_same_matrix(folder, analysis, kind):
    expected = analysis.matrix(kind).toarray()
    wide = pd.read_csv(folder / f"{kind}.csv", index_col=0)
    assert wide.to_numpy() == pytest.approx(expected, rel=1e-14)
    assert np.array_equal(mmread(folder / f"{kind}.mtx").toarray(), expected)
    sheet = pd.read_excel(folder / "matrices.xlsx", kind.value, index_col=0, engine="openpyxl")
    assert (list(sheet.index), list(sheet.columns)) == (IDS, analysis.terms)
    assert sheet.to_numpy() == pytest.approx(expected)
    long = pd.read_csv(folder / "matrices-long.csv").pivot(
        index="document", columns="term", values=kind
    )
    assert long.reindex_like(wide).fillna(0).to_numpy() == pytest.approx(expected)


def test_no_cell_can_run_as_a_formula(folder):
    for path in [*folder.glob("*.csv"), folder / "projector-metadata.tsv"]:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = csv.reader(file, delimiter="," if path.suffix == ".csv" else "\t")
            risky = {cell for row in rows for cell in row if cell.startswith(tuple("=+-@\t\r"))}
        assert all(cell != "-2.5" and float(cell) < 0 for cell in risky), path.name
    book = openpyxl.load_workbook(folder / "matrices.xlsx")
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {cell.data_type for cell in cells} == {"s", "n"}
    assert not any(cell.hyperlink for cell in cells)


def test_pictures_are_real_and_keep_text_as_text(folder):
    for stem in ("tfidf-heatmap", "word-map"):
        assert len(Image.open(folder / f"{stem}.png").getcolors(10**6)) > 20
        tags = {node.tag.split("}")[1] for node in ElementTree.parse(folder / f"{stem}.svg").iter()}
        assert "path" in tags
        assert not tags & {"script", "b", "a"}


def test_projector_files_line_up(folder):
    words = pd.read_csv(folder / "projector-metadata.tsv", sep="\t")
    assert np.loadtxt(folder / "projector-vectors.tsv").shape[0] == len(words)
    assert set(pd.read_csv(folder / "word-map.csv")["term"]) <= set(words["word"])


def test_the_report_states_its_method_and_escapes_text(folder):
    page = (folder / "report.html").read_text("utf-8")
    for part in ("We analysed 4 documents", "log₁₀(N / df)", "gensim", "Too little text"):
        assert part in page
    assert "<b>$x$" not in page


def test_a_large_workbook_is_long_and_says_what_it_holds(analysis, tmp_path):
    with (tmp_path / "book.xlsx").open("wb") as file:
        write_workbook(analysis, "", 36, file)
    assert set(pd.read_excel(tmp_path / "book.xlsx", engine="openpyxl")["document"]) == {IDS[0]}
    assert "only the first 4 of" in workbook_notice(analysis, 36)


@pytest.mark.parametrize("name", ["reproduce.py", "reproduce.ipynb"])
@pytest.mark.parametrize("copies", [1, 200])
def test_the_code_makes_the_same_matrices(tmp_path, name, copies):
    texts = [
        "History: mass.\nFindings: No PTX. '''\\ \"x\" 5 mm.",
        "Findings: ground-glass\u2028lung",
    ]
    corpus = core.Corpus(texts * copies, ["'); boom('", "b"] * copies)
    recipe = core.Recipe(
        numbers="mask",
        negation=True,
        phrases=["ground glass"],
        abbreviations={"PTX": "pneumothorax"},
    )
    formula = replace(core.FORMULAS["sklearn"], sublinear=True)
    settings = Settings(("findings",), recipe, Vocabulary((1, 2), max_terms=6), formula)
    analysis = core.analyze(corpus, recipe, formula, sections=["findings"], ngrams=2, max_terms=6)
    bundle = Bundle(Workspace(corpus, settings), analysis, partial(core.train_vectors, analysis))
    for export in bundle.code():
        (tmp_path / export.name).write_bytes(export.data())
    code = (tmp_path / name).read_text("utf-8")
    if name.endswith("ipynb"):
        code = "\n".join(cell["source"] for cell in json.loads(code)["cells"])
    assert len(code.splitlines()) < 60

    code += "\nimport numpy; numpy.savez('made', **{k: m.toarray() for k, m in matrices.items()})"
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=environment, check=True)
    for kind, made in np.load(tmp_path / "made.npz").items():
        assert np.array_equal(made, analysis.matrix(kind).toarray())

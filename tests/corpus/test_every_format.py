"""The same reports in every format and layout give the same matrix, and damage gives an error."""

import random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import core
from benchmarks.files import LAYOUTS
from core.errors import UserError

SENTENCES = [
    "No pleural effusion",
    "Large pneumothorax on the left.",
    "Nodule < 5 mm & stable; a “cyst” of 3×4 mm at 30°.",
    'Ménière’s disease, {old}, is a "known" cause.',
    "No mass, consolidation or edema.",
    "Rib fractures | clips ^ wires ~ 2 cm.",
]
SECTIONS = st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=3).map("\n".join)
REPORTS = st.builds("FINDINGS:\n{}\n\nIMPRESSION: {}".format, SECTIONS, SECTIONS)
RECIPE = core.Recipe(**vars(core.RECIPES["clinical"]) | {"negation": True})


def matrix(documents):
    analysis = core.analyze(documents, RECIPE, ngrams=2)
    return list(analysis.terms), analysis.matrix("count").toarray().tolist()


@settings(max_examples=6, deadline=None, derandomize=True, phases=[Phase.generate])
@given(st.lists(REPORTS, min_size=2, max_size=4))
def test_every_layout_gives_the_same_matrix(read, texts):
    expected = matrix(texts)
    for name, write in LAYOUTS.items():
        corpus = read(write(texts)).corpus
        assert [text.split() for text in corpus.texts] == [text.split() for text in texts], name
        assert matrix(corpus) == expected, name


def damaged(data, generator):
    start = generator.randrange(len(data))
    end = start + generator.choice([1, 4, 40])
    junk = generator.choice([b"", generator.randbytes(3), data[start:end] * 3, b"9" * 12, b"\0"])
    return generator.choice([data[:start], data[:start] + junk + data[end:]])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_damaged_file_is_read_or_refused_in_silence(read, layout, caplog, recwarn):
    name, data = next(iter(LAYOUTS[layout](["\n".join(SENTENCES), "Mass."]).items()))
    generator = random.Random(layout)
    for _ in range(40):
        try:
            corpus = read({name: damaged(data, generator)}).corpus
        except UserError as error:
            assert "\n" not in str(error)
        else:
            assert all(text.strip().encode() for text in corpus.texts)
    assert not caplog.records
    assert not [each for each in recwarn if "pydicom" not in each.filename]

import contextlib
import json
import tracemalloc
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import core
from core.findings.audit import Audit, Judgement, Reference
from core.findings.definitions import Finding
from core.limits import Limits
from core.matrices.counts import Vocabulary
from core.settings import Settings
from core.vectors.options import Training
from core.workspace.file_format import Workspace, dump_workspace, is_workspace, load_workspace
from core.workspace.links import _ALLOWED, Link, decode_link, encode_link, link_to
from core.workspace.paste import Paste

LIMITS = Limits(1, 100)
FIXTURES = Path(__file__).parent / "fixtures"
WORDS = {
    "extra_stop_words": ("patient",),
    "keep_words": ("with",),
    "phrases": ("pleural effusion",),
    "abbreviations": (("PTX", "pneumothorax"),),
}
SETTINGS = Settings(
    ("findings",),
    core.Recipe("clinical", True, "mask", "clinical", "lemma", True, (), **WORDS),
    Vocabulary((1, 2), 1, 0.9, 500),
    core.Formula(True, True, "2", True, False, "l2"),
    Training(seed=7, reference=False),
)
CORPUS = core.Corpus(
    ["Findings: No PTX. 5 mm nodule.", "FINDINGS: Pleural effusions, Ménière =1+1"],
    ["001", "001"],
    {"label": ["a", "b"], "patient": ["p1", "p2"]},
    "label",
    "export.csv",
)
PASTED = f" {CORPUS.texts[0]}\n\n{CORPUS.texts[1]}\n"
AUDIT = Audit(
    (Finding("my disc", ("protrusion", "disc ... bulg*"), ("L4-L5",), ("no change",)),),
    ("my disc", "pneumothorax"),
    (Judgement("pneumothorax", "0123456789abcdef", "001", "uncertain"),),
    (Reference("pneumothorax", "label", ("a",)),),
)
BARE = replace(SETTINGS, recipe=replace(SETTINGS.recipe, **dict.fromkeys(WORDS, ())))


def saved():
    return dump_workspace(
        Workspace(CORPUS, SETTINGS, Paste([PASTED]), audit=AUDIT, account=("Skipped 1 row.",))
    )


def fixture(version):
    return (FIXTURES / f"workspace-{version}.json").read_bytes()


@pytest.mark.parametrize(
    ("data", "pasted", "audit"),
    [
        (lambda: saved().encode(), PASTED, AUDIT),
        (lambda: fixture(2), PASTED, AUDIT),
        (lambda: fixture(1), "", Audit()),
        (lambda: fixture(1).replace(b'"pasted": ""', b'"pasted": "As typed"'), "As typed", Audit()),
    ],
)
def test_a_workspace_of_any_version_opens_whole(data, pasted, audit):
    assert is_workspace(data())
    opened = load_workspace(data(), LIMITS)
    assert vars(opened.corpus) == vars(CORPUS)
    assert (opened.settings, opened.pasted.text, opened.audit) == (SETTINGS, pasted, audit)


@pytest.mark.parametrize("data", [b"", b"id,text", json.dumps([{"text": saved()}]).encode()])
def test_other_files_are_not_taken_for_a_workspace(data):
    assert not is_workspace(data)


@given(st.lists(st.text("ab\n", max_size=3), max_size=3), st.text("ab\n", max_size=12))
def test_any_paste_comes_back_as_it_was(texts, pasted):
    file = dump_workspace(Workspace(core.Corpus(texts, texts), Settings(), Paste([pasted])))
    assert load_workspace(file.encode(), LIMITS).pasted.text == pasted


def test_the_largest_paste_opens_again_though_json_doubles_it():
    texts = ['"[],' * 1300 + '"' * 5200] * LIMITS.documents
    pasted = "\n".join(texts)
    assert 0.99 * LIMITS.bytes < len(pasted) <= LIMITS.bytes
    file = dump_workspace(Workspace(core.Corpus(texts, ["id"] * 100), Settings(), Paste([pasted])))
    assert load_workspace(file.encode(), LIMITS).pasted.text == pasted


def test_a_large_table_opens_again():
    rows = 80_000
    starts = {"findings": [0] * rows, "impression": [-1] * rows}
    corpus = core.Corpus(["Clear."] * rows, ["id"] * rows, text_columns=starts)
    file = dump_workspace(Workspace(corpus, Settings())).encode()
    assert load_workspace(file, Limits(2, rows)).corpus.text_columns == starts


@pytest.mark.parametrize("filler", [b"[],", b"{},", b"0,", b'"ab",'])
def test_a_workspace_of_tiny_values_is_refused_before_it_is_built(filler):
    data = fixture(2).replace(b'"texts": [', b'"texts": [' + filler * (2_900_000 // len(filler)))
    tracemalloc.start()
    with pytest.raises(core.UserError, match="more than the limit"):
        load_workspace(data, LIMITS)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5 * len(data)


def test_a_version_1_link_opens_whole():
    link = decode_link((FIXTURES / "link-1.txt").read_text().strip())
    assert link == Link("reports", "modality", BARE, words_left_out=True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 2', '"version": 3', "Update Text Lightbox"),
        ('"version": 2', '"version": "2"', "no format version"),
        ("text-lightbox-workspace", "other", "not a Text Lightbox workspace"),
        ('"001", "001"', '"001"', "differ in number"),
        ('"label_column": "label"', '"label_column": "x"', "label column"),
        ('"mask"', '"musk"', "numbers"),
        ('"min_df": 1', '"min_df": 0', "vocabulary"),
        ('"min_df": 1', '"min_df": "1"', "min_df"),
        ('"min_df": 1', '"minimum": 1', "minimum"),
        ('row."]}}', 'row."]}', "not complete JSON"),
        ('"uncertain"', '"maybe"', "judgements"),
        ('"protrusion"', '"*"', "definitions"),
        ('"p1"', "1", "columns"),
        ('"p1"', r'"\ud800"', "columns"),
    ],
)
def test_a_damaged_or_newer_workspace_is_refused(old, new, cause):
    assert old in saved()
    with pytest.raises(core.UserError, match=cause):
        load_workspace(saved().replace(old, new).encode(), LIMITS)


def test_a_workspace_past_the_limit_is_refused():
    with pytest.raises(core.UserError, match="limit of 1 doc"):
        load_workspace(saved().encode(), Limits(1, 1))


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=4),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


@given(st.data(), anything)
def test_any_change_to_a_workspace_opens_or_is_refused(data, value):
    file = parent = json.loads(saved())
    *way, last = data.draw(st.sampled_from(list(paths(file))[1:]))
    for key in way:
        parent = parent[key]
    parent[last] = value
    try:
        opened = load_workspace(json.dumps(file).encode(), LIMITS)
    except core.UserError as error:
        assert "Ménière" not in str(error)
    else:
        assert len(opened.corpus.ids) == len(opened.corpus)
        assert hash(opened.settings) == hash(replace(opened.settings))


def test_a_link_holds_no_words_and_no_column_of_the_users():
    assert decode_link(encode_link(link_to(CORPUS, SETTINGS))) == Link(None, None, BARE, True)


def test_every_setting_is_either_allowed_in_links_or_known_to_hold_words():
    for name, part in asdict(Settings()).items():
        if name != "sections":
            assert part.keys() - _ALLOWED[name].split() <= WORDS.keys()


def test_a_link_with_words_is_refused():
    with pytest.raises(core.UserError, match="holds words"):
        decode_link(encode_link(Link(settings=SETTINGS)))


def test_a_link_cut_anywhere_is_refused():
    code = encode_link(link_to(core.load_sample("impressions"), SETTINGS))
    for end in range(len(code)):
        with pytest.raises(core.UserError, match="damaged"):
            decode_link(code[:end])


@given(st.integers(0, 200), st.text(max_size=3))
def test_a_mistyped_link_is_refused_or_means_the_same(place, typed):
    link = link_to(core.load_sample("impressions"), SETTINGS)
    code = encode_link(link)
    with contextlib.suppress(core.UserError):
        assert decode_link(code[:place] + typed + code[place + 1 :]) == link

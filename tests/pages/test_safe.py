import html
import traceback

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from ui.widgets.safe import highlighted, literal, unquoted_failures

marked_up = st.lists(
    st.sampled_from([*"*_`[]()<>!#-+=~|\\&:;$1. \n", "a", "www.x.org", "a@b.org", "&amp;", "é"]),
    max_size=14,
).map("".join)


@given(marked_up)
def test_markdown_shows_any_text_as_that_text(text):
    blocks = MarkdownIt("gfm-like", {"linkify": False}).parse(literal(text))
    assert [block.type for block in blocks] in ([], ["paragraph_open", "inline", "paragraph_close"])
    pieces = blocks[1].children if blocks else []
    assert {piece.type for piece in pieces} <= {"text", "code_inline"}
    assert "".join(piece.content for piece in pieces) == " ".join(text.split())


def test_ordinary_prose_and_ids_need_no_code_span():
    text = "Read 6,803 rows (R_1, L4-L5, Lung;Aorta): “no” is 0.5 = 50%."
    assert literal(text) == text


@given(st.text(max_size=20), st.integers(0, 20), st.integers(0, 20))
def test_a_highlight_adds_marks_and_nothing_else(text, start, length):
    span = min(start, len(text)), min(start + length, len(text))
    shown = highlighted(text, [span]).replace("<mark>", "").replace("</mark>", "")
    assert shown == html.escape(text)


def test_a_failure_is_logged_without_its_message():
    word = "".join(["pneumo", "thorax"])
    with pytest.raises(RuntimeError, match="KeyError") as caught, unquoted_failures():
        raise KeyError(word)
    assert word not in "".join(traceback.format_exception(caught.value))

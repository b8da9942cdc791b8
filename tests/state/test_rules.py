"""The rules on state in docs/architecture.md, as far as the source can show them."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for folder in ("core", "ui", "pages")
    for path in (ROOT / folder).rglob("*.py")
}
CALLS = [
    (name, node)
    for name, source in SOURCES.items()
    if not name.startswith("core/")
    for node in ast.walk(ast.parse(source))
    if isinstance(node, ast.Call)
]


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [
        (r"^\s*(?:el)?if .*\bst\.button\(|\bst\.(?:form|fragment|dialog|cache_data)\b", set()),
        (r"\bst\.cache_resource\b", {"ui/shell/housekeeping.py", "ui/shell/warm_up.py"}),
        (r"\bstreamlit\.(?:runtime|proto)\b", {"ui/state/internals.py"}),
        (r"gensim\.models\.\w+_inner\b", {"core/vectors/network.py"}),
        (r"data-testid|\.st-key-", set()),
        (r"\blogging\.(?:debug|info|warning|error|exception)\b|\blogger\.", set()),
        (r"\bwarnings\.warn\(", {"core/pipeline.py"}),
    ],
)
def test_it_stands_only_in_its_place(pattern, allowed):
    found = {name for name, source in SOURCES.items() if re.search(pattern, source, re.MULTILINE)}
    assert found <= allowed


def test_callbacks_go_through_the_queue():
    callbacks = {
        ast.unparse(keyword.value)
        for _, call in CALLS
        for keyword in call.keywords
        if re.fullmatch(r"on_(?:\w+_)?(?:change|click|select)", keyword.arg or "")
    }
    others = {callback for callback in callbacks if not callback.startswith("queued")}
    assert others == {"'rerun'", "'ignore'", "hear"}  # the uploader's `hear` queues by itself


def test_slow_work_touches_neither_the_desk_nor_streamlit():
    jobs = [(name, call.args[-1]) for name, call in CALLS if ast.unparse(call.func) == "worked_out"]
    assert jobs
    for name, job in jobs:
        functions = [
            node
            for node in ast.walk(ast.parse(SOURCES[name]))
            if isinstance(node, ast.FunctionDef) and node.name == ast.unparse(job)
        ]
        code = "\n".join(map(ast.unparse, [job, *functions]))
        assert not re.search(r"\b(?:desk|st)\b", code), name


def test_no_two_choices_share_a_name():
    """Choices are equal by name, so they would share a value."""
    names = Counter(
        call.args[0].value
        for _, call in CALLS
        if re.match(r"Choice\b", ast.unparse(call.func)) and isinstance(call.args[0], ast.Constant)
    )
    assert names.most_common(1)[0][1] == 1, names.most_common(1)


def test_module_level_caches_take_only_our_own_words():
    """A cache with a parameter could keep a visitor's text. Look at each before adding it here."""
    cached = {
        found
        for source in SOURCES.values()
        for found in re.findall(r"^@(?:lru_)?cache\b.*\ndef (\w+)\((?!\))", source, re.MULTILINE)
    }
    assert cached == {
        *("load_sample", "example_uses", "built_in_scores", "_document_frequencies", "_tokens"),
        *("stop_words", "words_of", "_characters", "_adapter", "_load", "_scripts"),
    }

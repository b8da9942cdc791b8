"""Imports in core only go down the layers, and no modules import each other in a circle."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LAYERS = [
    "errors messages choices arrays arrow limits job_queue",
    "text",
    "corpus",
    "recipes",
    "matrices",
    "vectors language_models",
    "representations",
    "findings terms compare classify",
    "settings pipeline",
    "figures",
    "workspace",
    "export lessons",
    "cli __main__",
]
LEVELS = {name: level for level, names in enumerate(LAYERS) for name in names.split()}
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "core").rglob("*.py")
}


def imported_by(path):
    """Every module that a file imports, also inside a function or only for its types."""
    package = ".".join(path.parent.relative_to(ROOT).parts)
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level or node.module.split(".")[0] != "core", f"{path}: not relative"
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{module}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else module for name in names)


IMPORTS = {module: set(imported_by(path)) for module, path in FILES.items() if module != "core"}


def test_imports_only_go_down():
    upward = [
        f"{module} imports {other}"
        for module, others in IMPORTS.items()
        for other in others & IMPORTS.keys()
        if LEVELS[other.split(".")[1]] > LEVELS[module.split(".")[1]]
    ]
    assert upward == []


def test_no_modules_import_each_other_in_a_circle():
    assert set(TopologicalSorter(IMPORTS).static_order()) >= IMPORTS.keys()


def test_core_knows_nothing_of_the_dashboard():
    outside = {other.split(".")[0] for others in IMPORTS.values() for other in others}
    assert not outside & {"streamlit", "ui", "pages"}

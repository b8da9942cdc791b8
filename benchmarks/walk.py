"""A seeded random walk in Chromium. After each pause the screen must show what the API gives."""

import random
from dataclasses import dataclass, field

import numpy as np
from playwright.sync_api import Locator, sync_playwright

import core
from core.corpus.samples import DEFAULT_SAMPLE
from core.matrices.weights import Weighting

from .driving import Visitor, launch_chromium, serve
from .timing import header, row

_SIDES, _FINDINGS = ("Left", "Right", "No"), ("nodules", "effusion", "mass", "fractures", "cyst")
_TITLES = {
    "Matrices": "How text becomes numbers",
    "Documents": "Choose your documents",
    "Preprocessing": "From text to terms",
}
_LEAVE_BOX = """async () => {
    document.activeElement.blur()
    for (const _ of [1, 2])
        await new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))
}"""
_ALL_FOUR = "All four"
_MOST_DOCUMENTS, _MOST_UNDONE, _TRIES = 8, 30, 5


@dataclass(frozen=True)
class _Documents:
    texts: list[str]
    in_box: bool
    """An upload replaces what is in the paste box, and joins anything else."""


@dataclass
class Walk:
    """Each action is done in the browser, without waiting for its result, and noted here."""

    visitor: Visitor
    random: random.Random
    documents: _Documents = field(
        default_factory=lambda: _Documents(core.load_sample(DEFAULT_SAMPLE).texts, in_box=True)
    )
    undone: list[_Documents] = field(default_factory=list)
    done: list[_Documents] = field(default_factory=list)
    recipe: str = "clinical"
    formula: str = "primer"
    negation: bool = False
    view: str = _ALL_FOUR
    page: str = "Matrices"
    log: list[str] = field(default_factory=list)

    def run(self, actions: int) -> int:
        """Returns the number of pauses at which the screen was checked."""
        steps = [self.paste, self.upload, self.edit, self.undo, self.redo, self.reload, self.turn]
        steps += [self.choose_recipe, self.choose_formula, self.switch_negation, self.choose_view]
        weights, pauses = [4, 2, 1, 3, 1, 1, 2, 2, 2, 2, 2], 0
        while len(self.log) < actions:
            for step in self.random.choices(steps, weights, k=self.random.randint(2, 8)):
                self.visitor.press_ms = self.random.randint(40, 220)
                self.log.append(step.__name__)
                step()
                self.visitor.page.wait_for_timeout(self.random.uniform(0, 300))
            self.check()
            pauses += 1
        return pauses

    def paste(self) -> None:
        """The caret stays in the box: whatever comes next must apply the text."""
        self._go("Matrices")
        self._leave_box()
        texts = [self._statement(number) for number in range(self.random.randint(2, 5))]
        self.visitor.type_in("Paste your documents", "\n".join(texts))
        self._change(_Documents(texts, in_box=True))

    def upload(self) -> None:
        texts = [self._statement(number) for number in range(2)]
        texts = texts if self.documents.in_box else self.documents.texts + texts
        if len(texts) > _MOST_DOCUMENTS:
            return self.paste()
        self._go("Documents" if self.page == "Documents" else "Matrices")
        self._leave_box()
        self._await_file()
        table = "text,label\n" + "".join(f"{text},a\n" for text in texts[-2:])
        self.visitor.choose_file(f"{len(self.log)}.csv", table.encode())
        return self._change(_Documents(texts, in_box=False))

    def edit(self) -> None:
        """A person edits the row that they see, so this one action waits for the table."""
        self._go("Documents")
        self._await_file()
        self.visitor.settle()
        page, text = self.visitor.page, self._statement(0)
        if not page.get_by_role("switch", name="Edit the table").is_checked():
            self.visitor.click("Edit the table")
            self.visitor.settle()
        cell = page.locator("#portal textarea")
        for _ in range(_TRIES):  # the table is a canvas, which does not say when it is drawn
            if not cell.is_visible():
                page.locator('[class*="st-key-editor"]').dblclick(position={"x": 330, "y": 50})
                page.wait_for_timeout(400)
        cell.fill(text)
        with self.visitor.rerun():
            page.keyboard.press("Enter")
        self._change(_Documents([text, *self.documents.texts[1:]], in_box=False))

    def undo(self) -> None:
        self._await_file()
        self.visitor.press("Undo")
        if self.done:
            self.undone.append(self.documents)
            self.documents = self.done.pop()

    def redo(self) -> None:
        if not self.undone:
            return self.undo()
        self.visitor.press("Redo")
        self.done.append(self.documents)
        self.documents = self.undone.pop()
        return None

    def reload(self) -> None:
        self._leave_box()
        self._await_file()
        self.visitor.reload()

    def turn(self) -> None:
        self._go(self.random.choice([title for title in _TITLES if title != self.page]))

    def choose_recipe(self) -> None:
        self.recipe = self.random.choice([name for name in core.RECIPES if name != self.recipe])
        self.visitor.press(self._option("own-recipe", self.recipe))

    def choose_formula(self) -> None:
        self.formula = self.random.choice([name for name in core.FORMULAS if name != self.formula])
        self.visitor.press(self._option("own-formula", self.formula))

    def switch_negation(self) -> None:
        self.negation = not self.negation
        self.visitor.press("Mark negation")

    def choose_view(self) -> None:
        self._go("Matrices")
        views = [_ALL_FOUR, *(kind.label for kind in Weighting)]
        self.view = self.random.choice([view for view in views if view != self.view])
        self.visitor.press(self._option("own-view", self.view))

    def check(self) -> None:
        self._leave_box()
        self._await_file()
        self._go("Matrices")
        self.visitor.settle()
        page, texts, story = self.visitor.page, self.documents.texts, self.log[-12:]
        assert not page.get_by_test_id("stException").count(), story
        shown = page.locator("textarea").input_value()
        assert shown == "\n".join(texts) * self.documents.in_box, (story, shown, texts)
        for key, name in (("own-recipe", self.recipe), ("own-formula", self.formula)):
            assert self._option(key, name).is_checked(), (story, name)
        assert page.get_by_role("switch", name="Mark negation").is_checked() == self.negation, story

        analysis = core.analyze(texts, self.recipe, self.formula, negation=self.negation)
        kinds = [kind for kind in Weighting if self.view in (_ALL_FOUR, kind.label)]
        drawn = self.visitor.heatmaps()
        assert len(drawn) == len(kinds), (story, self.view)
        for kind, heatmap in zip(kinds, drawn, strict=True):
            assert len(heatmap["terms"]) == min(20, len(analysis.terms)), story
            expected = analysis.frame(kind)[heatmap["terms"]].to_numpy().T
            assert np.allclose(heatmap["values"], expected), (story, kind)

    def _statement(self, number: int) -> str:
        """The size makes it differ from every earlier one."""
        words = self.random.choice(_SIDES), self.random.choice(_FINDINGS)
        return f"{' '.join(words)} of {10 * len(self.log) + number} mm."

    def _change(self, documents: _Documents) -> None:
        self.done, self.undone = [*self.done, self.documents][-_MOST_UNDONE:], []
        self.documents = documents

    def _go(self, title: str) -> None:
        if title != self.page:
            self.visitor.press(self.visitor.page.get_by_role("link", name=title, exact=True))
            self.visitor.page.get_by_role("heading", name=_TITLES[title]).wait_for()
            self.page = title

    def _leave_box(self) -> None:
        """As a hand does on its way to the browser's own buttons, in a frame or two."""
        self.visitor.page.evaluate(_LEAVE_BOX)

    def _await_file(self) -> None:
        """What replaces the documents while a file is on its way has no defined order."""
        self.visitor.await_upload()

    def _option(self, key: str, name: str) -> Locator:
        return self.visitor.page.locator(f".st-key-{key}").get_by_role(
            "radio", name=name, exact=True
        )


def main() -> None:
    header("Seed", "Actions", "Pauses at which the screen was right")
    with sync_playwright() as playwright, serve() as server:
        browser = launch_chromium(playwright)
        for seed in range(1, 5):
            walk = Walk(Visitor(browser, server.url), random.Random(seed))
            pauses = walk.run(500)
            row(seed, len(walk.log), pauses)

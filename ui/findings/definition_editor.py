"""Editing how a finding is said, with suggestions and what each would add."""

import html
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from core.findings.audit import Audit
from core.findings.definitions import Finding, built_in, sites
from core.findings.quotes import commonest_forms
from core.findings.suggestions import Suggestion, from_spelling, from_vectors
from core.findings.survey import Survey
from core.findings.tally import Tally
from core.messages import counted

from ..state.controls import button, choice, mirror, text_entry
from ..state.desk import Desk
from ..state.view import Choice
from ..vectors.trained import vectors_of
from ..widgets import safe
from ..widgets.verdicts import verdict
from .counts import answer
from .finding_list import choose
from .reading import marked_sentence
from .survey import change_audit, pick_finding, survey_of

WITH_VECTORS = Choice("findings-vectors", False, about_documents=True)
_ANYWHERE = "anywhere"
_HOW_TO_WRITE = (
    "`atelecta*` has any ending, `heart ... enlarged` allows words between, and `disc|disk` is "
    "either. Capitals, plurals and British or American spelling do not matter. Leave out *no* "
    "and *possible*: those are read for you."
)

Redefine = Callable[[Callable[[Finding], Finding]], None]


def wording_view(desk: Desk) -> None:
    survey = survey_of(desk)

    def create(name: str) -> None:
        choose(desk, survey.names, [*survey.names, name])

    with st.container(horizontal=True):
        tally = pick_finding(desk, survey)
        with st.container(width=240, gap="xxsmall"):
            label, hint = "Or start a new one", "Its name, then Enter"
            text_entry(st.text_input, label, desk, "new-finding", "", create, placeholder=hint)
    name = tally.finding.name

    def redefine(change: Callable[[Finding], Finding]) -> None:
        def changed(audit: Audit) -> Audit:
            return audit.defining(change(audit.findings.get(name, tally.finding)))

        change_audit(desk, "change of wording", changed)

    with st.container(gap="xxsmall"):
        verdict(answer(tally))
        forms = desk.remember(
            "forms", tally.mentions, lambda: commonest_forms(survey.finder, tally)
        )
        safe.caption(f"Found as: {', '.join(forms)}." if forms else "No report mentions it.")
    editor, side = st.columns(2, gap="large")
    with editor:
        _editor(desk, tally.finding, redefine)
    with side:
        _suggestions(desk, survey, tally, redefine)


def _editor(desk: Desk, finding: Finding, redefine: Redefine) -> None:
    # A box for each finding, so that text which is still being typed cannot land in another.
    prefix = f"wording-{abs(hash(finding.name))}"

    def box(label: str, part: str, example: str) -> None:
        def store(text: str) -> None:
            lines: dict[str, Any] = {part: filter(None, map(str.strip, text.splitlines()))}
            redefine(lambda latest: replace(latest, **lines))

        value, key = "\n".join(getattr(finding, part)), f"{prefix}-{part}"
        options = {"placeholder": f"Such as: {example}", "height": "content", "max_chars": 10_000}
        text_entry(st.text_area, label, desk, key, value, store, **options)

    def move(site: str) -> None:
        redefine(lambda latest: latest.at_site(None if site == _ANYWHERE else site))

    box("Ways to say it, one a line", "wordings", "heart ... enlarged")
    st.caption(_HOW_TO_WRITE)
    with st.container():
        if finding.site:
            box(
                f"Words that count only in a sentence about the {finding.site}", "general", "nodule"
            )
    box("But not in", "exceptions", "subcutaneous emphysema")
    box("Only if the same sentence has one of these", "required", "L4-L5")
    with st.expander("More"):
        box("Words that only suggest it, and count as uncertain", "signs", "nodular opacity")
        st.selectbox(
            "Part of the body, for words such as nodule that could be anywhere",
            [_ANYWHERE, *sites()],
            **mirror(desk.key(f"{prefix}-site"), finding.site or _ANYWHERE, move),
        )
    if finding == built_in().get(finding.name):
        st.caption("A built-in definition: model-written, and not reviewed by a radiologist.")
        return
    is_built_in = finding.name in built_in()
    action = "change of wording" if is_built_in else "deletion"
    button(
        "Back to the built-in wording" if is_built_in else "Delete this finding",
        partial(change_audit, desk, action, lambda audit: audit.without(finding.name)),
        desk.key(f"{prefix}-remove"),
    )


def _suggestions(desk: Desk, survey: Survey, tally: Tally, redefine: Redefine) -> None:
    finder, inputs = survey.finder, (survey, tally.finding.name)
    st.markdown("**Other wordings in these reports**")
    found = desk.remember("from-spelling", inputs, lambda: from_spelling(finder, tally))
    _listed(desk, survey, found, redefine, "No other spelling would add a report.")
    if st.toggle("Also ask the word vectors", **choice(desk, WITH_VECTORS)):
        st.caption("These words are used alike, and may mean something else: read the example.")
        vectors, tokens = vectors_of(desk), desk.tokens()
        found = desk.remember(
            "near-words", (inputs, vectors), lambda: from_vectors(finder, tally, vectors, tokens)
        )
        _listed(desk, survey, found, redefine, "No word near it would add a report.", "near")


def _listed(
    desk: Desk,
    survey: Survey,
    found: list[Suggestion],
    redefine: Redefine,
    nothing: str,
    kind: str = "spelled",
) -> None:
    with st.container(key=desk.key(f"suggestions-{kind}"), gap="xsmall"):
        if not found:
            st.caption(nothing)
        for each in found:
            quote = marked_sentence(survey, each.example, around=130)
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                key = desk.key(f"add-{kind}-{abs(hash(each.wording))}")
                button("Add", partial(redefine, each.taken), key)
                st.html(
                    f'<p class="mention"><b>{html.escape(each.wording)}</b> adds '
                    f"{counted(each.added, 'report')}<small>{quote}</small></p>"
                )

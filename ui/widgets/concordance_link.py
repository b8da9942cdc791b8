"""The way from a term, on any page, to its sentences."""

from ..state.controls import button
from ..state.desk import Desk
from ..state.view import Choice
from ..state.visitors import current_visitor

TERMS_QUESTION = Choice("terms-view", "Frequencies", linked=True)
CONCORDANCE_TERM = Choice("concordance", "", about_documents=True)


def concordance_link(desk: Desk, term: str, place: str) -> None:
    """Shows nothing in a lesson, whose documents the Terms page does not have."""
    visitor = current_visitor()

    def open_sentences() -> None:
        desk.view[TERMS_QUESTION], desk.view[CONCORDANCE_TERM] = "Concordance", term
        visitor.next_page = "terms"

    if desk.is_own:
        button("Its sentences", open_sentences, f"see-{place}", icon=":material/format_quote:")

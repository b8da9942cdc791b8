from collections.abc import Callable

import streamlit as st

from core.errors import UserError
from ui.classify.mistakes import mistakes_view
from ui.classify.reasons import statement_view, strongest_terms_view
from ui.classify.results import current_task
from ui.classify.scores import scores_view, variants_view
from ui.classify.setup import choose_labels, labelled_desk, offer_reports, task_notices
from ui.shell import frame
from ui.state.desk import Desk
from ui.state.view import Choice
from ui.widgets import safe
from ui.widgets.questions import open_question

VIEWS: dict[str, Callable[[Desk], None]] = {
    "Scores": scores_view,
    "Mistakes": mistakes_view,
    "Strongest terms": strongest_terms_view,
    "Negation and pairs": variants_view,
    "Try a statement": statement_view,
}

own = frame.enter()

st.title("Can the numbers predict a label?", anchor=False)
desk = labelled_desk(own)
task = None
try:
    task = current_task(desk) if choose_labels(desk) else None
except UserError as error:
    st.warning(safe.literal(str(error)), icon=":material/info:")

if task:
    view = open_question(own, Choice("classify-view", "Scores", linked=True), VIEWS)
    with st.container():
        task_notices(desk, task)
    view(desk)
elif desk is own:
    offer_reports(own)
